package guan

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/guan"
)

var variants = []games.Options{{Variant: string(guan.Adjacent)}, {Variant: string(guan.Any)}}

// wander shuffles, and returns the positions of a game in which most moves are the last find and some are by chance.
func wander(o games.Options, r *rand.Rand) []*guan.Position {
	var line []*guan.Position
	for p := (guan.Game{}).Deal(o, 0, r); !p.Outcome().Over && len(line) < 200; {
		line = append(line, p.(*guan.Position))
		moves := p.Moves()
		m := moves[len(moves)-1]
		if r.IntN(4) == 0 {
			m = moves[r.IntN(len(moves))]
		}
		p = games.MustPlay(p, m)
	}
	return line
}

func mustWin(t *testing.T, p games.Position, line []games.Move) {
	t.Helper()
	for _, m := range line {
		p = games.MustPlay(p, m)
	}
	if !p.(*guan.Position).Solved() {
		t.Fatalf("%s is no win", p.Record())
	}
}

func TestLayoutsMoveByTheRules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 30 {
		for _, p := range wander(variants[i%2], r) {
			l, legal := layoutOf(p), p.Moves()
			moves := (&lister{variant: p.Variant(), valid: classicTriplets()}).list(&l)
			for _, m := range moves {
				at, after := slices.Index(legal, l.spell(m)), l
				after.play(m)
				if at < 0 || after != layoutOf(games.MustPlay(p, legal[at]).(*guan.Position)) {
					t.Fatalf("%s: %s is illegal, listed twice or played wrongly", p.Record(), l.spell(m))
				}
				legal = slices.Delete(legal, at, at+1)
			}
			if len(legal) > 0 {
				t.Fatalf("%s: %v are missing", p.Record(), legal)
			}
		}
	}
}

// plainSearch goes breadth first by the rules alone. It returns the length of the shortest win, and gives up at so
// many positions.
func plainSearch(p games.Position, most int) (search.Verdict, int) {
	seen := map[games.Essence]bool{}
	for queue := []games.Position{p}; len(queue) > 0; queue = queue[1:] {
		at := queue[0].(*guan.Position)
		switch {
		case at.Solved():
			return search.Win, len(at.History()) - len(p.History())
		case len(seen) > most:
			return search.Unknown, 0
		case seen[at.Essence()]:
			continue
		}
		seen[at.Essence()] = true
		for _, m := range at.Moves() {
			queue = append(queue, games.MustPlay(at, m))
		}
	}
	return search.Loss, 0
}

func TestVerdictsAgreeWithAPlainSearch(t *testing.T) {
	r, thinker, compared := rand.New(rand.NewPCG(2, 2)), New(), map[search.Verdict]int{}
	for i := range 150 {
		line := wander(variants[i%3/2], r)
		p := line[max(0, len(line)-1-r.IntN(12))]
		want, shortest := plainSearch(p, 300)
		if want == search.Unknown {
			continue
		}
		compared[want]++
		s := thinker.Solve(t.Context(), p, search.Query{Shortest: true})
		if s.Verdict != want || len(s.Line) != shortest || s.Optimal != (want == search.Win) {
			t.Fatalf("%s: %+v, want %s in %d", p.Record(), s, want, shortest)
		}
		if want == search.Win {
			mustWin(t, p, s.Line)
			mustWin(t, p, thinker.Solve(t.Context(), p, search.Query{}).Line)
		}
	}
	if compared[search.Win] < 20 || compared[search.Loss] < 20 {
		t.Errorf("too few were compared: %v", compared)
	}
}

func TestDealsAreWonByTheirLinesAndDependOnTheSeedAlone(t *testing.T) {
	used := New()
	for seed := range uint64(20) {
		o := variants[seed%2]
		p, s := used.Deal(t.Context(), o, search.AnyDeal, rand.New(rand.NewPCG(seed, 0)))
		mustWin(t, p, s.Line)
		again, _ := New().Deal(t.Context(), o, search.AnyDeal, rand.New(rand.NewPCG(seed, 0)))
		if again.Record() != p.Record() || p.Options() != o {
			t.Fatalf("seed %d deals %s and %s", seed, p.Record(), again.Record())
		}
	}
}

// Each hint comes from a thinker that knows nothing of the last one, and has no time to spare.
func TestHintsLeadToAWinAndNeverReturn(t *testing.T) {
	r, thinker, followed := rand.New(rand.NewPCG(3, 3)), New(), 0
	for i := range 12 {
		p, _ := thinker.Deal(t.Context(), variants[i%2], search.AnyDeal, r)
		for range i / 2 {
			moves := p.Moves()
			p = games.MustPlay(p, moves[r.IntN(len(moves))])
		}
		if thinker.Solve(t.Context(), p, search.Query{MaxNodes: dealNodes}).Verdict != search.Win {
			continue
		}
		followed++
		for seen := map[layout]bool{}; !p.(*guan.Position).Solved(); {
			thinker.Forget()
			l, hint := layoutOf(p.(*guan.Position)), thinker.Choose(t.Context(), p, search.Turn{})
			if hint == nil || seen[l] || len(seen) > 200 {
				t.Fatalf("hints lead to %s, and then to %v", p.Record(), hint)
			}
			seen[l], p = true, games.MustPlay(p, hint)
		}
	}
	if followed < 8 {
		t.Errorf("only %d games were followed", followed)
	}
}

func TestAStoppedSearchClaimsNothingAndGoesOn(t *testing.T) {
	p, whole := New().Deal(t.Context(), variants[0], search.AnyDeal, rand.New(rand.NewPCG(4, 4)))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	thinker := New()
	s := thinker.Solve(ended, p, search.Query{})
	dealt, _ := New().Deal(ended, variants[0], search.AnyDeal, rand.New(rand.NewPCG(4, 4)))
	if s.Verdict != search.Unknown || s.Nodes != 0 || dealt != nil || thinker.Choose(ended, p, search.Turn{}) != nil {
		t.Fatalf("after the context ended: %+v and %v", s, dealt)
	}
	calls, nodes := 0, uint64(0)
	for ; s.Verdict == search.Unknown; calls++ {
		s = thinker.Solve(t.Context(), p, search.Query{MaxNodes: 1})
		nodes += s.Nodes
	}
	if calls < 2 || nodes != whole.Nodes || !slices.Equal(s.Line, whole.Line) {
		t.Errorf("%d calls took %d nodes for %v; one took %d for %v", calls, nodes, s.Line, whole.Nodes, whole.Line)
	}
}

func TestMemoryIsBounded(t *testing.T) {
	var before, after runtime.MemStats
	classicTriplets()
	runtime.ReadMemStats(&before)
	thinker := New()
	for _, o := range variants {
		p, _ := thinker.Deal(t.Context(), o, search.AnyDeal, rand.New(rand.NewPCG(5, 5)))
		s := thinker.Solve(t.Context(), p, search.Query{Shortest: true})
		if !thinker.solver.full() || s.Verdict != search.Win || s.Optimal {
			t.Fatalf("the search for the shortest line should fill the memory, and keep the win: %+v", s)
		}
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > memory*11/10 {
		t.Errorf("%d bytes were allocated", used)
	}
}
