package domineering

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/engine/internal/search"
	"boneyard/games/all"
	rules "boneyard/games/domineering"
)

// plain is the slow and obvious solver that the real one is tested against. It tries every move.
type plain map[plainKey]bool

type plainKey struct {
	mover cells
	spare cgt.Number
}

func (p plain) wins(b board, spare cgt.Number) bool {
	key := plainKey{b.mover, spare}
	win, known := p[key]
	if known {
		return win
	}
	for _, m := range b.moves() {
		win = win || !p.wins(b.play(m), -spare)
	}
	if left, ok := spare.Spend(); ok {
		win = win || !p.wins(b.pass(), -left)
	}
	p[key] = win
	return win
}

// countingWins is a second reference, for larger boards. It also applies the counting rule of the game.
func (p plain) countingWins(b board) bool {
	if e := b.evaluate(); e == won || e == -won {
		return e == won
	}
	key := plainKey{mover: b.mover}
	if win, known := p[key]; known {
		return win
	}
	moves := b.moves()
	slices.SortFunc(moves, func(l, m move) int { return int(b.play(l).evaluate() - b.play(m).evaluate()) })
	p[key] = slices.ContainsFunc(moves, func(m move) bool { return !p.countingWins(b.play(m)) })
	return p[key]
}

// closeSpare is a number that brings a board to within a quarter of a move of changing hands,
// where a bound that is only slightly wrong gives the wrong verdict.
func (p plain) closeSpare(b board, r *rand.Rand) cgt.Number {
	const step = cgt.One / 4
	spare := cgt.Number(b.waiter.packed()-b.mover.packed()) * cgt.One
	for p.wins(b, spare) {
		spare -= step
	}
	for !p.wins(b, spare) {
		spare += step
	}
	return spare - step*cgt.Number(r.IntN(2))
}

// randomBoard grows about that many cells from a few seeds, anywhere on the largest board.
func randomBoard(r *rand.Rand, size int) board {
	s := cellAt(r.IntN(side * side))
	for s.count() < size {
		c := cellAt(r.IntN(side * side))
		if !s.or(c).alive().and(c).empty() || r.IntN(200) == 0 {
			s = s.or(c)
		}
	}
	return board{s, s.transposed()}
}

func (s cells) String() string {
	var text strings.Builder
	for i := range side * side {
		if i%side == 0 {
			text.WriteByte('\n')
		}
		text.WriteByte("#."[s.and(cellAt(i)).count()])
	}
	return text.String()
}

// rounds is how many random cases a property gets.
func rounds(n int) int {
	if testing.Short() {
		return n / 20
	}
	return n
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

// newWorker has a job that never stops.
func newWorker(t *testing.T) *worker {
	t.Helper()
	w := New(1 << 30).team(1)[0]
	w.job = newJob(t.Context(), search.Query{})
	return w
}

func parse(tb testing.TB, record string) *rules.Position {
	tb.Helper()
	p, err := all.Parse(record)
	if err != nil {
		tb.Fatal(err)
	}
	return p.(*rules.Position)
}
