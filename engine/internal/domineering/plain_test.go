package domineering

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/games"
	"boneyard/games/all"
	rules "boneyard/games/domineering"
)

// plain is the slow and obvious solver that the real one is tested against. It tries every move.
type plain map[plainKey]bool

type plainKey struct {
	board
	spare cgt.Number
}

func (p plain) wins(b board, spare cgt.Number) bool {
	key := plainKey{b, spare}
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
	key := plainKey{board: b}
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
	spare := cgt.Number(b.grid.turned.packed(b.waiter)-b.grid.packed(b.mover)) * cgt.One
	for p.wins(b, spare) {
		spare -= step
	}
	for !p.wins(b, spare) {
		spare += step
	}
	return spare - step*cgt.Number(r.IntN(2))
}

var usual = gridFor(games.Size{Rows: side, Cols: side})

// someGrids are views of the usual boards, and of long ones up to the limits of the notation.
var someGrids = func() (grids []*grid) {
	for _, size := range [][2]int{{15, 8}, {6, 21}, {4, 26}, {32, 4}, {42, 3}, {64, 2}, {128, 1}, {70, 1}} {
		g := gridFor(games.Size{Rows: size[0], Cols: size[1]})
		grids = append(grids, usual, usual, g, g.turned)
	}
	return grids
}()

// randomBoard grows about that many cells from a few seeds, anywhere on the usual grid.
func randomBoard(r *rand.Rand, size int) board { return randomBoardOn(usual, r, size) }

func randomBoardOn(g *grid, r *rand.Rand, size int) board {
	area := int(g.width * g.height)
	s := cellAt(r.IntN(area))
	for s.count() < min(size, area) {
		c := cellAt(r.IntN(area))
		if g.alive(s.or(c)).meets(c) || r.IntN(200) == 0 {
			s = s.or(c)
		}
	}
	return board{s, g.transposed(s), g}
}

// String draws the mover's view.
func (b board) String() string {
	var text strings.Builder
	for i := range b.grid.width * b.grid.height {
		if i%b.grid.width == 0 {
			text.WriteByte('\n')
		}
		text.WriteByte("#."[b.mover.and(cellAt(int(i))).count()])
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
func newWorker(t *testing.T, g *grid) *worker {
	t.Helper()
	w := New(1<<30).team(1, g)[0]
	w.adapt()
	w.job = &job{ctx: t.Context()}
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
