package tui

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/screentest"
)

// film records what some users see, on a fake clock. It keeps chosen screens whole, and of the screen after every
// other step a checksum and the status line.
type film struct {
	t     *testing.T
	name  string
	lobby *lobby.Lobby
	users []*user
	text  strings.Builder
}

// record compares the film of a script with testdata/name.film.
func record(t *testing.T, name string, script func(*film)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := &film{t: t, name: name, lobby: newLobby(t, time.Minute)}
		script(f)
		screentest.Golden(t, name+".film", strings.TrimSpace(f.text.String()))
	})
}

func (f *film) connect(name string, start Start) *user {
	u := connect(f.t, f.lobby, name, "en", start)
	f.users = append(f.users, u)
	f.pass(time.Second)
	return u
}

// pass lets time go by, and everyone take in what happens before and after.
func (f *film) pass(d time.Duration) {
	f.rest()
	time.Sleep(d)
	f.rest()
}

// rest returns when nothing more can happen without time passing.
func (f *film) rest() {
	for active := true; active; {
		active = false
		for _, u := range f.users {
			synctest.Wait()
			select {
			case msg := <-u.msgs:
				u.deliver(msg)
				active = true
			default:
			}
		}
	}
}

// step does one thing a second, and notes what each user sees after it.
func (f *film) step(u *user, what string, do func()) {
	do()
	f.pass(time.Second)
	var seen []byte
	for _, other := range f.users {
		seen = append(seen, other.text()...)
	}
	status := strings.Fields(strings.ReplaceAll(strings.Split(u.text(), "\n")[1], "─", ""))
	line := fmt.Sprintf("%08x %s: %s  %s", crc32.ChecksumIEEE(seen), u.session.Me().Name, what, strings.Join(status, " "))
	fmt.Fprintln(&f.text, strings.TrimSpace(line))
}

func (f *film) hit(u *user, keys ...string) {
	for _, k := range keys {
		f.step(u, k, func() { u.hit(k) })
	}
}

func (f *film) choose(u *user, id string) { f.step(u, id, func() { u.choose(id) }) }

func (f *film) enter(u *user, text string) { f.step(u, text, func() { u.enter(text) }) }

func (f *film) show(u *user, title string) {
	fmt.Fprintf(&f.text, "== %s sees %s\n", u.session.Me().Name, title)
	for line := range strings.Lines(u.text()) {
		fmt.Fprintln(&f.text, strings.TrimRight(line, " \n"))
	}
	u.save(f.name + "-" + u.session.Me().Name + "-" + title)
}

// game is the user's latest game, as stored.
func (f *film) game(u *user) db.Game {
	played, err := u.session.Games(u.session.Me().ID, 0, 1)
	if len(played) == 0 {
		f.t.Fatalf("no game: %v\n%s", err, u.text())
	}
	return played[0]
}

// playUntil has whoever is to move press Enter, which plays the move on show. The players come in the order of their seats.
func (f *film) playUntil(done func(db.Game) bool, players ...*user) {
	for range 500 {
		g := f.game(players[0])
		if done(g) {
			return
		}
		f.hit(players[int(g.Turn)%len(players)], "enter")
	}
	f.t.Fatalf("the game goes on and on\n%s", players[0].text())
}

// solve types the shortest solution of the user's solitaire.
func (f *film) solve(u *user) {
	match, err := f.game(u).Match()
	if err != nil {
		f.t.Fatal(err)
	}
	for _, m := range engine.New(8<<20).Solve(f.t.Context(), match.Current(), engine.Query{Shortest: true}).Line {
		u.hit(":")
		f.enter(u, m.String())
	}
}

func secondRound(g db.Game) bool { return len(g.Records) > 1 }

var smallBoard = games.Options{Size: games.Size{Rows: 5, Cols: 5}}

func TestGoldenKrotAgainstTheComputer(t *testing.T) {
	record(t, "krot-computer", func(f *film) {
		ann := f.connect("ann", Start{})
		f.show(ann, "home")
		f.hit(ann, "down", "enter", "down", "left", "right")
		f.show(ann, "setup")
		f.hit(ann, "up", "enter", "enter", "m")
		f.show(ann, "menu")
		f.hit(ann, "q", "?", "t", "enter", "enter", "q", "q", "q", "q", "q")
		f.show(ann, "unfinished")
		f.hit(ann, "1", "enter")
		f.playUntil(secondRound, ann)
		f.show(ann, "round")
		f.playUntil(db.Game.Over, ann)
		f.show(ann, "result")
		f.hit(ann, "q", "s")
		f.show(ann, "profile")
		f.hit(ann, "enter")
		f.show(ann, "history")
	})
}

func TestGoldenDomineeringAgainstTheComputer(t *testing.T) {
	record(t, "domineering-computer", func(f *film) {
		ann := f.connect("ann", Start{Play: &lobby.Request{Game: "domineering", Options: smallBoard}})
		f.hit(ann, "right", "enter", "i", "y")
		f.show(ann, "hint")
		f.hit(ann, "u", ":")
		f.enter(ann, "z9")
		f.show(ann, "refusal")
		f.hit(ann, "esc")
		f.playUntil(db.Game.Over, ann)
		f.show(ann, "result")
		f.hit(ann, "v", "b")
		f.show(ann, "replay")
		f.hit(ann, "home", "right", "e", "q", "p", "enter", "r", "y", "d", "enter", "q", "q", "m")
		f.choose(ann, "analysis.title")
		f.choose(ann, "analysis.paste")
		f.enter(ann, "domineering 4x4 V b1b2")
		f.show(ann, "analysis")

		fan := f.connect("fan", Start{Watch: true})
		f.hit(fan, "x", "x", "x")
		f.show(fan, "channel")
		f.hit(fan, "q")
	})
}

func TestGoldenZenAndTheDaily(t *testing.T) {
	record(t, "zen-daily", func(f *film) {
		ann := f.connect("ann", Start{Daily: true})
		f.choose(ann, "game.zen")
		f.hit(ann, "enter", "enter", "u")
		fan := f.connect("fan", Start{Game: f.game(ann).ID})
		f.show(fan, "the deal kept from him")
		f.solve(ann)
		f.show(ann, "result")
		f.hit(ann, "s")
		f.show(ann, "share")
		f.hit(ann, "q", "q", "up", "up", "enter", "enter")
		f.show(ann, "puzzle")
		f.hit(ann, "s", "y", "q")
		f.show(ann, "daily")
		f.choose(ann, "daily.ranking")
	})
}

func TestGoldenKrotBetweenPeople(t *testing.T) {
	record(t, "krot-people", func(f *film) {
		ann := f.connect("ann", Start{Play: &lobby.Request{Game: "krot", Quick: true, Clock: lobby.Clocks()[4]}})
		f.show(ann, "waiting")
		bob := f.connect("bob", Start{})
		f.hit(bob, "o")
		f.show(bob, "hall")
		f.hit(bob, "enter")
		fan := f.connect("fan", Start{Watch: true})
		f.hit(bob, "c")
		f.enter(bob, "good luck")
		f.playUntil(secondRound, ann, bob)
		f.show(ann, "round")
		f.show(fan, "round")
		f.playUntil(db.Game.Over, ann, bob)
		f.show(bob, "result")
		f.hit(ann, "n")
		f.hit(bob, "n")
		f.playUntil(func(g db.Game) bool { return g.Reached > 0 && g.Turn == 1 }, ann, bob)
		f.hit(bob, "q", "y")
		f.pass(time.Minute)
		f.show(ann, "claim")
		f.hit(ann, "w", "q", "m")
		f.choose(ann, "top.title")
		f.hit(ann, "right")
		f.show(ann, "leaderboard")
	})
}

func TestGoldenDomineeringBetweenPeople(t *testing.T) {
	record(t, "domineering-people", func(f *film) {
		ann, bob := f.connect("ann", Start{}), f.connect("bob", Start{})
		f.hit(ann, "o", "f")
		f.enter(ann, "bob")
		f.choose(ann, "player.challenge")
		f.choose(ann, "game.domineering")
		f.hit(ann, "enter")
		f.hit(bob, "a")
		f.show(bob, "challenge")
		f.hit(bob, "y")
		fan := f.connect("", Start{Watch: true})
		f.step(fan, "wide", func() { fan.send(tea.WindowSizeMsg{Width: 120, Height: 30}) })
		f.hit(fan, "c")
		f.enter(fan, "well played")
		f.playUntil(db.Game.Over, ann, bob)
		f.show(ann, "result")
		f.show(fan, "result")
		f.hit(ann, "m", "down", "down", "down", "down", "down", "enter", "q", "q", "q", "m")
		f.choose(ann, "account.title")
		f.choose(ann, "account.rename")
		f.enter(ann, "anna")
		f.show(ann, "account")
		f.choose(ann, "account.silenced")
		f.show(ann, "silenced")
		f.hit(ann, "enter", "q", "q")
		f.choose(ann, "settings.title")
		f.hit(ann, "left", "down", "down", "down", "right")
		f.show(ann, "settings")
	})
}
