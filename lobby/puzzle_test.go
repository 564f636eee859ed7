package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// judged sorts the moves of a position into those that win and those that lose.
func (c *club) judged(p games.Position) (wins, losses []games.Move) {
	for _, m := range p.Moves() {
		if c.cfg.Pool.Solve(c.t.Context(), "referee", games.MustPlay(p, m), engine.Query{}).Verdict == engine.Loss {
			wins = append(wins, m)
		} else {
			losses = append(losses, m)
		}
	}
	return wins, losses
}

// answer plays a move that is right, or one that is wrong.
func (c *club) answer(p *Puzzle, right bool) {
	c.t.Helper()
	moves, losses := c.judged(p.Now)
	if !right {
		moves = losses
	}
	sequel, err := p.Play(c.t.Context(), moves[0])
	c.ok(err)
	equal(c, "the verdict", sequel.Wins, right)
}

func TestAPuzzleCountsOnceForTheRating(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		rating := func() int { r, _ := PuzzleRatingOf(ann.Me(), "domineering"); return r }
		open := func() *Puzzle {
			p, err := ann.Study().Puzzle(c.t.Context(), "domineering")
			c.ok(err)
			equal(c, "the puzzle fits", max(p.Rating-rating(), rating()-p.Rating) < 250, true)
			p.ToTheEnd = true
			return p
		}
		p := open()
		c.store.failing.Store(true)
		_, err := p.Try(p.answer)
		c.is(err, ErrNotSaved)
		c.store.failing.Store(false)
		equal(c, "the attempt that was not saved", p.Attempt, db.Attempt{})
		for !p.Now.Outcome().Over {
			equal(c, "the rating before the job is done", rating(), initialRating)
			c.answer(p, true)
		}
		equal(c, "the attempt", p.Attempt, db.Attempt{Solved: true, Tries: 1})
		equal(c, "the win gains", p.Gain > 0 && rating() == initialRating+p.Gain, true)

		before := rating()
		p = open()
		c.answer(p, false)
		c.answer(p, false)
		for !p.Now.Outcome().Over {
			c.answer(p, true)
		}
		equal(c, "the slips cost", p.Gain < 0 && rating() == before+p.Gain, true)
		equal(c, "the rated puzzles", ann.Me().Learning.Training["domineering"].Rating.Games, 2)

		_, err = ann.Study().PuzzleOn(c.t.Context(), "domineering", "pocket")
		c.is(err, ErrTheme)
	})
}

func TestTheRankingOfADailyPuzzle(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		open := func(s *Session) *Puzzle {
			p, err := s.Study().DailyPuzzle(c.t.Context(), "krot")
			c.ok(err)
			return p
		}
		ranking := func() string {
			solvers, err := c.connect("ann").Boards().DailyPuzzle("krot", 9)
			c.ok(err)
			var rows []string
			for _, p := range solvers {
				a := p.Daily.Attempts["krot"]
				rows = append(rows, fmt.Sprint(p.Name, " ", a.Tries, " ", a.Time))
			}
			return strings.Join(rows, ", ")
		}
		change := func(name string, f func(*db.Player)) {
			c.ok(c.changePlayer(c.connect(name).Me().ID, func(p *db.Player) error { f(p); return nil }))
		}
		open(c.connect("ann"))
		pass(time.Minute)
		c.restart(false)
		c.answer(open(c.connect("ann")), true)

		bob := c.connect("bob")
		one, other := open(bob), open(bob)
		c.answer(one, false)
		c.answer(other, true)
		for _, name := range []string{"cat", "", "robot", "cheat", "dan"} {
			p := open(c.connect(name))
			pass(time.Second)
			c.answer(p, true)
		}
		change("robot", func(p *db.Player) { p.Bot = true })
		change("cheat", func(p *db.Player) { p.Unranked = true })
		c.ok(c.connect("dan").Account().Delete())

		eve, fay := c.connect("eve"), c.connect("fay")
		asked, seen := open(eve), open(fay)
		c.ok(eve.Study().Consult(asked.Position))
		_, err := open(fay).GiveUp(c.t.Context())
		c.ok(err)
		c.answer(asked, true)
		c.answer(seen, true)
		equal(c, "the ranking", ranking(), "cat 1 1s, ann 1 1m0s, bob 2 0s")
		c.nextDay()
		equal(c, "the next day's ranking", ranking(), "")
	})
}

func TestADailyPuzzleOfFormat1GetsItsGrade(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		made, err := ann.Study().Puzzle(c.t.Context(), "krot")
		c.ok(err)
		c.ok(c.write(func(tx *db.Tx) error {
			return tx.PutDaily(Today(), "krot", db.Daily{Record: made.Position.Record(), Answer: made.answer.String()})
		}))
		p, err := ann.Study().DailyPuzzle(c.t.Context(), "krot")
		c.ok(err)
		equal(c, "the position", p.Position.Record(), made.Position.Record())
		equal(c, "it is graded", p.Theme != "" && p.Rating > 0, true)
		c.answer(p, true)
	})
}

func TestMistakesComeFromOnesOwnGames(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		first, second := c.meet(ann, bob, Request{Game: "domineering", Options: board(5, 5)})
		var blunders []string // the first player's, the latest first
		for visits := []*Visit{first, second}; !first.Snapshot().Over(); slices.Reverse(visits) {
			_, err := first.session.Study().Mistake(c.t.Context(), "domineering")
			c.is(err, ErrNoMistake)
			p := first.Snapshot().Position()
			wins, losses := c.judged(p)
			if visits[0] == first && wins != nil && losses != nil {
				blunders = slices.Insert(blunders, 0, p.Record()+" "+losses[0].String())
			}
			c.ok(visits[0].Play(append(losses, wins...)[0]))
		}
		equal(c, "there are several blunders", len(blunders) > 1, true)
		for _, want := range blunders {
			p, err := first.session.Study().Mistake(c.t.Context(), "domineering")
			c.ok(err)
			equal(c, "the mistake", p.Position.Record()+" "+p.Mistake.Played.String(), want)
			wins, _ := c.judged(p.Position)
			for _, m := range p.Position.Moves() {
				fresh := *p
				right, err := fresh.Try(m)
				c.ok(err)
				equal(c, m.String()+" is right", right, slices.Contains(wins, m))
			}
		}
		_, err := first.session.Study().Mistake(c.t.Context(), "domineering")
		c.is(err, ErrNoMistake)
	})
}

func TestTheSearchForMistakesIsBounded(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		for range 2 {
			for range studiedGames {
				v := c.visit(ann, c.request(ann, Request{From: c.parse("domineering 2x2 V")}))
				c.move(v)
				v.Leave()
				pass(5 * time.Second)
			}
			for _, want := range []error{ErrNoMistakeYet, ErrNoMistake, ErrNoMistake} {
				_, err := ann.Study().Mistake(c.t.Context(), "domineering")
				c.is(err, want)
			}
			equal(c, "the games that are remembered", len(ann.Me().Learning.Training["domineering"].Studied), studiedGames)
		}
	})
}
