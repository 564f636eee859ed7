package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/memo"
)

// cells is a set of cells, as the bits of a 128-bit word. A grid says which cell each bit is.
type cells struct{ lo, hi uint64 }

const evenBits = 0x5555555555555555

func cellAt(i int) cells { return cells{1 << uint(i), 1 << uint(i-64)} }

func (s cells) or(t cells) cells      { return cells{s.lo | t.lo, s.hi | t.hi} }
func (s cells) and(t cells) cells     { return cells{s.lo & t.lo, s.hi & t.hi} }
func (s cells) xor(t cells) cells     { return cells{s.lo ^ t.lo, s.hi ^ t.hi} }
func (s cells) without(t cells) cells { return cells{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cells) empty() bool           { return s.lo|s.hi == 0 }
func (s cells) meets(t cells) bool    { return s.lo&t.lo|s.hi&t.hi != 0 }
func (s cells) count() int            { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// shl and shr shift by 1 to 64 bits.
func (s cells) shl(n uint) cells {
	return cells{s.lo << 1 << ((n - 1) & 63), s.hi<<1<<((n-1)&63) | s.lo>>(-n&63)}
}

func (s cells) shr(n uint) cells {
	return cells{s.lo>>1>>((n-1)&63) | s.hi<<(-n&63), s.hi >> 1 >> ((n - 1) & 63)}
}

// raised and lowered shift by any number of bits, and take a little longer.
func (s cells) raised(n uint) cells {
	return cells{s.lo << n, s.hi<<n | s.lo>>(64-n) | s.lo<<(n-64)}
}

func (s cells) lowered(n uint) cells {
	return cells{s.lo>>n | s.hi<<(64-n) | s.hi>>(n-64), s.hi >> n}
}

func (s cells) plus(t cells) cells {
	lo, carry := bits.Add64(s.lo, t.lo, 0)
	return cells{lo, s.hi + t.hi + carry}
}

// first is the lowest bit of a set that is not empty.
func (s cells) first() uint {
	if s.lo != 0 {
		return uint(bits.TrailingZeros64(s.lo))
	}
	return 64 + uint(bits.TrailingZeros64(s.hi))
}

// last is the highest bit of a set that is not empty.
func (s cells) last() uint {
	if s.hi != 0 {
		return 127 - uint(bits.LeadingZeros64(s.hi))
	}
	return 63 - uint(bits.LeadingZeros64(s.lo))
}

func (s cells) reversed() cells { return cells{bits.Reverse64(s.hi), bits.Reverse64(s.lo)} }

// least is the set that is the smaller number. It does not branch, since the processor could not guess which way.
func (s cells) least(t cells) cells {
	_, borrow := bits.Sub64(t.lo, s.lo, 0)
	_, borrow = bits.Sub64(t.hi, s.hi, borrow)
	return cells{s.lo ^ (s.lo^t.lo)&-borrow, s.hi ^ (s.hi^t.hi)&-borrow}
}

// pop splits a set that is not empty into its first cell and the rest.
func (s cells) pop() (int, cells) {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo), cells{s.lo & (s.lo - 1), s.hi}
	}
	return 64 + bits.TrailingZeros64(s.hi), cells{0, s.hi & (s.hi - 1)}
}

func (s cells) key() memo.Key { return memo.Key{Lo: s.lo, Hi: s.hi} }
