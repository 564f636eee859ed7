package tui

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
)

// reach taps a text, after scrolling down to it by taps.
func (u *user) reach(text string) {
	u.t.Helper()
	for range 10 {
		if !strings.Contains(u.text(), text) && strings.Contains(u.text(), "▼ ") {
			u.tap("▼ ")
		}
	}
	u.tap(text)
}

func (u *user) footer() string { return u.text()[strings.LastIndex(u.text(), "\n")+1:] }

// act taps an action: in the footer if it is there, and otherwise in the menu.
func (u *user) act(id string) {
	u.t.Helper()
	if strings.Contains(u.footer(), " "+u.T(id)) {
		u.choose(id)
		return
	}
	u.choose("key.menu")
	u.reach(viewer.Capital(u.T(id)))
}

// tapAMove taps about the board, once or twice in each place, until that has made a move.
func (u *user) tapAMove(r *rand.Rand) {
	u.t.Helper()
	t := u.table()
	u.until("a turn", func() bool { return t.Table().YourTurn() })
	before := t.Table().Revision
	for range 5000 {
		tap := tea.MouseClickMsg{X: r.IntN(u.Width), Y: 2 + r.IntN(u.Height-5), Button: tea.MouseLeft}
		for range 1 + r.IntN(2) {
			u.send(tap)
			if t.Table().Revision != before {
				return
			}
		}
	}
	u.t.Fatalf("no tap makes a move\n%s", u.text())
}

func TestTourByTapsAlone(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		u := connect(t, l, longName, lang, Start{})
		u.send(sizes[0])
		for _, g := range all.Games() {
			for !strings.Contains(strings.Split(u.text(), "\n")[1], u.GameTitle(g.Name())) {
				u.tap("›")
			}
			u.tap(" " + u.GameTitle(g.Name()))
			u.reach(u.T(map[bool]string{false: "home.play", true: "home.deal"}[g.Traits().Solo]))
			if got := u.table().Table().Name; got != g.Name() {
				t.Fatalf("chose %s, and got %s", g.Name(), got)
			}
			u.act("key.hint")
			u.choose("frame.yes")
			u.act("key.rules")
			u.act("key.back")
			u.tapAMove(rand.New(rand.NewPCG(1, 2)))
			u.act("key.resign")
			u.choose("frame.yes")
			moves := len(u.table().Table().Position().History())
			u.act("key.review")
			u.tap("◂]")
			last := strconv.Itoa(moves) + ". "
			if strings.Contains(u.text(), last) {
				t.Errorf("the arrow took no step back\n%s", u.text())
			}
			u.tap("▸]")
			u.seeText(last)
			u.act("key.back")
			u.act("key.back")
		}

		u.reach(u.T("home.more"))
		u.reach(u.T("settings.title"))
		u.choose("settings.theme")
		u.choose("settings.theme")
		u.tap("‹ " + u.T("settings.value-light"))
		if theme := u.session.Me().Settings.Theme; theme != "dark" {
			t.Errorf("two steps on and one back gave the theme %q", theme)
		}
	})
}

func TestALongListScrollsByTapsAndByKeys(t *testing.T) {
	l := newLobby(t, 0)
	for _, letter := range "abcdefghjkmnpqrstuvw" {
		connect(t, l, "player-"+string(letter), "en", Start{})
	}
	u := connect(t, l, "ann", "en", Start{})
	u.send(sizes[0])
	u.hit("o")
	u.seeText("21 online")
	last := "player-w"
	if strings.Contains(u.text(), "  "+last+" ") {
		t.Fatalf("the list fits\n%s", u.text())
	}
	u.reach("  " + last)
	u.see("player.profile")
	u.hit("q", "pgup", "pgup", "pgup")
	u.see("lobby.open")
}

func TestAResizeLosesNeitherAMoveNorTyping(t *testing.T) {
	play := func(touring bool) string {
		u := connect(t, newLobby(t, 0), "ann", "en", Start{Play: &lobby.Request{Game: "domineering"}})
		u.touring = touring
		u.hit("right", "down", "down", "enter")
		return u.table().Table().Position().History()[0].String()
	}
	if still, resized := play(false), play(true); still != resized {
		t.Errorf("the same keys played %s, and with resizes %s", still, resized)
	}

	u := tourist(t, newLobby(t, 0), "ann", "en", Start{})
	u.hit("m")
	u.choose("account.title")
	u.choose("account.rename")
	u.hit("a")
	u.send(tea.WindowSizeMsg{Width: 45, Height: 10}) // a phone's keyboard comes up
	u.hit("q", "u", "a")
	u.seeText("aqua")
	u.hit("enter")
	if name := u.session.Me().Name; name != "aqua" {
		t.Errorf("renamed to %q", name)
	}
}

func TestALargeWindowHasTheMovesAndTheChat(t *testing.T) {
	l, start := newLobby(t, time.Minute), Start{Play: &lobby.Request{Game: "domineering", Table: "den"}}
	ann, bob := connect(t, l, "ann", "en", start), connect(t, l, "bob", "en", start)
	ann.table()
	for _, u := range []*user{ann, bob} {
		u.hit("enter", "c")
		u.enter("hello from " + u.session.Me().Name)
	}
	ann.send(tea.WindowSizeMsg{Width: 120, Height: 40})
	ann.seeText("ann: hello from ann")
	ann.seeText("bob: hello from bob")
	ann.seeText("1. " + ann.table().Table().Position().History()[0].String())
}

func TestTheKrotFooterHasTheHintKey(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		u := connect(t, l, "ann", lang, Start{Play: &lobby.Request{Game: "krot"}})
		u.until("a turn", func() bool { return u.table().Table().YourTurn() })
		if !strings.Contains(u.footer(), "i "+u.T("key.hint")) {
			t.Error(u.footer())
		}
	})
}

func TestBackIsOneStepFromEachDaily(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{Daily: true})
	for _, game := range []string{"game.krot", "game.domineering", "game.zen"} {
		u.hit("enter")
		u.until(game, func() bool { return !u.shows("daily.endless") })
		u.see(game)
		u.hit("q")
		u.see("daily.endless")
		u.hit("down")
	}
}

func TestAChallengeGivesThePromptBackAndStaysInTheFooter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := &film{t: t, lobby: newLobby(t, time.Minute)}
		ann := f.connect("ann", Start{})
		f.connect("bob", Start{Play: &lobby.Request{Game: "krot", Challenge: "ann"}})
		if ann.shows("offer.answer-about") || !strings.Contains(ann.text(), "bob challenges you") {
			t.Errorf("no notice\n%s", ann.text())
		}
		f.pass(31 * time.Second)
		if !ann.shows("offer.answer-about") {
			t.Errorf("the notice stays\n%s", ann.text())
		}
		ann.act("key.answer")
		ann.choose("offer.accept")
		ann.table()
	})
}

func TestAGuestTakesTheirSeatBack(t *testing.T) {
	l, start := newLobby(t, time.Minute), Start{Play: &lobby.Request{Game: "domineering", Table: "den"}}
	ann, guest := connect(t, l, "ann", "en", start), tourist(t, l, "", "en", start)
	me, game := guest.session.Me(), guest.table().Table().ID
	guest.seeText(lobby.ReturnCode(me))
	guest.look("guest-table")
	guest.hit("m")
	guest.see("guest.code", "Code", lobby.ReturnCode(me))
	ann.seeText(me.Name + " · guest")
	guest.session.Close()

	again := connect(t, l, "", "en", Start{})
	again.choose("guest.return")
	again.enter("aaaa-aaaa")
	again.seeText("✗")
	again.send(tea.KeyPressMsg{Code: 'u', Mod: tea.ModCtrl})
	again.enter(lobby.ReturnCode(me))
	if back := again.table().Table(); back.ID != game || !back.Seated || back.Me().ID != me.ID {
		t.Errorf("back at %+v", back.Game)
	}
}

func TestANewKeyIsToldOfItsNamesakeFirst(t *testing.T) {
	l := newLobby(t, 0)
	connect(t, l, "ann", "en", Start{})
	u := connectAs(t, l, lobby.Identity{Key: "another", User: "ann"}, "LANG=ru", Start{Daily: true})
	u.touring = true
	u.seeText("IdentitiesOnly")
	u.look("namesake")
	u.hit("q")
	u.see("daily.endless")
}

func TestABrowserIsListedAsOne(t *testing.T) {
	l := newLobby(t, 0)
	u := connect(t, l, "ann", "en", Start{})
	u.hit("m")
	u.choose("account.title")
	u.choose("account.link-browser")
	_, code, _ := strings.Cut(u.text(), web+"/k/")
	browser := connectAs(t, l, lobby.Identity{Key: lobby.BrowserKey("cookie")}, "", Start{})
	if err := browser.session.Account().Link(strings.Fields(code)[0], false); err != nil {
		t.Fatal(err)
	}
	u.hit("q")
	u.choose("account.keys")
	u.seeText("Browser · ")
}
