package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// filmInEachLanguage runs a script on a fake clock.
func filmInEachLanguage(t *testing.T, script func(f *film, lang string)) {
	t.Helper()
	for _, lang := range locale.Languages() {
		if lang == locale.Russian || !testing.Short() {
			t.Run(string(lang), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { script(&film{t: t, lobby: newLobby(t, time.Minute)}, string(lang)) })
			})
		}
	}
}

// admit adds a user who was connected in some other way.
func (f *film) admit(u *user) *user {
	u.session.SetPace(time.Millisecond) // as at any screen, there is a breather between two games
	f.users = append(f.users, u)
	f.pass(time.Second)
	return u
}

// press taps an item, whose label is a message with a capital letter.
func (u *user) press(id string) {
	u.t.Helper()
	u.reach(viewer.Capital(u.T(id)))
}

// seated is the table on top, if the user is playing a person there.
func (u *user) seated() (table viewer.Table, playing bool) {
	if t, ok := ui.Top[atTable](u.Stack); ok && t.Engaged() {
		return t.Table(), true
	}
	return table, false
}

// playBouts has everyone who is playing a person press Enter, until those games are over.
func (f *film) playBouts() {
	for range 100 {
		for _, u := range f.users {
			if table, seated := u.seated(); seated && table.YourTurn() {
				u.send(keyPress("enter"))
				f.rest()
			}
		}
	}
}

func smallTournament(t *testing.T, u *user, format db.Format) (code string) {
	t.Helper()
	code, err := u.session.Tournaments().New(db.Plan{Game: "domineering", Options: smallBoard, Format: format})
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func TestTourOfATournament(t *testing.T) {
	filmInEachLanguage(t, func(f *film, lang string) {
		ann := f.admit(tourist(f.t, f.lobby, longName, lang, Start{}))
		ann.choose("tourney.title")
		ann.look("tournaments-none")
		ann.hit("enter")
		ann.look("tournament-form")
		ann.hit("down", "down", "down", "right", "down")
		ann.hit("left", "left", "left", "left", "down", "left", "left", "left", "left")
		ann.choose("tourney.name")
		ann.enter(strings.Repeat("Friday ", 5) + "night")
		ann.choose("tourney.make")
		ann.look("tournament-invitation")
		_, rest, _ := strings.Cut(ann.text(), "ssh -t -p 2222 localhost tournament join ")
		code := strings.Fields(rest)[0]

		bob := f.admit(connect(f.t, f.lobby, strings.Repeat("牌", 16), lang, Start{Tournament: code}))
		bob.hit("p") // the computer meanwhile
		guest := f.admit(connect(f.t, f.lobby, "", lang, Start{}))
		guest.send(sizes[0])
		guest.reach(guest.T("tourney.title"))
		guest.choose("setup.by-code")
		guest.enter(strings.ToUpper(code))
		guest.press("table.chat")
		guest.press("talk.say")
		guest.enter("good luck, all")
		guest.act("key.back")
		f.rest()
		ann.seeText(ann.N("tourney.players", 3))
		ann.hit("enter")
		ann.seeText("good luck, all")
		ann.look("tournament-coming")
		ann.press("tournament.do-start")
		f.pass(time.Second)

		fan := f.admit(tourist(f.t, f.lobby, "fan", lang, Start{}))
		fan.choose("tourney.title")
		fan.look("tournaments")
		fan.tap("Friday")
		fan.look("tournament-onlooker")
		fan.tap(" – ")
		if fan.table().Table().Tournament != code {
			f.t.Error("the board on show is not the tournament's")
		}
		fan.hit("q")
		for round := range 3 {
			f.playBouts()
			if round == 0 {
				ann.see("tourney.standings")
				ann.look("tournament-result")
			}
			f.pass(viewer.LingerFor + time.Second)
			if round == 0 {
				ann.see("tournament.progress", "Played", 1, "Planned", 3)
				ann.look("tournament-between")
			}
			f.pass(4 * time.Second)
		}
		firstPlace := strings.TrimSuffix(ann.T("tournament.won-by", "Names", ""), " !")
		for _, u := range f.users {
			u.seeText(firstPlace)
		}
		ann.look("tournament-podium")
		ann.press("tourney.cross")
		ann.look("tournament-cross")
		ann.hit("q", "q")
		ann.see("tourney.past")
		ann.hit("q")

		final, err := viewer.TournamentOf(ann.session, code)
		if err != nil || final.Played != 3 {
			f.t.Fatalf("%d games were played: %v", final.Played, err)
		}
		fan.Go.Profile(final.Podium[0].Player.Name)
		fan.hit("down")
		fan.reach("★")
		fan.seeText(firstPlace)
	})
}

func TestAWeeklyTournamentKeepsItsMakersZone(t *testing.T) {
	filmInEachLanguage(t, func(f *film, lang string) {
		u := f.admit(tourist(f.t, f.lobby, "ann", lang, Start{}))
		u.choose("tourney.title")
		u.hit("enter", "down", "left")
		u.choose("tourney.zone")
		u.enter("Europe/Kyiv")
		u.choose("tourney.type-time")
		u.enter("2h ago")
		u.seeText("✗")
		u.hit("esc", "enter")
		u.enter("friday 19:00")
		u.hit("up", "right", "up", "right", "down", "down", "down", "down", "right")
		u.look("tournament-weekly")
		u.choose("tourney.make")
		u.hit("enter")
		u.seeText("2000-01-08 19:15 EET")
		u.look("tournament-later")
		if got := viewer.OpenTournaments(u.session)[0]; !got.Weekly || got.Zone != "Europe/Kyiv" || got.Format != db.Arena || got.Part != viewer.Waiting {
			f.t.Errorf("made %+v, as %q", got.Plan, got.Part)
		}
	})
}

func TestWhoDropsOutOfATournamentFindsTheWayBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := &film{t: t, lobby: newLobby(t, time.Minute)}
		ann := f.admit(connect(t, f.lobby, "ann", "en", Start{}))
		code := smallTournament(t, ann, db.Arena)
		bob := f.admit(connect(t, f.lobby, "bob", "en", Start{Tournament: code}))
		bob.hit("c", "enter", "r") // he is typing when his game starts
		ann.Go.Enter(code)
		ann.send(sizes[3])
		ann.hit("s")
		f.pass(time.Second)
		first := bob.table().Table().ID
		bob.hit("y", "e", "enter")
		if lines := bob.session.Club().Room(code).Lines(); len(lines) != 1 || lines[0].Text != "rye" {
			t.Errorf("the chat has %v", lines)
		}

		bob.session.Close()
		bob = f.admit(connect(t, f.lobby, "bob", "en", Start{}))
		if back := bob.table().Table().ID; back != first {
			t.Errorf("back at game %d, not %d", back, first)
		}
		bob.session.Close()
		f.users = f.users[:1]
		f.playBouts()
		f.pass(2 * time.Second)
		ann.see("table.away-forfeits", "Name", "bob", "Seconds", 60)
		f.pass(2 * time.Minute)
		bob = f.admit(connect(t, f.lobby, "bob", "en", Start{}))
		bob.see("tournament.you-paused")
		bob.hit("enter")
		f.pass(2 * time.Second)
		if next, playing := bob.seated(); !playing || next.ID == first {
			t.Errorf("one key did not bring a new game\n%s", bob.text())
		}
	})
}

func TestALargeTournamentFitsEveryWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := &film{t: t, lobby: newLobby(t, time.Minute)}
		ann := f.admit(tourist(t, f.lobby, "ann", "uk", Start{}))
		code := smallTournament(t, ann, db.RoundRobin)
		for _, letter := range "abcdefghjkmnpqrstuvw" {
			name := "long-player-nr-" + string(letter)
			s, err := f.lobby.Connect(lobby.Identity{Key: db.Fingerprint(name), User: name})
			if err != nil {
				t.Fatal(err)
			}
			defer s.Close()
			s.Tournaments().Attend(code)
			if err := s.Tournaments().Join(code); err != nil {
				t.Fatal(err)
			}
		}
		if err := ann.session.Tournaments().Start(code); err != nil {
			t.Fatal(err)
		}
		f.pass(time.Second)
		ann.Go.Enter(code)
		ann.send(sizes[0])
		ann.seeText(" ann ") // last of 21, and still in sight
		ann.look("tournament-large")
		ann.hit("t")
		ann.look("tournament-large-cross")
		ann.touring = false // a wide window would slide the columns back
		for i := 0; i < 10 && ann.shows("tourney.further"); i++ {
			ann.choose("tourney.further")
		}
		ann.seeText(" T U ")
	})
}

func TestWhoPlaysTheComputerMeanwhileHearsOfTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := &film{t: t, lobby: newLobby(t, time.Minute)}
		maker := f.admit(connect(t, f.lobby, "bob", "en", Start{}))
		ann := f.admit(connect(t, f.lobby, "ann", "en", Start{Tournament: smallTournament(t, maker, db.Arena)}))
		maker.must(maker.session.Tournaments().Start(viewer.OpenTournaments(maker.session)[0].Code))
		f.hit(ann, "p")
		ann.table()
		f.pass(lobby.UsualArenaLength + time.Second)
		ann.seeText("Domineering arena is over")
		ann.hit("q")
		ann.see("tournament.over")
	})
}
