package domineering

import (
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
	for i := range rounds(24) {
		b := randomBoardOn([]*grid{usual, band}[i%2], r, 16+r.IntN(6))
		if piece, ok := b.grid.tile(b.mover); ok {
			widths[piece.width]++
			if got, want := w.value(piece), byEveryMove(piece); !w.AtLeast(got, want) || !w.AtLeast(want, got) {
				t.Fatalf("misvalued:%v", b)
			}
		}
	}
	if len(widths) != 2 && !testing.Short() {
		t.Errorf("the cases do not reach both kinds of tile: %v", widths)
	}
}
