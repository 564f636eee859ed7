package engine

import (
	"math"
	"slices"
	"testing"
	"time"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/domineering"
	"boneyard/games/krot"
	"boneyard/games/zen"
)

// moverWins is the plain search, on the plain rules.
func moverWins(p games.Position) bool {
	return slices.ContainsFunc(p.Moves(), func(m games.Move) bool { return !moverWins(games.MustPlay(p, m)) })
}

func TestEveryGameHasAThinker(t *testing.T) {
	for _, g := range all.Games() {
		if registry[g.Name()].thinker == nil {
			t.Errorf("%s has none", g.Name())
		}
	}
}

func TestReviewAgreesWithPlainSearch(t *testing.T) {
	e, r, marks := New(4<<20), NewRand(1), map[Mark]int{}
	for n := range 40 {
		p := domineering.Game{}.Deal(games.Options{Size: games.Size{Rows: 4, Cols: 4}}, 0, r)
		if n%2 == 0 {
			p = krot.Game{}.Deal(games.Options{Size: games.Size{Rows: 3, Cols: 6}}, 0, r)
		}
		for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
			p = games.MustPlay(p, moves[r.IntN(len(moves))])
		}
		for i, remark := range e.Review(t.Context(), p, time.Minute) {
			before, want := games.Rewind(p, i), MarkLost
			if !moverWins(games.Rewind(p, i+1)) {
				want = MarkWinning
			} else if moverWins(before) {
				want = MarkBlunder
			}
			marks[want]++
			if remark.Mark != want || (remark.Better != nil) != (want == MarkBlunder) ||
				remark.Better != nil && moverWins(games.MustPlay(before, remark.Better)) {
				t.Fatalf("%s, move %d: %+v, want %s", p.Record(), i+1, remark, want)
			}
		}
	}
	if len(marks) != 3 {
		t.Errorf("the games had only %v", marks)
	}
}

func TestReviewClaimsNothingUnproven(t *testing.T) {
	p, err := all.Parse("domineering 11x11 V b1b2 c2d2")
	if err != nil {
		t.Fatal(err)
	}
	for _, remark := range New(1<<20).Review(t.Context(), p, time.Millisecond) {
		if remark.Mark != MarkUnknown {
			t.Errorf("%+v", remark)
		}
	}
}

func TestPuzzlesHaveOneWinningMove(t *testing.T) {
	pool, referee := NewPool(1, 24<<20), New(8<<20)
	for _, g := range []games.Game{krot.Game{}, domineering.Game{}} {
		for seed := range uint64(3) {
			puzzle, err := pool.Puzzle(t.Context(), "ann", g, seed)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range puzzle.Position.Moves() {
				reply := referee.Solve(t.Context(), games.MustPlay(puzzle.Position, m), Query{NoBook: true})
				if (reply.Verdict == Loss) != (m == puzzle.Answer) {
					t.Errorf("%s: the answer is %s, but after %s the reply is a %s", puzzle.Position.Record(), puzzle.Answer, m, reply.Verdict)
				}
			}
		}
	}
}

func TestStockServesEachDifficulty(t *testing.T) {
	pool, r := NewPool(1, 48<<20), NewRand(1)
	o, _ := zen.Game{}.Complete(games.Options{})
	for pool.restockOne(t.Context(), zen.Game{}, o, r) {
		continue
	}
	pool.idle = nil // from here on a deal can only come from the stock
	for _, d := range Difficulties() {
		deal, err := pool.Deal(t.Context(), "ann", zen.Game{}, o, d, 0)
		if err != nil || d != AnyDeal && deal.Difficulty != d || !deal.Shortest {
			t.Fatalf("%q: %+v, %v", d, deal, err)
		}
		if s := New(8<<20).Solve(t.Context(), deal.Position, Query{Shortest: true}); len(s.Line) != deal.Par {
			t.Errorf("%s has par %d, and a shortest line of %d", deal.Position.Record(), deal.Par, len(s.Line))
		}
	}
}

func TestConfidence(t *testing.T) {
	if low, high := Confidence(85, 100); math.Abs(low-0.7672) > 1e-4 || math.Abs(high-0.9069) > 1e-4 {
		t.Errorf("85 of 100: %v to %v", low, high)
	}
}
