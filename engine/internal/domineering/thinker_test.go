package domineering

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/internal/vectors"
)

// checkSolution also checks that a winning move leaves a lost position.
func checkSolution(t *testing.T, th *Thinker, record string, q search.Query, want search.Verdict) {
	t.Helper()
	p := parse(t, record)
	got := th.Solve(t.Context(), p, q)
	if got.Verdict != want || (got.Move != nil) != (want == search.Win) || got.Nodes == 0 {
		t.Fatalf("%s: got %+v, want %s", record, got, want)
	}
	if got.Move != nil && th.Solve(t.Context(), games.MustPlay(p, got.Move), q).Verdict != search.Loss {
		t.Errorf("%s: %s does not win", record, got.Move)
	}
}

func TestEmptyBoards(t *testing.T) {
	largest := 64
	if testing.Short() {
		largest = 42
	}
	th := New(64 << 20)
	for _, row := range vectors.Rows("domineering-boards") {
		if parse(t, row[0]).Board().Size().Area() <= largest {
			checkSolution(t, th, row[0], search.Query{NoBook: true}, search.Verdict(row[1]))
		}
	}
}

func TestPositions(t *testing.T) {
	for name, means := range map[string]struct{ memory, threads int }{
		"one thread": {64 << 20, 1}, "three threads": {64 << 20, 3}, "full tables": {0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			th := New(means.memory)
			for _, row := range vectors.Rows("domineering-positions") {
				if nodes, _ := strconv.Atoi(row[2]); !testing.Short() || nodes < 30_000 {
					checkSolution(t, th, row[0], search.Query{Threads: means.threads, NoBook: true}, search.Verdict(row[1]))
				}
			}
		})
	}
}

func TestBook(t *testing.T) {
	th, p := New(64<<20), parse(t, "domineering 8x8 V e6e7")
	if got := th.Solve(t.Context(), p, search.Query{}); got.Verdict != search.Win || got.Nodes != 1 {
		t.Errorf("the mirror image of a slow opening gave %+v", got)
	}
	if got := th.Solve(t.Context(), p, search.Query{NoBook: true, MaxNodes: 1000}); got.Verdict != search.Unknown {
		t.Errorf("with no book it gave %+v", got)
	}
	if testing.Short() {
		return
	}
	for record := range strings.Lines(bookFile) {
		checkSolution(t, th, record, search.Query{NoBook: true}, search.Loss)
	}
}

func TestHoles(t *testing.T) {
	r, th := seeded(4), New(64<<20)
	for range rounds(300) {
		b := randomBoard(r, 2+r.IntN(24))
		record, separator := "domineering 11x11 H", " holes="
		for i := range side * side {
			if b.mover.and(cellAt(i)).empty() {
				record, separator = record+separator+games.Cell{Row: i / side, Col: i % side}.String(), ","
			}
		}
		want := search.Loss
		if (plain{}).wins(b, 0) {
			want = search.Win
		}
		checkSolution(t, th, record, search.Query{}, want)
	}
}

func TestEndgamesOfEverySize(t *testing.T) {
	r, th := seeded(12), New(64<<20)
	for range rounds(400) {
		size := games.Size{Rows: 3 + r.IntN(side-2), Cols: 3 + r.IntN(side-2)}
		b := boardOf(parse(t, "domineering "+size.String()+" V"))
		for b.grid.alive(b.mover).count() > 32 && len(b.moves()) > 0 {
			moves := b.moves()
			b = b.play(normal(b, moves, r))
		}
		p := plain{}
		if v, m, _ := th.solve(t.Context(), b, search.Query{}, nil); v != verdictOf(p.countingWins(b)) || v == wins && p.countingWins(b.play(m)) {
			t.Fatalf("verdict %d and move %d, flat to move:%v", v, m, b)
		}
	}
}

const (
	quick   = "domineering 8x8 V g7g8 a5b5 b6b7 g5h5 b1b2"
	endless = "domineering 11x11 V"
)

func TestForgetRepeatsTheSearch(t *testing.T) {
	th, p := New(64<<20), parse(t, quick)
	first, again := th.Solve(t.Context(), p, search.Query{}), th.Solve(t.Context(), p, search.Query{})
	th.Forget()
	fresh := th.Solve(t.Context(), p, search.Query{})
	if again.Nodes >= first.Nodes || fresh.Nodes != first.Nodes || fresh.Move != first.Move {
		t.Errorf("first %+v, again %+v, after Forget %+v", first, again, fresh)
	}
}

func TestStopping(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, threads := range []int{1, 3} {
		th, p := New(64<<20), parse(t, endless)
		var progress atomic.Uint64
		got := th.Solve(t.Context(), p, search.Query{Threads: threads, MaxNodes: 10_000, Progress: &progress})
		if got.Verdict != search.Unknown || got.Nodes < 10_000 || got.Nodes > 15_000 || progress.Load() != got.Nodes {
			t.Errorf("a cap of 10,000 nodes gave %+v, and progress %d", got, progress.Load())
		}
		if got := th.Solve(ended, p, search.Query{Threads: threads}); got.Verdict != search.Unknown || got.Nodes > 5_000 {
			t.Errorf("an ended context gave %+v", got)
		}
	}
}

func TestInterruptedSearchesAddUp(t *testing.T) {
	p := parse(t, quick)
	want := New(64<<20).Solve(t.Context(), p, search.Query{})
	th := New(64 << 20)
	for tries := range 1000 {
		if got := th.Solve(t.Context(), p, search.Query{MaxNodes: want.Nodes / 8}); got.Verdict != search.Unknown {
			if got.Verdict != want.Verdict || tries == 0 {
				t.Errorf("got %s after %d interruptions, want %s", got.Verdict, tries, want.Verdict)
			}
			return
		}
	}
	t.Error("the search does not advance")
}

func TestMemoryIsBounded(t *testing.T) {
	const memory = 6 << 20
	th := New(memory)
	th.Solve(t.Context(), parse(t, "domineering 9x9 V"), search.Query{MaxNodes: uint64(rounds(1_000_000))})
	used := th.workers[0].bytes()
	for i := range th.table.shards {
		used += len(th.table.bucketsOf(uint64(i))) * bucketBytes
	}
	if used > memory {
		t.Errorf("the tables take %d bytes", used)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, record := range []string{"8x8 V", "7x9 V"} {
		b.Run(record, func(b *testing.B) {
			p := parse(b, "domineering "+record)
			for b.Loop() {
				New(170<<20).Solve(b.Context(), p, search.Query{NoBook: true})
			}
		})
	}
}

// The long boards are made without a record, whose limits are the business of the rules.
func TestLongBoards(t *testing.T) {
	th, r := New(64<<20), seeded(13)
	for size, flatWins := range map[games.Size][2]bool{ // if he starts, and if he doesn't
		{Rows: 128, Cols: 1}: {}, {Rows: 64, Cols: 2}: {}, {Rows: 42, Cols: 3}: {}, {Rows: 25, Cols: 5}: {},
		{Rows: 1, Cols: 26}: {true, true}, {Rows: 3, Cols: 26}: {true, true}, {Rows: 2, Cols: 13}: {false, true},
	} {
		empty := boardFrom(games.NewBoard(size))
		for i, b := range []board{empty, empty.pass()} {
			v, m, _ := th.solve(t.Context(), b, search.Query{}, nil)
			if v != verdictOf(flatWins[i] == (i == 0)) || v == wins && !b.pairs().meets(cellAt(int(m))) {
				t.Errorf("%s, starter %d: verdict %d and move %d", size, i, v, m)
			}
			if moves := b.moves(); len(moves) > 0 {
				deep, _ := expert(t.Context(), b, moves[:min(2, len(moves))], 0)
				if !slices.Contains(moves, deep) || !slices.Contains(moves, hard(b, moves, r)) {
					t.Errorf("%s: a level plays an illegal move", size)
				}
			}
		}
	}
}
