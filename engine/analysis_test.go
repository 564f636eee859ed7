package engine

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/domineering"
	"boneyard/games/krot"
	"boneyard/games/zen"
	"boneyard/internal/locale"
)

// finish reads an analysis to its end, and fails if a verdict is ever taken back or a reason has a gap.
func finish(t *testing.T, stream iter.Seq[Analysis]) (last Analysis) {
	t.Helper()
	proven := map[games.Move]Verdict{}
	for last = range stream {
		for _, j := range last.Moves {
			if v, ok := proven[j.Move]; ok && v != j.Verdict {
				t.Fatalf("%s was a %s, and is now %s", j.Move, v, j.Verdict)
			}
			if j.Verdict != Unknown {
				proven[j.Move] = j.Verdict
			}
		}
	}
	for _, phrase := range last.Reason {
		if text := phrase.Text(locale.For(locale.English), [2]string{"Ann", "Bob"}); text == phrase.ID || slices.Contains([]byte(text), '{') {
			t.Fatalf("the reason reads %q", text)
		}
	}
	return last
}

// plainScore is the mover's points with best play, and a point more so that a win with none is still above zero.
func plainScore(p games.Position) int {
	best := -p.Outcome().Points - 1
	for i, m := range p.Moves() {
		if score := -plainScore(games.MustPlay(p, m)); i == 0 || score > best {
			best = score
		}
	}
	return best
}

func wander(p games.Position, moves int, r *rand.Rand) games.Position {
	for legal := p.Moves(); moves > 0 && len(legal) > 0; moves, legal = moves-1, p.Moves() {
		p = games.MustPlay(p, legal[r.IntN(len(legal))])
	}
	return p
}

func TestAnalysisAgreesWithPlainSearch(t *testing.T) {
	e, r := New(4<<20), NewRand(2)
	for n := range 30 {
		p := domineering.Game{}.Deal(games.Options{Size: games.Size{Rows: 4, Cols: 4}}, games.Seat(n/2%2), r)
		if n%2 == 0 {
			p = krot.Game{}.Deal(games.Options{Size: games.Size{Rows: 3, Cols: 6}}, 0, r)
		}
		if n == 0 { // a first move, with its mirror images
			p, _ = all.Parse("krot 3x3 00,10,22/11,20,21")
		}
		p = wander(p, min(n, 2+n%3), r)
		a := finish(t, e.Analyse(t.Context(), p, Query{}))
		if !a.Done || len(a.Moves) != len(p.Moves()) || (a.Verdict == Win) != moverWins(p) || len(a.Reason) == 0 {
			t.Fatalf("%s: %+v", p.Record(), a)
		}
		best := plainScore(p)
		for _, j := range a.Moves {
			want := -plainScore(games.MustPlay(p, j.Move))
			got := map[Verdict]int{Win: j.Points + 1, Loss: -j.Points - 1}[j.Verdict]
			if got != want || got > best || j.Scored != (n%2 == 0) {
				t.Fatalf("%s: %+v, want a score of %d, and at most %d", p.Record(), j, want, best)
			}
			best = got
		}
		for _, m := range a.Line {
			next := games.MustPlay(p, m)
			if plainScore(next) != -plainScore(p) {
				t.Fatalf("the best line has a slip at its end: %s", next.Record())
			}
			p = next
		}
		if !p.Outcome().Over {
			t.Fatalf("the best line stops at %s", p.Record())
		}
	}
}

// solvableIn is the plain search of a solitaire.
func solvableIn(p *zen.Position, moves int) bool {
	return p.Solved() || moves > 0 && slices.ContainsFunc(p.Moves(), func(m games.Move) bool {
		return solvableIn(games.MustPlay(p, m).(*zen.Position), moves-1)
	})
}

// nearlySolved is a deal of Zen that is two moves from its end.
func nearlySolved(t *testing.T, e *Engine, seed uint64) games.Position {
	t.Helper()
	o, _ := zen.Game{}.Complete(games.Options{})
	deal, err := e.Deal(t.Context(), zen.Game{}, o, AnyDeal, NewRand(seed))
	if err != nil {
		t.Fatal(err)
	}
	p, line := deal.Position, e.Solve(t.Context(), deal.Position, Query{Shortest: true}).Line
	for _, m := range line[:len(line)-2] {
		p = games.MustPlay(p, m)
	}
	return p
}

func TestMovesLeftAndWastedMovesAgreeWithPlainSearch(t *testing.T) {
	e, seen := New(16<<20), map[bool]int{}
	for seed := range uint64(2) {
		p := nearlySolved(t, e, seed)
		a := finish(t, e.Analyse(t.Context(), p, Query{}))
		if len(a.Line) != 2 || a.Moves[0].Left != 1 {
			t.Fatalf("%s: %+v", p.Record(), a)
		}
		for _, j := range a.Moves[:min(len(a.Moves), 8)] {
			after := games.MustPlay(p, j.Move).(*zen.Position)
			for moves := range 3 {
				if solvableIn(after, moves) != (j.Fewest && j.Left <= moves) {
					t.Fatalf("%s: %+v is wrong about %d moves", p.Record(), j, moves)
				}
			}
			for _, remark := range e.Review(t.Context(), after, time.Minute) {
				seen[remark.Wasted]++
				if remark.Wasted != (j.Verdict == Win && j.Left > 1) || j.Verdict == Win && remark.Mark != MarkWinning {
					t.Fatalf("%s: %+v, where the analysis has %+v", after.Record(), remark, j)
				}
				break
			}
		}
	}
	if seen[true] == 0 || seen[false] == 0 {
		t.Errorf("wasted moves and others: %v", seen)
	}
}

func TestReasons(t *testing.T) {
	const stuck = "zen ten classic 11,33,54 42,44,52 44,51,65 31,43,53 22,61,64 11,33,64 31,32,65 55,61,66 21,41,66 22,51,63 55,62"
	e := New(16 << 20)
	for record, want := range map[string]string{
		"domineering 4x3 V holes=b1,b2,b3,b4": "domineering.why.counted",
		"domineering 4x4 V":                   "domineering.why.safe",
		"krot 3x6 11,22/20,33":                "krot.why.ends-number",
		"krot 1x3 11,21/10,20":                "krot.why.ends-room",
		"krot 3x6 11/20 11@b2c2":              "krot.over.no-number",
		"krot 3x6 21/33 21@b2c2":              "krot.over.no-numbers",
		"krot 1x3 21/33 21@a1b1":              "krot.over.no-room",
		"krot 1x4 21/20 21@a1b1":              "krot.over.neither",
		"krot 1x4 21/- 21@a1b1":               "krot.over.no-tiles",
		stuck:                                 "zen.why.groups",
	} {
		p, err := all.Parse(record)
		if err != nil {
			t.Fatal(err)
		}
		if got := finish(t, e.Analyse(t.Context(), p, Query{})).Reason; len(got) == 0 || got[0].ID != want {
			t.Errorf("%s: %+v, want %s", record, got, want)
		}
	}
}

func TestAnAnalysisEndsWithItsContextAndHoldsNoEngineWhileItYields(t *testing.T) {
	pool, reports := NewPool(1, 16<<20), 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := domineering.Game{}.Deal(games.Options{Size: games.Size{Rows: 11, Cols: 11}}, 0, nil)
	for a := range pool.Analyse(ctx, "ann", p, Query{NoBook: true}) {
		if running, _ := pool.Load(); running > 0 || a.Done || len(a.Moves) != len(p.Moves()) {
			t.Fatalf("%d running, with %+v", running, a)
		}
		reports++
		if reports == 2 {
			cancel()
		}
	}
}

func TestAnalysisNeverDelaysAMove(t *testing.T) {
	moves := func(analysts int) map[string]time.Duration {
		return onPool(t, func(s *schedule) {
			for i := range analysts {
				s.add(fmt.Sprint("analysis", i), Client(fmt.Sprint("analyst", i)), forAnalysis)
			}
			time.Sleep(20 * time.Second) // by now, those that still wait are long overdue
			s.add("first", "ann", forMove)
			s.add("second", "bob", forMove)
			s.add("hint", "cy", forHint)
		})
	}
	alone, crowded := moves(0), moves(100)
	for name, want := range alone {
		if crowded[name] != want {
			t.Errorf("%s is done after %v, and with no analysis after %v", name, crowded[name], want)
		}
	}
}
