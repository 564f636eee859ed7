package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/cgt"
)

// piece is a part of a sliced board. Pieces are parted only between rows, never within a run of the flat
// player, so their sum is a lower bound for the upright one however they are chosen.
type piece struct {
	cells
	value cgt.Value
	edges int
}

// grain is the most edges that a piece may have. Larger pieces give a tighter bound, and take longer to value.
type grain struct {
	// band is for a piece of three rows that takes in a lone row, and patch for any other.
	band, patch int
}

// bandHope is about the most that the upright player gains for each column where a lone row joins a strip.
const bandHope = 3 * cgt.One / 16

// band is up to three rows from row r on.
func (c *cut) band(r, height int) cells {
	return cells{lo: (uint64(c.strip(r)) | uint64(c.row(r+2))<<(2*side)) & (1<<(side*height) - 1)}
}

// pieces appends the regions of a cut. It improves on it with bands of three rows, since a lone row
// is a gift to the flat player.
func (a *appraiser) pieces(c *cut, g grain, into []piece) []piece {
	// above[r] is the best mean of the rows before r, and heights[r] the height of the last band in it.
	var above [side + 1]cgt.Number
	var heights [side + 1]int
	for r := 1; r <= c.height; r++ {
		above[r], heights[r] = above[r-1]+rowMean(c.row(r-1)), 1
		if r >= 2 && above[r-2]+c.two[r-2] >= above[r] {
			above[r], heights[r] = above[r-2]+c.two[r-2], 2
		}
		if r >= 3 && c.promises(r-3, max(c.mean()-c.below[r], above[r])-above[r-3]) {
			if mean, ok := a.bandMean(c.band(r-3, 3), g); ok && above[r-3]+mean > above[r] {
				above[r], heights[r] = above[r-3]+mean, 3
			}
		}
	}
	for r := c.height; r > 0; {
		height := heights[r]
		r -= height
		for left := c.band(r, height); !left.empty(); {
			p := cells{lo: uint64(firstRegion(strip(left.lo)))}
			if height == 3 {
				p = left.region()
			}
			into, left = append(into, piece{fromRow(p.lo, r), a.regionValue(p), p.edges()}), left.without(p)
		}
	}
	return into
}

// promises guesses whether the three rows from r on would have a mean above need.
func (c *cut) promises(r int, need cgt.Number) bool {
	upper, lower := bits.OnesCount16(c.row(r)&c.row(r+1)), bits.OnesCount16(c.row(r+1)&c.row(r+2))
	return upper > 0 && lower > 0 && need < max(
		rowMean(c.row(r))+c.two[r+1]+bandHope*cgt.Number(upper),
		c.two[r]+rowMean(c.row(r+2))+bandHope*cgt.Number(lower))
}

func (a *appraiser) bandMean(band cells, g grain) (mean cgt.Number, ok bool) {
	for !band.empty() {
		r := band.region()
		if r.edges() > g.band {
			return 0, false
		}
		mean, band = mean+a.regionValue(r).Mean, band.without(r)
	}
	return mean, true
}

// joint is what pieces i and j would make together.
type joint struct {
	piece
	i, j int
	gain cgt.Number
}

// mend joins pieces that touch for as long as the grain allows, the greatest gain first.
// A piece that went into another is left empty.
func (a *appraiser) mend(pieces []piece, g grain) {
	var buffer [12]joint
	joints := buffer[:0]
	for i := range pieces {
		joints = a.appendJoints(joints, pieces, i, i, g)
	}
	for len(joints) > 0 {
		best := &joints[0]
		for k := range joints {
			if joints[k].gain > best.gain {
				best = &joints[k]
			}
		}
		i, j, kept := best.i, best.j, 0
		pieces[i], pieces[j] = best.piece, piece{value: cgt.Of(0)}
		for k := range joints {
			if t := &joints[k]; t.i != i && t.i != j && t.j != i && t.j != j {
				joints[kept] = *t
				kept++
			}
		}
		joints = a.appendJoints(joints[:kept], pieces, i, len(pieces), g)
	}
}

// appendJoints appends the joints of piece i with the first n pieces.
func (a *appraiser) appendJoints(joints []joint, pieces []piece, i, n int, g grain) []joint {
	p := &pieces[i]
	near := p.shl(side).or(p.shr(side)).without(p.cells)
	for j := range pieces[:n] {
		q := &pieces[j]
		if near.and(q.cells).empty() {
			continue
		}
		both, edges := p.or(q.cells), p.edges+q.edges+near.and(q.cells).count()
		if edges > g.patch {
			lone := p.uprights().empty() || q.uprights().empty()
			if edges > g.band || !lone || !both.cornered().shr(3*side).empty() {
				continue
			}
		}
		// Of equal gains the smaller piece comes first, as it leaves more room to go on.
		v := a.regionValue(both)
		gain := v.Mean - p.value.Mean - q.value.Mean - cgt.Number(edges)*cgt.One/512
		joints = append(joints, joint{piece{both, v, edges}, i, j, gain})
	}
	return joints
}
