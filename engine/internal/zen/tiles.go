package zen

import (
	"iter"
	"math/bits"

	"boneyard/games"
	"boneyard/games/zen"
)

// tile numbers the 21 kinds of tile from 1.
type tile uint8

// A pair is kept as a triplet with a blank, so that every move is a swap of one tile for another. Exchanging two
// tiles leaves the same two groups as swapping the third ones, where the third of a pair is its blank.
const blank tile = 0

// tileKinds counts the blank too.
const tileKinds = 22

func tileOf(t games.Tile) tile { return tile(t.High()*(t.High()-1)/2 + t.Low()) }

func tilesOf(g zen.Group) (tiles [3]tile) {
	for i, t := range g.Tiles() {
		tiles[i] = tileOf(t)
	}
	return tiles
}

// bag counts tiles, in three bits for each kind. Blanks are not counted.
type bag uint64

// bagGuards is the top bit of every count. holds sets them all and subtracts: a count that is too small clears its bit.
const bagGuards bag = 0o444444444444444444444

// fullSet is all 32 tiles.
var fullSet = bagOf(zen.Ten.Tiles())

func bagOf(tiles []games.Tile) bag {
	var b bag
	for _, t := range tiles {
		b += 1 << (3 * (tileOf(t) - 1))
	}
	return b
}

// holds reports whether b has all of part. No count may exceed 3 in b, or 4 in part.
func (b bag) holds(part bag) bool { return ((b|bagGuards)-part)&bagGuards == bagGuards }

func (b bag) has(t tile) bool { return t != blank && b>>(3*(t-1))&7 != 0 }

// group numbers the valid groups of a rule set from 1, and after them the invalid groups of one puzzle.
type group uint8

const noGroup group = 0

// groupSpace has room for the 214 valid groups of the larger rule set, and for a deal of invalid ones.
const groupSpace = 256

// groupSet is a set of groups.
type groupSet [groupSpace / 64]uint64

func (s *groupSet) add(g group)      { s[g/64] |= 1 << (g % 64) }
func (s *groupSet) remove(g group)   { s[g/64] &^= 1 << (g % 64) }
func (s *groupSet) has(g group) bool { return s[g/64]>>(g%64)&1 != 0 }
func (s *groupSet) empty() bool      { return s[0]|s[1]|s[2]|s[3] == 0 }

func (s *groupSet) len() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

// merge adds the groups of t.
func (s *groupSet) merge(t *groupSet) {
	s[0], s[1], s[2], s[3] = s[0]|t[0], s[1]|t[1], s[2]|t[2], s[3]|t[3]
}

// keep removes the groups that are not in t.
func (s *groupSet) keep(t *groupSet) {
	s[0], s[1], s[2], s[3] = s[0]&t[0], s[1]&t[1], s[2]&t[2], s[3]&t[3]
}

// drop removes the groups that are in t.
func (s *groupSet) drop(t *groupSet) {
	s[0], s[1], s[2], s[3] = s[0]&^t[0], s[1]&^t[1], s[2]&^t[2], s[3]&^t[3]
}

func (s *groupSet) all() iter.Seq[group] {
	return func(yield func(group) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(group(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
