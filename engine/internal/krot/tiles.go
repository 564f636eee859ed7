package krot

import (
	"math/bits"

	"boneyard/games"
	rules "boneyard/games/krot"
)

const numbers = 7

// tiles is a set of tiles, as a symmetric matrix: byte a has bit b set for the tile a-b. So a byte is a suit,
// and lists the numbers that its tiles lead to.
type tiles uint64

func tile(a, b games.Pips) tiles { return 1<<((a*8+b)&63) | 1<<((b*8+a)&63) }

// suit is all the tiles that bear n.
func suit(n games.Pips) tiles { return 0x7f<<(n*8&63) | 0x01010101010101<<(n&63) }

func tilesOf(h rules.Hand) (set tiles) {
	for _, t := range h.Tiles() {
		set |= tile(t.High(), t.Low())
	}
	return set
}

// partners is the numbers that share a tile with n.
func (t tiles) partners(n games.Pips) pipSet { return pipSet(t >> (n * 8 & 63)) }

// holding counts the tiles that bear n.
func (t tiles) holding(n games.Pips) int { return t.partners(n).count() }

func (t tiles) count() int {
	const doubles = 0x40201008040201
	return (bits.OnesCount64(uint64(t)) + bits.OnesCount64(uint64(t&doubles))) / 2
}

// pipSet is a set of numbers.
type pipSet uint8

func (s pipSet) first() games.Pips     { return games.Pips(bits.TrailingZeros8(uint8(s))) }
func (s pipSet) rest() pipSet          { return s & (s - 1) }
func (s pipSet) has(n games.Pips) bool { return s>>(n&7)&1 != 0 }

// numbers is the numbers that the tiles bear.
func (t tiles) numbers() pipSet {
	t |= t >> 32
	t |= t >> 16
	return pipSet(t | t>>8)
}

// singles is the numbers that just one tile bears.
func (t tiles) singles() pipSet {
	once, twice := t|t>>32, t&(t>>32)
	once, twice = once|once>>16, twice|twice>>16|once&(once>>16)
	once, twice = once|once>>8, twice|twice>>8|once&(once>>8)
	return pipSet(once &^ twice)
}
func (s pipSet) count() int { return bits.OnesCount8(uint8(s)) }
