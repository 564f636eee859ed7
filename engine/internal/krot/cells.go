package krot

import (
	"math/bits"

	"boneyard/games"
)

// cell numbers the squares of a board row by row.
type cell uint8

// offBoard stands for every square beyond the edge. It is never free.
const offBoard cell = games.MaxCells

// cells is a set of cells.
type cells struct{ lo, hi uint64 }

// only is the set of c alone. It is empty for offBoard.
func only(c cell) cells { return singletons[c] }

var singletons = func() (sets [256]cells) {
	for i := range 64 {
		sets[i].lo, sets[64+i].hi = 1<<i, 1<<i
	}
	return sets
}()

func (s cells) or(t cells) cells      { return cells{s.lo | t.lo, s.hi | t.hi} }
func (s cells) and(t cells) cells     { return cells{s.lo & t.lo, s.hi & t.hi} }
func (s cells) without(t cells) cells { return cells{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cells) empty() bool           { return s.lo|s.hi == 0 }
func (s cells) has(c cell) bool       { return !s.and(only(c)).empty() }
func (s cells) count() int            { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first is the lowest cell, and rest is the others.
func (s cells) first() cell {
	if s.lo != 0 {
		return cell(bits.TrailingZeros64(s.lo))
	}
	return cell(64 + bits.TrailingZeros64(s.hi))
}

func (s cells) rest() cells {
	if s.lo != 0 {
		return cells{s.lo & (s.lo - 1), s.hi}
	}
	return cells{0, s.hi & (s.hi - 1)}
}

// up and down shift the set by 1 to 63 places.
func (s cells) up(n uint) cells   { return cells{s.lo << (n & 63), s.hi<<(n&63) | s.lo>>(-n&63)} }
func (s cells) down(n uint) cells { return cells{s.lo>>(n&63) | s.hi<<(-n&63), s.hi >> (n & 63)} }
