package tui

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

var pictures = flag.String("pictures", "", "a folder in which to save each screen of the tours, for the screenshot tool")

// messageID matches what a missing message shows as.
var messageID = regexp.MustCompile(`\b(analysis|review|key|home|more|level|setup|option|table|result|status|mark|top|settings|game|tourney|talk|friends|calls|reports|zen|clock|puzzle|defeat)\.[a-z-]*[a-z]|\{\{`)

// longName is as wide as a name can be.
const longName = "Wolfeschlegelste"

// sizes are the windows of the tours: the least, a phone upright and on its side, the usual, and a large one.
var sizes = []tea.WindowSizeMsg{{Width: 40, Height: 20}, {Width: 45, Height: 30}, {Width: 80, Height: 20}, {Width: 80, Height: 24}, {Width: 160, Height: 50}}

// tourist is connect for a user whose every screen is checked at every size.
func tourist(t *testing.T, l *lobby.Lobby, name, lang string, start Start) *user {
	t.Helper()
	u := connect(t, l, name, lang, start)
	u.touring = true
	return u
}

// tryEachSize takes a tourist's window through the sizes and back, and saves the screens if they have a name.
func (u *user) tryEachSize(name string) {
	u.t.Helper()
	if !u.touring {
		return
	}
	own := tea.WindowSizeMsg{Width: u.Width, Height: u.Height}
	for i, size := range sizes {
		if i > 0 && testing.Short() {
			break
		}
		u.send(size)
		if name != "" {
			u.save(fmt.Sprintf("%s-%dx%d-%s", u.Language(), size.Width, size.Height, name))
		}
	}
	u.send(own)
}

// look checks the screen at every size, and saves it if asked to.
func (u *user) look(name string) {
	u.t.Helper()
	u.tryEachSize(name)
}

func (u *user) save(name string) {
	u.t.Helper()
	if *pictures == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*pictures, name+".ansi"), []byte(u.Frame().Content), 0o600); err != nil {
		u.t.Fatal(err)
	}
}

// walk passes the cursor over every item of a page, and every value of each.
func (u *user) walk() {
	u.t.Helper()
	p := at[*ui.Page](u)
	for range p.Menu.Items {
		for first := p.Menu.Current(); first.Turn != nil; {
			u.hit("right")
			if p.Menu.Current().Value == first.Value {
				break
			}
		}
		u.hit("down")
	}
}

func inEachLanguage(t *testing.T, tour func(t *testing.T, l *lobby.Lobby, lang string)) {
	t.Helper()
	for _, lang := range locale.Languages() {
		if lang == locale.Russian || !testing.Short() {
			t.Run(string(lang), func(t *testing.T) { tour(t, newLobby(t, 100*time.Millisecond), string(lang)) })
		}
	}
}

func TestEveryFaultIsTranslated(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\d\}`)
	for _, cause := range fault.All() {
		for _, lang := range locale.Languages()[1:] {
			text := locale.For(lang).Error(cause)
			if text == cause.Error() || len(placeholder.FindAllString(text, -1)) != len(placeholder.FindAllString(cause.Error(), -1)) {
				t.Errorf("%s in %s: %q", cause.ID(), lang, text)
			}
		}
	}
}

func TestTourOfThePages(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		u := tourist(t, l, longName, lang, Start{})
		u.look("home")
		for _, game := range []string{"1", "2", "3"} {
			u.hit(game, "down", "down", "down", "down", "down", "?")
			u.look("rules" + game)
			u.hit("t")
			u.look("lessons" + game)
			u.hit("enter")
			u.look("lesson" + game)
			u.hit("q", "q", "q", game, "down", "enter")
			u.look("setup" + game)
			u.walk()
			u.hit("q")
		}
		u.hit("1")
		u.choose("home.people")
		u.look("people")
		u.walk()
		u.hit("esc", "m")
		u.look("more")
		u.walk()
		for _, id := range []string{"settings.title", "top.title"} {
			u.choose(id)
			u.look(id)
			u.walk()
			u.hit("q")
		}
		u.choose("watch.title")
		u.see("watch.none")
		u.hit("q")
		u.choose("account.title")
		u.look("account")
		u.walk()
		for _, id := range []string{"account.keys", "account.link-browser", "account.silenced", "account.export", "account.delete"} {
			u.choose(id)
			u.look(id)
			u.hit("q")
		}
		u.choose("account.rename")
		u.enter("no spaces")
		u.seeText("✗")
		u.look("rename")

		guest := tourist(t, l, "", lang, Start{})
		guest.see("guest.return")
		guest.look("home-guest")
		guest.hit("s")
		guest.look("scores-guest")
		guest.choose("guest.keep")
		guest.seeText("ssh-keygen -t")
		guest.seeText("link " + lobby.ReturnCode(guest.session.Me()))
		guest.look("account-guest")
	})
}

func TestTourAgainstTheComputer(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		u := tourist(t, l, longName, lang, Start{})
		u.hit("right", "enter")
		u.look("domineering")
		u.hit("enter")
		if n := len(u.table().Table().Position().History()); n == 0 {
			t.Fatal("three keys made no move")
		}
		u.see("table.your-move")
		u.hit("i")
		u.look("aid")
		u.hit("y")
		u.until("the hint", func() bool { return u.table().Table().Aided && !u.shows("table.thinking-hint") })
		u.look("hint")
		u.hit("m")
		u.look("menu")
		u.hit("q", "q")
		u.see("home.continue")
		u.look("home-waiting")
		u.hit("enter")
		u.playOut(func(s viewer.Table) bool { return s.Outlook != engine.Unknown })
		u.look("outlook")
		u.playOut(over)
		u.look("over")

		u.hit("v")
		u.until("the last moves' review", func() bool {
			lines := strings.Split(u.text(), "\n")
			marks := strings.Fields(lines[len(lines)-2])
			return len(marks) > 8 && marks[len(marks)-9] != "·"
		})
		u.hit("b")
		u.look("review")
		u.hit("home", "right", "e")
		u.seeText("domineering 8x8 V")
		u.look("record")
		u.hit("q", "p")
		u.look("play-on")
		u.hit("enter")
		if s := u.table().Table(); !s.Unscored || len(s.Position().History()) != 1 {
			t.Fatalf("playing on gave %+v", s.Game)
		}

		u.hit("q", "q", "1", "enter")
		u.playOut(func(s viewer.Table) bool { return len(s.Position().History()) > 6 || u.betweenRounds() })
		u.look("krot")
		u.playOut(func(viewer.Table) bool { return u.betweenRounds() })
		u.look("round")
		u.send(sizes[0])
		if !u.betweenRounds() {
			t.Errorf("the least window does not say how to go on\n%s", u.text())
		}
		u.send(sizes[3])
		u.hit("v")
		u.see("key.blunder")
		u.hit("q")
		u.playOut(over)
		u.hit("q", "s")
		u.look("scores")
		u.choose("history.title")
		u.look("history")
		u.hit("down", "down")
	})
}

func TestTourOfZenAndTheDaily(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		u := tourist(t, l, longName, lang, Start{Play: &lobby.Request{Game: "zen", Options: games.Options{Variant: "eight"}}})
		u.table()
		u.look("zen-eight")
		u.hit("q")
		u.choose("home.daily")
		u.choose("game.zen")
		zen := u.table()
		u.hit("enter", "enter", "u")
		u.look("zen")
		for _, m := range engine.New(8<<20).Solve(t.Context(), zen.Table().Position(), engine.Query{Shortest: true}).Line {
			u.typeMove(m)
		}
		if s := zen.Table().Solitaire; !zen.Table().Over() || s.Moves != s.Par+1 || s.Undos != 1 {
			t.Fatalf("after a slip and the shortest line: %+v", s)
		}
		u.look("zen-solved")
		u.hit("q")
		u.seeText(u.N("daily.streak", 1))
		u.look("daily")
		u.walk()
		u.choose("daily.ranking")
		u.seeText("1  " + longName)
		u.hit("q")
		u.choose("daily.share")
		u.see("daily.over-par", "Over", "+1")
		u.look("share")
	})
}

func TestTourBetweenPeople(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		ann := tourist(t, l, longName, lang, Start{Play: &lobby.Request{Game: "krot", Quick: true, Clock: lobby.Clocks()[4]}})
		ann.seeText("ssh -t -p 2222 localhost play krot --table ")
		ann.look("waiting")
		ann.hit("c")
		ann.look("qr")
		ann.hit("q")
		ann.hit("enter")
		ann.table()

		bob := tourist(t, l, strings.Repeat("牌", 16), lang, Start{})
		bob.hit("o")
		bob.look("lobby")
		bob.hit("enter")
		ann.until("the pairing", func() bool { return ann.table().Table().BetweenPeople() })
		time.Sleep(time.Second) // keys don't count just after one is called from the computer's table
		fan := tourist(t, l, "fan", lang, Start{Watch: true})
		for range 2 {
			for _, u := range []*user{ann, bob} {
				seen := u.table()
				stored, err := u.session.Game(seen.Table().ID)
				if err != nil {
					t.Fatal(err)
				}
				u.until("the latest move", func() bool { return slices.Equal(seen.Table().Records, stored.Records) })
				u.hit("enter")
			}
		}
		bob.hit("c")
		bob.enter("good luck \x1b[31m")
		fan.hit("c")
		fan.enter("play the double")
		fan.look("watching")
		ann.seeText("good luck [31m")
		ann.look("people-table")
		ann.hit("c")
		ann.look("chat")
		if strings.Contains(ann.text(), "double") {
			t.Error("a player hears the spectators")
		}
		ann.hit("esc", "r", "enter")
		if ann.table().Table().Over() {
			t.Fatal("a stray r and Enter resigned")
		}

		bob.hit("q")
		bob.look("leave")
		bob.hit("y")
		if ann.table().Table().Turn == 0 { // the grace period runs on his turn
			ann.hit("enter")
		}
		ann.seeText("w " + ann.T("key.claim"))
		ann.look("claim")
		ann.hit("w")
		ann.see("result.won")
		ann.look("won")
		ann.hit("q", "s")
		ann.seeText("1 – 0")
		ann.look("scores-rated")

		ann.tap("牌")
		ann.choose("player.challenge")
		ann.choose("game.domineering")
		ann.hit("enter")
		bob.see("offer.challenge-notice", "Name", longName, "Game", bob.GameTitle("domineering"))
		bob.look("challenged")
		bob.hit("a")
		bob.look("answer")
		bob.hit("y")
		ann.table()
		bob.hit("r", "y", "n")
		ann.see("table.rematch-asked", "Name", ui.Short(bob.session.Me().Name))
		first := ann.table().Table()
		ann.hit("n")
		bob.until("the rematch", func() bool { return bob.table().Table().ID != first.ID })
		if bob.table().Table().Match.Starter != first.Match.Starter {
			t.Error("a game with no result has used up the turn to start")
		}
	})
}
