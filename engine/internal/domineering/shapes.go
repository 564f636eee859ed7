package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/memo"
)

// alive is the cells that have a neighbour. Nobody can use the others.
func (g *grid) alive(s cells) cells {
	p, u := g.pairs(s), g.uprights(s)
	return p.or(p.shl(1)).or(u).or(u.shl(g.width))
}

// edges counts the moves of both players. The work of valuing a region grows exponentially with it.
func (g *grid) edges(s cells) int { return g.pairs(s).count() + g.uprights(s).count() }

// region is the cells that are joined to the first cell of a set that is not empty. To save time it may
// add other whole regions, which is harmless: no move ever leads out of the result.
func (g *grid) region(s cells) cells {
	p, u := g.pairs(s), g.uprights(s)
	// By Euler's formula this is the number of regions, less that of the holes in them.
	if s.count()-p.count()-u.count()+p.and(u).and(u.shr(1)).count() <= 1 {
		return s
	}
	r := cells{s.lo & -s.lo, 0}
	if s.lo == 0 {
		r.hi = s.hi & -s.hi
	}
	for {
		// A carry runs to the right end of a run at once.
		next := r.or(p.plus(r.and(p)).xor(p)).or(r.shr(1).and(p))
		next = next.or(next.and(u).shl(g.width)).or(next.shr(g.width).and(u))
		if next == r {
			return r
		}
		r = next
	}
}

// shape is a key for a set of at most half the cells, which is not empty. Sets with the same key have the same
// moves. It is the bits, shifted down to the first. That would make the end of one row look joined to the start of
// the next, so a set that has both is not shifted, and its bits are inverted to tell it from all others.
func (g *grid) shape(s cells) memo.Key {
	if !s.and(s.shr(1)).without(g.notLastCol).empty() {
		return memo.Key{Lo: ^s.lo, Hi: ^s.hi}
	}
	if s.lo == 0 {
		s = cells{lo: s.hi}
	}
	n := uint(bits.TrailingZeros64(s.lo)) & 63
	return memo.Key{Lo: s.lo>>n | s.hi<<1<<(63-n), Hi: s.hi >> n}
}

// cornered moves a set that is not empty up and left as far as it goes.
func (g *grid) cornered(s cells) cells {
	col := uint(0)
	for !s.meets(g.columns[col]) {
		col++
	}
	return s.lowered(uint(g.spots[s.first()].row)*g.width + col)
}

// flipped turns the grid upside down.
func (g *grid) flipped(s cells) cells {
	for _, swap := range g.swaps {
		differ := s.xor(s.lowered(swap.distance)).and(swap.cells)
		s = s.xor(differ).xor(differ.raised(swap.distance))
	}
	return s
}

// rotated gives the grid half a turn.
func (g *grid) rotated(s cells) cells {
	return cells{bits.Reverse64(s.hi), bits.Reverse64(s.lo)}.lowered(128 - g.width*g.height)
}

// canonical is the same for sets that differ only by shifts and mirrors. The set must not be empty.
func (g *grid) canonical(s cells) cells {
	f := g.flipped(s)
	least := g.cornered(s)
	for _, t := range [...]cells{f, g.rotated(s), g.rotated(f)} {
		t = g.cornered(t)
		if t.hi < least.hi || t.hi == least.hi && t.lo < least.lo {
			least = t
		}
	}
	return least
}

// transposed is the set in the other view.
func (g *grid) transposed(s cells) (t cells) {
	for !s.empty() {
		var i int
		i, s = s.pop()
		t = t.or(cellAt(int(uint(g.spots[i].col)*g.height) + int(g.spots[i].row)))
	}
	return t
}
