package krot

import (
	"bytes"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

// resumed is a new thinker with the checkpoint of an old one.
func resumed(t *testing.T, old *Thinker, memory int, p games.Position) *Thinker {
	t.Helper()
	var file bytes.Buffer
	if err := old.Save(&file); err != nil {
		t.Fatal(err)
	}
	thinker := New(memory)
	if err := thinker.Restore(&file, p, search.Query{}); err != nil || file.Len() > 0 {
		t.Fatalf("%v, with %d bytes left", err, file.Len())
	}
	return thinker
}

func TestResumedSearchGoesOn(t *testing.T) {
	p := parse(t, middlegame[0])
	whole := New(testMemory).Solve(t.Context(), p, search.Query{Points: true})
	thinker, q := New(testMemory), search.Query{Points: true, MaxNodes: whole.Nodes / 5}
	for calls := 1; calls < 15; calls++ {
		thinker = resumed(t, thinker, testMemory, p)
		if s := thinker.Solve(t.Context(), p, q); s.Scored {
			if calls == 1 || s.Verdict != whole.Verdict || s.Points != whole.Points {
				t.Fatalf("got %+v in call %d, want %+v", s, calls, whole)
			}
			return
		}
	}
	t.Fatal("the search makes no headway")
}

func TestLessMemoryKeepsTheTopOfTheTree(t *testing.T) {
	p, thinker := parse(t, middlegame[0]), New(testMemory)
	whole := thinker.Solve(t.Context(), p, search.Query{})
	thinker.Forget()
	var gauge search.Gauge
	thinker.Solve(t.Context(), p, search.Query{MaxNodes: whole.Nodes * 3 / 4, Gauge: &gauge})
	before, size := gauge.Read(), thinker.tree.root.size()
	if before.Moves == 0 || before.Refuted+before.Answered == 0 {
		t.Fatalf("the gauge shows %+v", before)
	}
	if got := resumed(t, thinker, testMemory, p).tree.headway(thinker.board); got != before {
		t.Errorf("got %+v, want %+v", got, before)
	}
	for _, memory := range []int{0, size * 100} {
		small := resumed(t, thinker, memory, p)
		if got := small.tree.headway(small.board); got.Refuted != before.Refuted || small.tree.root.size() >= size {
			t.Errorf("in %d bytes: %+v in %d nodes, from %+v in %d", memory, got, small.tree.root.size(), before, size)
		}
		if s := small.Solve(t.Context(), p, search.Query{Threads: 2}); s.Verdict != whole.Verdict {
			t.Errorf("in %d bytes: got %+v, want %+v", memory, s, whole)
		}
	}
}
