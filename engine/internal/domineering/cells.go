package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/memo"
)

// side is the length of a row in a set of cells, whatever the size of the board.
const side = 11

// cells is a set of cells: bit side*row+col of a 128-bit word.
type cells struct{ lo, hi uint64 }

// row is one row of a set of cells.
type row = uint16

const fullRow = 1<<side - 1

var (
	notLastCol = everyRow(fullRow >> 1)
	evenBits   = cells{0x5555555555555555, 0x5555555555555555}
)

func everyRow(r row) (s cells) {
	for i := range side {
		s = s.or(fromRow(uint64(r), i))
	}
	return s
}

// fromRow places up to five rows, packed in one word, so that the first is row i.
func fromRow(rows uint64, i int) cells {
	n := uint(side * i)
	return cells{rows << n, rows<<(n-64) | rows>>(64-n)}
}

func cellAt(i int) cells { return cells{1 << uint(i), 1 << uint(i-64)} }

func (s cells) or(t cells) cells      { return cells{s.lo | t.lo, s.hi | t.hi} }
func (s cells) and(t cells) cells     { return cells{s.lo & t.lo, s.hi & t.hi} }
func (s cells) without(t cells) cells { return cells{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cells) empty() bool           { return s.lo|s.hi == 0 }
func (s cells) count() int            { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// shl and shr shift by 1 to 63 bits.
func (s cells) shl(n uint) cells { return cells{s.lo << (n & 63), s.hi<<(n&63) | s.lo>>(-n&63)} }
func (s cells) shr(n uint) cells { return cells{s.lo>>(n&63) | s.hi<<(-n&63), s.hi >> (n & 63)} }

func (s cells) plus(t cells) cells {
	lo, carry := bits.Add64(s.lo, t.lo, 0)
	return cells{lo, s.hi + t.hi + carry}
}

// pop splits a set that is not empty into its first cell and the rest.
func (s cells) pop() (int, cells) {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo), cells{s.lo & (s.lo - 1), s.hi}
	}
	return 64 + bits.TrailingZeros64(s.hi), cells{0, s.hi & (s.hi - 1)}
}

// pairs is the cells whose right neighbour is in the set too.
func (s cells) pairs() cells { return s.and(s.shr(1)).and(notLastCol) }

// uprights is the cells whose neighbour below is in the set too.
func (s cells) uprights() cells { return s.and(s.shr(side)) }

// sheltered is the cells with no neighbour above or below, which are the flat player's safe cells.
func (s cells) sheltered() cells { return s.without(s.shl(side).or(s.shr(side))) }

// packed is the most flat dominoes that fit in the set: every other pair of each run, from its left end.
// Those are the even bits of a run that starts on an even bit, and the odd bits of the others. Adding a run's
// first bit to it carries through the run and clears it, which is how the two sorts are told apart.
func (s cells) packed() int {
	pairs := s.pairs()
	evenStarts := pairs.without(pairs.shl(1)).and(evenBits)
	oddRuns := pairs.and(pairs.plus(evenStarts))
	return pairs.without(oddRuns).and(evenBits).or(oddRuns.without(evenBits)).count()
}

func (s cells) key() memo.Key { return memo.Key{Lo: s.lo, Hi: s.hi} }
