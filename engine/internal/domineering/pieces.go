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
}

// limits is the most edges that a joined piece may have. Larger pieces give a tighter bound, and take longer to value.
type limits struct {
	// band is for a piece of three rows, and patch for any other.
	band, patch int
}

// patch is a region of a strip or of a lone row, or several that have been joined.
type patch struct {
	cells
	edges int
	// top and bottom are the first and last row of its strips.
	top, bottom uint8
	// into is the index of the patch that has its cells now. That is its own, unless it is empty.
	into uint8
	// columns are those in which it has cells, and lastRow is its bottom row before any join.
	columns, lastRow row
}

// seam is where two patches touch. From the top, its bits have its worth and the indexes of the two.
type seam uint32

// pieces writes the regions of a cut into a buffer, joined again as far as the limits allow.
func (a *slicer) pieces(c *cut, l limits, buffer []piece) []piece {
	pieces := buffer[:0]
	if a.width > maxWidth {
		return append(pieces, piece{value: cgt.Of(c.mean)})
	}
	a.takeApart(c)
	a.join(l)
	for i := range a.patches {
		if s := a.patches[i].cells; !s.empty() {
			pieces = append(pieces, piece{s, a.lowerBound(s)})
		}
	}
	return pieces
}

// takeApart lists the patches of a cut and their seams. Joining two patches gives moves back to the upright player.
// Valuing each union would cost more than it gains, so a seam's worth is a guess: it counts those moves, and above
// all the cells that he could not use without them, for the size of the union.
func (a *slicer) takeApart(c *cut) {
	patches, seams := a.patches[:0], a.seams[:0]
	// The patches from above on are in the strip or lone row before this one. uselessAbove is its columns with one cell.
	above, uselessAbove := 0, row(0)
	for r := 0; r < c.height; r++ {
		first, top, left, useless := len(patches), r, strip(c.row(r)), c.row(r)
		if c.line(r).paired {
			left, useless = a.strip(c, r), c.row(r)^c.row(r+1)
			r++
		}
		for left != 0 {
			region := a.firstRegion(left)
			left &^= region
			firstRow, lastRow := row(region)&c.row(top), row(region>>(uint(r-top)*a.width&63))&c.row(r)
			edges := a.stripEdges(region)
			for i := above; i < first; i++ {
				if moves := patches[i].lastRow & firstRow; moves != 0 {
					n := bits.OnesCount32(moves)
					gained := bits.OnesCount32(moves&useless) + bits.OnesCount32(moves&uselessAbove)
					worth := seam(4*gained+n) << 8 / seam(patches[i].edges+edges+n+8)
					seams = append(seams, worth<<16|seam(i<<8|len(patches)))
				}
			}
			patches = append(patches, patch{
				cells: cells{lo: region}.raised(uint(top) * a.width), edges: edges,
				top: uint8(top), bottom: uint8(r), into: uint8(len(patches)),
				columns: firstRow | lastRow, lastRow: lastRow,
			})
		}
		above, uselessAbove = first, useless
	}
	a.patches, a.seams = patches, seams
}

// join merges the patches along their seams, the worthiest first, wherever the limits allow.
func (a *slicer) join(l limits) {
	patches, seams := a.patches, a.seams
	// This insertion sort has no branch that the processor could guess wrongly.
	for i, s := range seams {
		for k := range seams[:i] {
			seams[k], s = max(seams[k], s), min(seams[k], s)
		}
		seams[i] = s
	}
	for _, s := range seams {
		into, from := patches[uint8(s>>8)].into, patches[uint8(s)].into
		if into == from {
			continue
		}
		p, q := &patches[into], &patches[from]
		edges := p.edges + q.edges + p.shr(a.width).and(q.cells).or(q.shr(a.width).and(p.cells)).count()
		top, bottom, columns := min(p.top, q.top), max(p.bottom, q.bottom), p.columns|q.columns
		if edges > l.patch && (edges > l.band || bottom-top > 2) || tileWidth(uint(bottom-top+1), uint64(columns)) == 0 {
			continue
		}
		p.cells, p.edges, p.top, p.bottom, p.columns, q.cells = p.or(q.cells), edges, top, bottom, columns, cells{}
		for i := range patches {
			to := uint32(patches[i].into)
			if to == uint32(from) {
				to = uint32(into)
			}
			patches[i].into = uint8(to)
		}
	}
}
