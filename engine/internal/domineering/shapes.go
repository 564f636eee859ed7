package domineering

import "math/bits"

// alive is the cells that have a neighbour. Nobody can use the others.
func (s cells) alive() cells {
	p, u := s.pairs(), s.uprights()
	return p.or(p.shl(1)).or(u).or(u.shl(side))
}

// edges counts the moves of both players. The work of valuing a region grows exponentially with it.
func (s cells) edges() int { return s.pairs().count() + s.uprights().count() }

// region is the cells that are joined to the first cell of a set that is not empty. To save time it may
// add other whole regions, which is harmless: no move ever leads out of the result.
func (s cells) region() cells {
	p := s.pairs()
	// By Euler's formula this is the number of regions, less that of the holes in them.
	if s.count()-p.count()-s.uprights().count()+p.uprights().count() <= 1 {
		return s
	}
	r := cells{s.lo & -s.lo, 0}
	if s.lo == 0 {
		r.hi = s.hi & -s.hi
	}
	for {
		// A carry runs to the right end of a run at once.
		carried := p.plus(r.and(p))
		next := r.or(cells{carried.lo ^ p.lo, carried.hi ^ p.hi}).or(r.shr(1).and(p))
		next = next.or(next.shl(side).or(next.shr(side)).and(s))
		if next == r {
			return r
		}
		r = next
	}
}

// cornered moves a set that is not empty up and left as far as it goes.
func (s cells) cornered() cells {
	const five = 1<<(5*side) - 1
	for s.lo&five == 0 {
		s = s.shr(5 * side)
	}
	columns := (s.lo|s.shr(5*side).lo)&five | s.hi>>(10*side-64)
	columns |= columns >> (3 * side)
	n := uint(bits.TrailingZeros64(s.lo)/side*side+bits.TrailingZeros64(columns|columns>>side|columns>>(2*side))) & 63
	return cells{s.lo>>n | s.hi<<1<<(63-n), s.hi >> n}
}

// flipped turns the set upside down, with its last row on top.
func (s cells) flipped() (f cells) {
	for ; !s.empty(); s = s.shr(side) {
		f = f.shl(side)
		f.lo |= s.lo & fullRow
	}
	return f
}

// rotated gives the set half a turn.
func (s cells) rotated() cells {
	return cells{bits.Reverse64(s.hi), bits.Reverse64(s.lo)}.shr(128 - side*side)
}

// canonical is the same for sets that differ only by shifts and mirrors. The set must not be empty.
func (s cells) canonical() cells {
	s = s.cornered()
	r := s.rotated().cornered()
	for _, t := range [...]cells{r, s.flipped(), r.flipped()} {
		if t.hi < s.hi || t.hi == s.hi && t.lo < s.lo {
			s = t
		}
	}
	return s
}

func (s cells) transposed() (t cells) {
	for !s.empty() {
		var i int
		i, s = s.pop()
		t = t.or(cellAt(i%side*side + i/side))
	}
	return t
}
