package domineering

import (
	"math/rand/v2"
	"testing"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/games"
)

// Pieces are too large for the plain solver. So their values are checked against those that come from every move,
// with no tails, dominated moves or symmetries.
func TestLargePiecesAreValuedAsByEveryMove(t *testing.T) {
	r, w, widths := seeded(14), newWorker(t, usual), map[uint]int{}
	known := map[tile]cgt.Value{}
	var byEveryMove func(t tile) cgt.Value
	byEveryMove = func(t tile) cgt.Value {
		if v, ok := known[t]; ok {
			return v
		}
		var left, right cgt.Options
		for moves := t.uprights(); moves != 0; moves &= moves - 1 {
			left = w.With(left, byEveryMove(t.with(t.bits&^(moves&-moves*(1<<t.width+1)))))
		}
		for moves := t.pairs(); moves != 0; moves &= moves - 1 {
			right = w.With(right, byEveryMove(t.with(t.bits&^(moves&-moves*3))).Neg())
		}
		known[t] = w.Make(left, right)
		return known[t]
	}
	band := gridFor(games.Size{Rows: 3, Cols: 16})
	for i := range rounds(36) {
		b := randomBoardOn([]*grid{usual, band, usual}[i%3], r, 16+r.IntN(6))
		if i%3 == 2 {
			b = sprawl(r, 16+r.IntN(6))
		}
		if piece, ok := b.grid.tile(b.mover); ok {
			widths[piece.width]++
			if got, want := w.value(piece), byEveryMove(piece); !w.AtLeast(got, want) || !w.AtLeast(want, got) {
				t.Fatalf("misvalued:%v", b)
			}
		}
	}
	if len(widths) < 5 && !testing.Short() {
		t.Errorf("the cases do not reach enough widths of tile: %v", widths)
	}
}

// sprawl is one region of at least that many cells, which is too wide for a square tile and too tall for a wide one.
func sprawl(r *rand.Rand, size int) board {
	g := gridFor(games.Size{Rows: 7, Cols: 12})
	rows := 5 + r.IntN(3)
	cols := 9 + r.IntN(64/rows-8)
	row, col, s := 0, 0, cellAt(0)
	for row < rows-1 || col < cols-1 {
		if col == cols-1 || row < rows-1 && r.IntN(3) == 0 {
			row++
		} else {
			col++
		}
		s = s.or(cellAt(row*int(g.width) + col))
	}
	for s.count() < size {
		if c := cellAt(r.IntN(rows)*int(g.width) + r.IntN(cols)); g.alive(s.or(c)).meets(c) {
			s = s.or(c)
		}
	}
	return board{s, g.transposed(s), g}
}

func TestMirroredTilesAreOneRegion(t *testing.T) {
	r := seeded(15)
	for range rounds(200) {
		b := sprawl(r, 20)
		var first tile
		for i, image := range []cells{b.mover, b.grid.flipped(b.mover), b.mover.reversed().lowered(128 - b.grid.width*b.grid.height)} {
			piece, ok := b.grid.tile(image)
			piece, turned := piece.canonical()
			if i == 0 {
				first = piece
			}
			if !ok || turned || piece != first {
				t.Fatalf("image %d is %v, and not %v:%v", i, piece, first, b)
			}
		}
	}
}
