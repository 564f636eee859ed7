package zen

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/internal/vectors"
)

// A themed deal that is soon solved, and whose shortest line takes far longer.
const longDeal = "zen generals mixed 61,62,64 44,65,65 11,43,64 22,33,53 33,61,66 31,31,51 21,52,63 32,51,54 22,44,55 11,42,66 41,55"

func TestVectors(t *testing.T) {
	thinker := New(testMemory)
	for i, row := range vectors.Rows("zen-deals") {
		if testing.Short() && i%5 != 0 {
			continue
		}
		p := parse(t, row[0])
		fewest, err := strconv.Atoi(row[2])
		exact := err == nil
		s := thinker.Solve(t.Context(), p, search.Query{Shortest: exact})
		if string(s.Verdict) != row[1] || exact && (len(s.Line) != fewest || !s.Optimal) {
			t.Errorf("%s: got %+v, want %s", row[0], s, row[1:])
		}
		if s.Verdict == search.Win {
			checkLine(t, p, s)
		}
	}
}

// The reach of these deals proves nothing, and they have millions of layouts. That of some later layouts does.
func TestLossesThatNeedTraps(t *testing.T) {
	for _, record := range []string{
		"zen ten mixed 11,44,53 31,54,66 11,42,55 61,61,64 44,51,62 22,32,55 33,51,63 31,41,43 33,52,64 21,65,66 22,65",
		"zen ten mixed 21,32,44 42,53,66 33,65,65 44,51,63 11,61,64 55,55,62 31,41,43 31,64,66 11,52,54 22,51,61 22,33",
	} {
		if s := New(0).Solve(t.Context(), parse(t, record), search.Query{MaxNodes: 100_000}); s.Verdict != search.Loss {
			t.Errorf("%s: got %+v", record, s)
		}
	}
}

func TestSolvedLayoutNeedsNoMove(t *testing.T) {
	thinker := New(testMemory)
	p := parse(t, vectors.Rows("zen-deals")[0][0])
	p = play(p, thinker.Solve(t.Context(), p, search.Query{}).Line...)
	if s := thinker.Solve(t.Context(), p, search.Query{}); s.Verdict != search.Win || len(s.Line) != 0 || !s.Optimal {
		t.Errorf("got %+v", s)
	}
	if m := thinker.Choose(t.Context(), p, search.Turn{}); m != nil {
		t.Errorf("got the hint %s", m)
	}
}

func TestStoppedSearchGoesOnWhereItWas(t *testing.T) {
	p, thinker := parse(t, longDeal), New(testMemory)
	var progress atomic.Uint64
	var s search.Solution
	var nodes uint64
	for nodes < 100_000 {
		best := len(s.Line)
		s = thinker.Solve(t.Context(), p, search.Query{Shortest: true, MaxNodes: 100, Progress: &progress})
		nodes += s.Nodes
		if s.Optimal || s.Verdict == search.Loss || best > 0 && len(s.Line) > best {
			t.Fatalf("got %+v after a line of %d", s, best)
		}
	}
	checkLine(t, p, s)
	thinker.Forget()
	whole := thinker.Solve(t.Context(), p, search.Query{Shortest: true, MaxNodes: nodes})
	if !slices.Equal(s.Line, whole.Line) || whole.Nodes != nodes || progress.Load() != nodes {
		t.Errorf("in parts: %v, %d nodes, progress %d; whole: %+v", s.Line, nodes, progress.Load(), whole)
	}
}

func TestEndedContextStopsEverything(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, thinker := parse(t, longDeal), New(testMemory)
	if s := thinker.Solve(ctx, p, search.Query{}); s.Verdict != search.Unknown {
		t.Errorf("got %+v", s)
	}
	if m := thinker.Choose(ctx, p, search.Turn{Budget: time.Hour}); m != nil {
		t.Errorf("got the hint %s", m)
	}
	o := games.Options{Variant: "ten", Rules: "classic"}
	if deal, _ := thinker.Deal(ctx, o, search.AnyDeal, rand.New(rand.NewPCG(1, 1))); deal != nil {
		t.Errorf("got the deal %s", deal.Record())
	}
}

func TestShortestEndsWhenMemoryIsFull(t *testing.T) {
	if testing.Short() {
		t.Skip("fills the table")
	}
	const memory = 16 << 20
	p := parse(t, "zen generals classic 11,61,65 11,22,43 32,51,66 21,51,62 44,44,61 52,63,66 22,33,42 41,53,54 31,31,64 33,55,64 55,65")
	thinker := New(memory)
	s := thinker.Solve(t.Context(), p, search.Query{Shortest: true})
	checkLine(t, p, s)
	table := &thinker.solver.table
	used := int(unsafe.Sizeof(solver{})+maxTraps*unsafe.Sizeof(trap{})) +
		len(table.entries)*int(unsafe.Sizeof(*table.entries[0])) + len(table.slots)*int(unsafe.Sizeof(*table.slots[0]))
	if s.Optimal || used > memory {
		t.Errorf("optimal: %t, in %d bytes", s.Optimal, used)
	}
}

// A search that stops early, once a shuffle is sure to be of another grade, must pass over none of the right one.
func TestGradedDealIsTheFirstOfItsGrade(t *testing.T) {
	thinker, o := New(0), games.Options{Variant: "shanghai", Rules: "classic"}
	first := map[search.Difficulty]string{}
	for r := rand.New(rand.NewPCG(3, 0)); len(first) < 3; {
		p, s := thinker.Deal(t.Context(), o, search.AnyDeal, r)
		if d := thinker.Grade(o, len(s.Line)); first[d] == "" {
			first[d] = p.Record()
		}
	}
	for d, want := range first {
		if p, _ := thinker.Deal(t.Context(), o, d, rand.New(rand.NewPCG(3, 0))); p.Record() != want {
			t.Errorf("%s: got %s, want %s", d, p.Record(), want)
		}
	}
}

func TestDealDependsOnTheSeedAlone(t *testing.T) {
	used := New(1 << 30)
	for o, r := range everyGame {
		difficulties := []search.Difficulty{search.AnyDeal, search.EasyDeal, search.MediumDeal, search.HardDeal}
		if o.Variant != "ten" && (testing.Short() || o.Variant != "shanghai") {
			difficulties = difficulties[:1]
		}
		for _, d := range difficulties {
			seed := r.Uint64()
			p, s := New(0).Deal(t.Context(), o, d, rand.New(rand.NewPCG(seed, 0)))
			checkLine(t, p.(*zen.Position), s)
			if d != search.AnyDeal && used.Grade(o, len(s.Line)) != d || !s.Optimal {
				t.Errorf("%s: %+v is no par for a deal that is %q", p.Record(), s, d)
			}
			if testing.Short() && o.Rules != "classic" {
				continue
			}
			used.Solve(t.Context(), p, search.Query{MaxNodes: 1000})
			again, s2 := used.Deal(t.Context(), o, d, rand.New(rand.NewPCG(seed, 0)))
			if again.Record() != p.Record() || !slices.Equal(s.Line, s2.Line) {
				t.Errorf("seed %d gave %s %v, then %s %v", seed, p.Record(), s.Line, again.Record(), s2.Line)
			}
		}
	}
}

// followHints returns the number of hints that lead to the goal. No layout may come twice on the way.
func followHints(t *testing.T, p *zen.Position, budget time.Duration) int {
	t.Helper()
	thinker, seen := New(testMemory), map[string]bool{}
	for !p.Solved() {
		m := thinker.Choose(t.Context(), p, search.Turn{Level: search.Normal, Budget: budget})
		if m == nil || seen[spell(p.Groups())] {
			t.Fatalf("%s: the hint is %v, after %d others", p.Record(), m, len(seen))
		}
		seen[spell(p.Groups())], p = true, play(p, m)
	}
	return len(seen)
}

func TestHintsLeadToTheGoal(t *testing.T) {
	for o, r := range everyGame {
		if o.Variant != "ten" && (testing.Short() || o.Rules != "classic") {
			continue // each move takes a long search
		}
		p, s := New(0).Deal(t.Context(), o, search.AnyDeal, r)
		if n := followHints(t, p.(*zen.Position), time.Hour); n != len(s.Line) {
			t.Errorf("%s: %d hints, where %d moves do", p.Record(), n, len(s.Line))
		}
	}
}

// With no time, the first hints come from lines that are merely good.
func TestHurriedHintsLeadToTheGoal(t *testing.T) {
	if testing.Short() {
		t.Skip("each move takes a long search")
	}
	followHints(t, parse(t, longDeal), 0)
}

func TestHintAvoidsWhereTheGameHasBeen(t *testing.T) {
	thinker := New(testMemory)
	p := parse(t, longDeal)
	for _, m := range thinker.Solve(t.Context(), p, search.Query{}).Line[:10] {
		p = play(p, m)
		thinker.Forget()
		hint, ok := thinker.Choose(t.Context(), p, search.Turn{}).(zen.Move)
		if !ok {
			t.Fatalf("%s: no hint", p.Record())
		}
		back, err := play(p, hint).Play(zen.NewMove(
			zen.Gift{From: hint.A.From, Tiles: hint.B.Tiles}, zen.Gift{From: hint.B.From, Tiles: hint.A.Tiles}))
		if err != nil {
			continue // the hint mends a group, which can't be undone
		}
		thinker.Forget()
		if next := thinker.Choose(t.Context(), back, search.Turn{}); next == nil || next == games.Move(hint) {
			t.Errorf("%s: the hint is %v", back.Record(), next)
		}
		return
	}
	t.Fatal("no hint could be undone")
}

func TestLostLayoutHasNoHint(t *testing.T) {
	for _, row := range vectors.Rows("zen-deals") {
		if row[1] == "loss" && strings.HasPrefix(row[0], "zen ten classic") {
			if m := New(0).Choose(t.Context(), parse(t, row[0]), search.Turn{Budget: time.Hour}); m != nil {
				t.Errorf("%s: got the hint %s", row[0], m)
			}
		}
	}
}
