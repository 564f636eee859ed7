package domineering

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

// flipped turns the grid upside down.
func (g *grid) flipped(s cells) cells {
	for _, swap := range g.swaps {
		differ := s.xor(s.lowered(swap.distance)).and(swap.cells)
		s = s.xor(differ).xor(differ.raised(swap.distance))
	}
	return s
}

// canonical is the same for sets that differ only by shifts and mirrors: the least of the four images, each moved
// up and left as far as it goes. The set is not empty, and left and right are its first and last columns.
func (g *grid) canonical(s cells, left, right uint) cells {
	top, bottom := g.extent(s)
	s = s.lowered(top*g.width + left)
	flipped := g.flipped(s).lowered((g.height - 1 - bottom + top) * g.width)
	beyond := 127 - (bottom-top)*g.width - (right - left)
	return s.least(flipped).least(s.reversed().lowered(beyond).least(flipped.reversed().lowered(beyond)))
}

// extent is the first and the last row of a set that is not empty.
func (g *grid) extent(s cells) (top, bottom uint) {
	return uint(g.spots[s.first()&127].row), uint(g.spots[s.last()&127].row)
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
