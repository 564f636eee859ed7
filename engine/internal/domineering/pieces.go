package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/cgt"
)

// piece is a part of a sliced board. Pieces are parted only between rows, never within a run of the flat
// player, so their sum is a lower bound for the upright one however they are chosen.
//
//	A A # B B             A A # B B
//	A A # B B    join     A A # B B     Joining C to A gives two moves back to the upright player.
//	C C # D D    ---->    A A # D D     The bound is tighter, and the flat player has still lost nothing.
type piece struct {
	cells
	value cgt.Value
	edges int
}

// limits is the most edges that a piece may have. Larger pieces give a tighter bound, and take longer to value.
type limits struct {
	// band is for a piece of three rows that takes in a lone row, and patch for any other.
	band, patch int
}

// bandGain is about the most that the upright player gains for each column where a lone row joins a strip.
const bandGain = 3 * cgt.One / 16

// pieces appends the regions of a cut. It improves on it with bands of three rows, since a lone row
// is a gift to the flat player.
func (a *appraiser) pieces(c *cut, g limits, into []piece) []piece {
	if a.width > maxWidth {
		return append(into, piece{value: cgt.Of(c.mean)})
	}
	// above[r] is the best mean of the rows before r, and heights[r] the height of the last band in it.
	above, heights := &a.scratch.above, &a.scratch.heights
	for r := 1; r <= c.height; r++ {
		above[r], heights[r] = above[r-1]+rowMean(c.row(r-1)), 1
		if r >= 2 && above[r-2]+c.line(r-2).two >= above[r] {
			above[r], heights[r] = above[r-2]+c.line(r-2).two, 2
		}
		if r >= 3 && c.bandMayHelp(r-3, max(c.mean-c.line(r).below, above[r])-above[r-3]) {
			if mean, ok := a.bandMean(c.and(a.rows(r-3, 3)), g); ok && above[r-3]+mean > above[r] {
				above[r], heights[r] = above[r-3]+mean, 3
			}
		}
	}
	for r := c.height; r > 0; {
		height := int(heights[r])
		r -= height
		top := uint(r) * a.width
		for left := c.and(a.rows(r, height)).lowered(top); !left.empty(); {
			p := cells{lo: a.firstRegion(left.lo)}
			if height == 3 {
				p = a.region(left)
			}
			into, left = append(into, piece{p.raised(top), a.regionValue(p), a.edges(p)}), left.without(p)
		}
	}
	return into
}

// bandMayHelp guesses whether the three rows from r on would have a mean above need.
// A wrong guess only loosens the bound or wastes time.
func (c *cut) bandMayHelp(r int, need cgt.Number) bool {
	upper, lower := bits.OnesCount32(c.row(r)&c.row(r+1)), bits.OnesCount32(c.row(r+1)&c.row(r+2))
	return upper > 0 && lower > 0 && need < max(
		rowMean(c.row(r))+c.line(r+1).two+bandGain*cgt.Number(upper),
		c.line(r).two+rowMean(c.row(r+2))+bandGain*cgt.Number(lower))
}

// bandMean is the mean of a band, or false if one of its regions is too large to value.
func (a *appraiser) bandMean(band cells, g limits) (mean cgt.Number, ok bool) {
	for !band.empty() {
		r := a.region(band)
		if a.edges(r) > g.band {
			return 0, false
		}
		mean, band = mean+a.regionValue(r).Mean, band.without(r)
	}
	return mean, true
}

// union is the piece that pieces i and j would make together, and what joining them adds to the mean.
type union struct {
	piece
	i, j int
	gain cgt.Number
}

// join merges pieces that touch for as long as the limits allow, the greatest gain first.
// A piece that went into another is left empty.
func (a *appraiser) join(pieces []piece, g limits) {
	var buffer [12]union
	unions := buffer[:0]
	for i := range pieces {
		unions = a.appendUnions(unions, pieces, i, i, g)
	}
	for len(unions) > 0 {
		best := &unions[0]
		for k := range unions {
			if unions[k].gain > best.gain {
				best = &unions[k]
			}
		}
		i, j, kept := best.i, best.j, 0
		pieces[i], pieces[j] = best.piece, piece{value: cgt.Of(0)}
		for k := range unions {
			if t := &unions[k]; t.i != i && t.i != j && t.j != i && t.j != j {
				unions[kept] = *t
				kept++
			}
		}
		unions = a.appendUnions(unions[:kept], pieces, i, len(pieces), g)
	}
}

// appendUnions appends the unions of piece i with those of the first n pieces that it touches.
func (a *appraiser) appendUnions(unions []union, pieces []piece, i, n int, g limits) []union {
	p := &pieces[i]
	near := p.shl(a.width).or(p.shr(a.width)).without(p.cells)
	for j := range pieces[:n] {
		q := &pieces[j]
		if near.and(q.cells).empty() {
			continue
		}
		both, edges := p.or(q.cells), p.edges+q.edges+near.and(q.cells).count()
		if edges > g.patch {
			lone := a.uprights(p.cells).empty() || a.uprights(q.cells).empty()
			if edges > g.band || !lone || !a.isBand(both) {
				continue
			}
		}
		// Of equal gains the smaller piece comes first, as it leaves more room to go on.
		v := a.regionValue(both)
		gain := v.Mean - p.value.Mean - q.value.Mean - cgt.Number(edges)*cgt.One/512
		unions = append(unions, union{piece{both, v, edges}, i, j, gain})
	}
	return unions
}

// isBand reports whether a set that is not empty lies within three rows.
func (g *grid) isBand(s cells) bool {
	return s.without(g.above[min(uint(g.spots[s.first()].row)+3, g.height)]).empty()
}
