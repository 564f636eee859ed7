package lobby

import (
	"slices"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/games"
)

var (
	blitz = Request{Game: "domineering", Clock: Clocks()[1]}
	// correspondence has hours for days, since the lobby writes at least once in each minute that a test sleeps.
	correspondence = Request{Game: "domineering", Clock: db.Clock{Base: 3 * time.Hour, Correspondence: true}}
)

func timeLeft(v *Visit) time.Duration { return v.Snapshot().TimeLeft(v.seat, time.Now()) }

// near fails unless got is want, or at most slack more.
func (c *club) near(what string, got, want, slack time.Duration) {
	c.t.Helper()
	if got < want || got > want+slack {
		c.t.Fatalf("%s: got %v, want %v to %v", what, got, want, want+slack)
	}
}

func TestClocksStandStillWhileWritesFail(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), blitz)
		c.move(first, second)
		pass(10 * time.Second)
		c.store.failing.Store(true)
		c.is(first.Play(first.Snapshot().Position().Moves()[0]), ErrNotSaved)
		pass(10 * time.Minute)
		c.is(second.Snapshot().Trouble, ErrNotSaved)
		equal(c, "the time during the outage", timeLeft(first), 50*time.Second)
		c.store.failing.Store(false)
		pass(retryAfter)
		c.ok(second.Snapshot().Trouble)
		c.move(first)

		c.store.failing.Store(true) // and this time nobody tries to move
		pass(10 * time.Minute)
		c.near("the time after an outage that no move met", timeLeft(second), time.Minute-quickBeat, quickBeat)
		c.store.failing.Store(false)
		pass(time.Minute + retryAfter)
		equal(c, "the ending once the clock has run", first.Snapshot().Ending, db.OutOfTime)
	})
}

func TestASlowWriteIsChargedToNobody(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), blitz)
		c.move(first, second)
		c.store.delay.Store(int64(30 * time.Second))
		c.ok(second.session.ChangeSettings(func(*db.Settings) {}))
		c.store.delay.Store(0)
		equal(c, "the mover's time", timeLeft(first), time.Minute-slowWrite)
	})
}

func TestARestartKeepsTheTimeThatWasLeft(t *testing.T) {
	for _, crash := range []bool{false, true} {
		for _, game := range []struct {
			terms          Request
			thought, slack time.Duration
		}{{blitz, 41 * time.Second, quickBeat}, {correspondence, 41 * time.Second, quickBeat}, {correspondence, 2 * time.Hour, slowBeat}} {
			inClub(t, Config{}, func(c *club) {
				first, second := c.meet(c.connect("ann"), c.connect("bob"), game.terms)
				c.move(first, second)
				first.Leave()
				second.Leave()
				pass(game.thought)
				c.restart(crash)
				c.restart(crash)
				v := c.visit(c.connect(first.session.Me().Name), first.Snapshot().ID)
				if !crash {
					game.slack = 0
				}
				c.near("the mover's time", timeLeft(v), game.terms.Clock.Base-game.thought, game.slack)
			})
		}
	}
}

func TestDowntimeIsFreeForTheDailyTimer(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		id, err := ann.DailyDeal(c.t.Context(), "zen")
		c.ok(err)
		c.visit(ann, id).Leave()
		pass(time.Minute)
		c.restart(false)
		equal(c, "the time", c.visit(c.connect("ann"), id).Snapshot().Elapsed(time.Now()), time.Minute)
	})
}

func TestClocksStartOnceBothHaveMoved(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		first, second := c.meet(ann, bob, blitz)
		pass(4 * time.Minute)
		c.move(first)
		pass(4 * time.Minute)
		c.move(second)
		pass(time.Second)
		equal(c, "the clocks", [2]time.Duration{timeLeft(first), timeLeft(second)}, [2]time.Duration{59 * time.Second, time.Minute})

		reader, _ := c.meet(ann, bob, blitz)
		absent, waiting := c.meet(ann, bob, blitz)
		absent.Leave()
		pass(showUpWithin)
		equal(c, "a game whose player is away", waiting.Snapshot().Ending, db.Abandoned)
		equal(c, "a game whose player is reading", reader.Snapshot().Ending, db.Unfinished)
		pass(firstMoveWithin)
		equal(c, "a game whose player never moves", reader.Snapshot().Ending, db.Abandoned)
	})
}

func TestIdleCorrespondenceTakesNoTable(t *testing.T) {
	inClub(t, Config{Limits: Limits{Tables: 2}}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		var ids []db.GameID
		for range 3 {
			first, second := c.meet(ann, bob, correspondence)
			c.move(first, second)
			first.Leave()
			second.Leave()
			ids = append(ids, first.Snapshot().ID)
		}
		c.restart(false)
		equal(c, "tables", c.Stats().Tables, 0)
		slow := correspondence
		slow.Friend = true
		ann = c.connect("ann")
		c.request(ann, slow)
		c.request(ann, slow)
		c.refuse(ann, slow, ErrFull)
		c.request(ann, Request{Game: "krot"})
		pass(correspondence.Clock.Base + slowBeat)
		for _, id := range ids {
			equal(c, "the ending with nobody there", c.row(id).Ending, db.OutOfTime)
		}
	})
}

func TestGraceRunsOnTheAbsentPlayersTurn(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), Request{Game: "domineering"})
		c.move(first, second)
		second.Leave()
		pass(2 * DefaultGrace)
		c.is(first.Claim(), errMoveFirst)
		c.move(first)
		pass(DefaultGrace - time.Second)
		c.is(first.Claim(), ErrNoClaim)
		pass(time.Second)
		c.ok(first.Claim())
	})
}

func TestALateDailyCountsForItsOwnDay(t *testing.T) {
	for _, test := range []struct {
		days         []int
		streak, best int
	}{{[]int{1, 2, 4, 3}, 4, 4}, {[]int{1, 3, 5, 2}, 1, 3}, {[]int{1, 3, 5, 2, 4}, 5, 5}, {[]int{1, 2, 2, 1}, 2, 2}, {[]int{2, 1}, 2, 2}} {
		var d db.DailyProgress
		for _, day := range test.days {
			d = withSolve(d, addDays("2026-02-26", day))
		}
		if d.Streak != test.streak || d.BestStreak != test.best {
			t.Errorf("solves for the days %v give %+v", test.days, d)
		}
	}
}

func TestAMatchEndsAtTheLimitOfRounds(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), Request{Game: "krot", Options: board(3, 6)})
		row := c.row(first.Snapshot().ID)
		first.Leave()
		second.Leave()
		const scoreless = "krot 3x6 00/10 00@a1b1 10@d1c1"
		row.Records = append(slices.Repeat([]string{scoreless}, MaxRounds-1), "krot 3x6 00/10 00@a1b1")
		c.ok(c.write(func(tx *db.Tx) error { return tx.PutGame(row) }))
		mover := games.Match{Starter: row.Starter}.SeatOf(games.Second, MaxRounds-1)
		v := c.visit(c.connect(row.Seats[mover].Name), row.ID)
		c.move(v)
		equal(c, "the ending", v.Snapshot().Ending, db.Abandoned)
	})
}
