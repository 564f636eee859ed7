package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/games"
)

// cup is a tournament, and the sessions of those who have entered.
type cup struct {
	*club
	code     string
	sessions map[string]*Session
}

var tinyRobin = db.Plan{Game: "domineering", Options: board(4, 4), Clock: Clocks()[1], Name: "Friday"}

func (c *club) newCup(plan db.Plan, names ...string) *cup {
	c.t.Helper()
	code, err := c.connect("root").Tournaments().New(plan)
	c.ok(err)
	k := &cup{club: c, code: code, sessions: map[string]*Session{}}
	k.enter(names...)
	return k
}

func (k *cup) enter(names ...string) {
	k.t.Helper()
	for _, name := range names {
		k.sessions[name] = k.connect(name)
		k.ok(k.sessions[name].Tournaments().Join(k.code))
		k.sessions[name].Tournaments().Attend(k.code)
	}
	synctest.Wait()
}

func (k *cup) get() *Tournament {
	k.t.Helper()
	synctest.Wait()
	t, err := k.Anonymous().Tournaments().Get(k.code)
	k.ok(err)
	return t
}

func (k *cup) begin() {
	k.t.Helper()
	k.ok(k.connect("root").Tournaments().Start(k.code))
	synctest.Wait()
}

// sit seats the players of the bouts that are being played, first mover first.
func (k *cup) sit() (tables [][2]*Visit) {
	t := k.get()
	for _, b := range t.Bouts {
		first, second := k.sessions[t.People[b.Players[0]].Name], k.sessions[t.People[b.Players[1]].Name]
		if !b.Over && first != nil && second != nil {
			tables = append(tables, [2]*Visit{k.visit(first, b.Game), k.visit(second, b.Game)})
		}
	}
	return tables
}

// round plays the games that are on. In each, the name that comes first in the alphabet wins.
func (k *cup) round() {
	for _, seats := range k.sit() {
		if !seats[0].Snapshot().Begun() {
			k.move(seats[0], seats[1])
		}
		loser := seats[0]
		if loser.session.Me().Name < seats[1].session.Me().Name {
			loser = seats[1]
		}
		k.ok(loser.Resign())
		seats[0].Leave()
		seats[1].Leave()
	}
	pass(time.Second)
}

func (k *cup) playOut() string {
	k.t.Helper()
	for n := 0; !k.get().Stage.Over(); n++ {
		if n > 500 {
			k.t.Fatalf("the tournament has stalled at %+v", k.get().Bouts)
		}
		k.round()
	}
	return k.standings()
}

func (k *cup) standings() (text string) {
	t := k.get()
	for _, row := range t.Standings() {
		text += fmt.Sprint(t.People[row.Player].Name, row.Points, " ")
	}
	return text
}

func TestARoundRobinGoesOnAfterACrash(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		names := []string{"e", "d", "c", "b", "a"}
		k := c.newCup(tinyRobin, names...)
		c.is(k.sessions["a"].Tournaments().Start(k.code), ErrNotMaker)
		k.begin()
		equal(c, "the game that the first two are called to", paired(k.sessions["e"]), k.get().Bouts[0].Game)
		k.round()
		for _, seats := range k.sit() {
			c.move(seats[0], seats[1])
		}
		before := k.standings()
		c.restart(true)
		equal(c, "the standings after the crash", k.standings(), before)
		k.enter(names...)
		equal(c, "the standings", k.playOut(), "a4 b3 c2 d1 e0 ")
		equal(c, "bouts", len(k.get().Bouts), 10)
		trophies := func(name string) string { return fmt.Sprint(len(k.sessions[name].Me().Trophies)) }
		equal(c, "trophies", trophies("a")+trophies("c")+trophies("d"), "110")
		equal(c, "the winner's trophy", k.sessions["a"].Me().Trophies[0].Place, 1)
		news := k.sessions["a"].Club().News()
		equal(c, "the news", fmt.Sprint(news[0].Kind, " ", news[0].Who.Name, " ", news[1].Kind), "podium a tournament")
		c.is(c.connect("f").Tournaments().Join(k.code), ErrTournamentOver)
	})
}

func TestAResultAndItsStandingsAreOneWrite(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		k := c.newCup(tinyRobin, "a", "b")
		k.begin()
		seats := k.sit()[0]
		c.move(seats[0], seats[1])
		c.store.failing.Store(true)
		c.is(seats[1].Resign(), ErrNotSaved)
		pass(10 * time.Minute)
		equal(c, "the standings in an outage", k.standings(), "a0 b0 ")
		c.store.failing.Store(false)
		equal(c, "the standings", k.playOut(), "a1 b0 ")
	})
}

func TestNobodyStallsARoundRobin(t *testing.T) {
	for what, test := range map[string]struct {
		upset func(*cup)
		want  string
	}{
		"one who never comes": {func(*cup) {}, "b2 c1 a0 "},
		"one who sits and never moves": {func(k *cup) {
			k.enter("a")
			k.visit(k.sessions["a"], k.get().Bouts[0].Game)
			delete(k.sessions, "a")
		}, "b2 c1 a0 "},
		"one who withdraws": {func(k *cup) { k.ok(k.connect("a").Tournaments().Leave(k.code)) }, "b2 c1 a0 "},
		"one who is banned": {func(k *cup) {
			admin, err := k.connect("root").Admin()
			k.ok(err)
			k.ok(admin.Ban("a"))
		}, "b2 c1 0 "},
		"one who deletes their account": {func(k *cup) { k.ok(k.connect("a").Delete()) }, "b2 c1 0 "},
		"one who comes late":            {func(k *cup) { k.enter("a", "ab") }, "a3 ab2 b1 c0 "},
		"one who blocks another": {func(k *cup) {
			k.enter("a")
			k.ok(k.sessions["a"].Block("c", true))
		}, "a1 b1 c1 "},
	} {
		t.Run(what, func(t *testing.T) {
			inClub(t, Config{Grace: 5 * time.Second}, func(c *club) {
				k := c.newCup(tinyRobin, "a", "b", "c")
				k.begin() // a plays b, and c sits out
				k.sessions["a"].Close()
				delete(k.sessions, "a")
				test.upset(k)
				equal(c, "the standings", k.playOut(), test.want)
			})
		})
	}
}

func TestWhoeverLeavesAGameLosesItWithNoClaim(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		plan := tinyRobin
		plan.Clock = Clocks()[4]
		k := c.newCup(plan, "a", "b")
		k.begin()
		seats := k.sit()[0]
		c.move(seats[0], seats[1])
		seats[0].session.Close()
		pass(DefaultGrace)
		equal(c, "the ending", seats[1].Snapshot().Ending, db.Forfeited)
		equal(c, "the standings", k.playOut(), "b1 a0 ")
		c.is(seats[1].Rematch(c.t.Context()), ErrNoRematch)
	})
}

func TestAnArena(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		k := c.newCup(db.Plan{Format: db.Arena, Game: "krot", Target: 1, Casual: true, Length: 20 * time.Second}, "a", "b")
		k.begin()
		first := k.sit()[0][0].Snapshot()
		equal(c, "the target, and whether it is rated", fmt.Sprint(first.Match.Target, first.Rated), "1 false")
		k.ok(k.sessions["a"].Tournaments().Pause(k.code))
		k.round()
		equal(c, "bouts while one of two has paused", len(k.get().Bouts), 1)
	})
	inClub(t, Config{}, func(c *club) {
		k := c.newCup(db.Plan{Format: db.Arena, Game: "domineering", Length: 20 * time.Second}, "a", "b")
		k.begin()
		k.round()
		k.round()
		k.round()
		equal(c, "two who are alone", k.standings(), "a8 b0 ")
		k.enter("c")
		c.restart(false) // which takes none of the arena's time
		k.enter("a", "b", "c")
		k.playOut()
		t := k.get()
		equal(c, "whether it ran its time", len(t.Bouts) >= 18, true)
		for i := 4; i < len(t.Bouts); i++ {
			a, b := t.Bouts[i].Players, t.Bouts[i-1].Players
			equal(c, "the same two twice running", slices.Contains(a[:], b[0]) && slices.Contains(a[:], b[1]), false)
		}
	})
}

func TestAScreenGetsABreather(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		plan := tinyRobin
		plan.Double = true
		k := c.newCup(plan, "a", "b")
		k.sessions["a"].SetPace(time.Millisecond)
		k.begin()
		k.round()
		equal(c, "bouts a second later", len(k.get().Bouts), 1)
		pass(breather)
		equal(c, "who starts the second leg", k.get().Bouts[1].Players[0], k.get().Bouts[0].Players[1])
	})
}

type calls chan Call

func (c calls) Call(call Call) { c <- call }

func (calls) Address(topic string) string { return "calls/" + topic }

func TestAWeeklyTournamentStartsByItselfAndComesAgain(t *testing.T) {
	heard := make(calls, 9)
	inClub(t, Config{Caller: heard}, func(c *club) {
		c.Close()
		time.Sleep(time.Until(time.Date(2000, 3, 24, 16, 30, 0, 0, time.UTC))) // two days before summer time
		c.start()
		plan := tinyRobin
		plan.At, plan.Weekly, plan.Zone = time.Now().Add(30*time.Minute), true, "Europe/Kyiv"
		k := c.newCup(plan, "a", "b")
		c.ok(k.sessions["a"].Account().SetCalls(true))
		pass(29 * time.Minute)
		equal(c, "the stage and the calls a minute before", fmt.Sprint(k.get().Stage, len(heard)), "coming1")
		pass(time.Minute + glanceEvery)
		k.playOut()
		next, err := k.sessions["a"].Tournaments().Current(k.code)
		c.ok(err)
		equal(c, "the time to the next one", next.At.Sub(plan.At), 7*24*time.Hour-time.Hour)
		c.restart(false)
		c.ok(c.connect("root").Tournaments().Cancel(next.Code))
		equal(c, "tournaments after the series is called off", len(c.connect("a").Tournaments().Open()), 0)
	})
}

func TestBadPlans(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		for want, spoil := range map[error]func(*db.Plan){
			ErrSolo:      func(p *db.Plan) { p.Game, p.Options = "zen", games.Options{} },
			ErrFormat:    func(p *db.Plan) { p.Format = "swiss" },
			ErrLiveClock: func(p *db.Plan) { p.Clock = Clocks()[5] },
			ErrWeekly:    func(p *db.Plan) { p.Weekly = true },
			ErrWhen:      func(p *db.Plan) { p.At = time.Now().Add(-time.Hour) },
			ErrZone:      func(p *db.Plan) { p.Zone = "Mars/Olympus" },
			ErrLength:    func(p *db.Plan) { p.Format, p.Length = db.Arena, 7*time.Hour },
			ErrLongTitle: func(p *db.Plan) { p.Name = strings.Repeat("x", MaxTournamentName+1) },
		} {
			plan := tinyRobin
			spoil(&plan)
			_, err := c.connect("ann").Tournaments().New(plan)
			c.is(err, want)
		}
		_, err := c.connect("").Tournaments().New(tinyRobin)
		c.is(err, ErrGuest)
		k := c.newCup(tinyRobin, "a")
		c.is(c.connect("root").Tournaments().Start(k.code), ErrTooFew)
	})
}
