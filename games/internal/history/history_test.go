package history

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"

	"boneyard/games"
)

type move int

func (m move) String() string { return strconv.Itoa(int(m)) }

func TestNoBranchChangesAnother(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	lists, want := []Moves{{}}, [][]games.Move{nil}
	for step := range 3000 {
		from := len(lists) - 1
		if r.IntN(8) == 0 {
			from = r.IntN(len(lists))
		}
		if n := r.IntN(len(want[from]) + 1); r.IntN(10) == 0 {
			lists, want = append(lists, lists[from].First(n)), append(want, want[from][:n])
		} else {
			lists, want = append(lists, lists[from].With(move(step))), append(want, append(slices.Clone(want[from]), move(step)))
		}
		_ = append(lists[from].All(), move(-1)) // nor does a caller who appends
	}
	for i, list := range lists {
		if !slices.Equal(list.All(), want[i]) {
			t.Fatalf("list %d is %v, want %v", i, list.All(), want[i])
		}
	}
}

func TestGoroutinesMayBranchAtOnce(t *testing.T) {
	var trunk Moves
	for length := range 50 {
		var branches [4]Moves
		var branching sync.WaitGroup
		for i := range branches {
			branching.Go(func() { branches[i] = trunk.With(move(i)) })
		}
		branching.Wait()
		for i, branch := range branches {
			if got := branch.All()[length]; got != move(i) {
				t.Fatalf("branch %d has the move %v", i, got)
			}
		}
		trunk = branches[length%len(branches)]
	}
}

func TestALongLineIsRarelyCopied(t *testing.T) {
	allocations := testing.AllocsPerRun(1, func() {
		var line Moves
		for range 10000 {
			line = line.With(move(1))
		}
	})
	if allocations > 100 {
		t.Errorf("10,000 moves took %v allocations", allocations)
	}
}
