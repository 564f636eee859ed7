package domineering

import (
	"math/bits"
	"slices"

	"boneyard/engine/internal/domineering/cgt"
)

// cut slices a set of cells between its rows, into strips of two rows and lone rows.
//
//	. a . .     a strip
//	. b . .
//	-------     The slice forbids the upright move bc. No flat move crosses it.
//	. c . .     a lone row
//
// Slicing takes moves from the upright player alone, so he wins the real game if he wins the sliced one.
// That one is a sum of small regions, whose values are known exactly.
type cut struct {
	cells
	// lines has a line for each row of the grid, and a margin of empty ones before and after.
	lines []line
	// height is the rows up to the last that has a cell. It is zero in a grid that is too wide for strips.
	height int
	// mean is the upright player's mean in the best cut.
	mean cgt.Number
}

const margin = 2

// line is a row of a cut.
type line struct {
	row row
	// two is the mean of this row and the next, and below that of the best cut of the rows from this one on.
	two, below cgt.Number
	// paired is set if this row and the next are a strip of the best cut.
	paired bool
}

// row is one row of a set of cells, and strip is two, laid out as in the grid.
type (
	row   = uint32
	strip = uint64
)

// maxWidth is the width of the widest grid whose rows are paired. In a wider one every row is lone.
const maxWidth = 26

func (c *cut) line(r int) *line { return &c.lines[r+margin] }
func (c *cut) row(r int) row    { return c.lines[r+margin].row }

func (a *slicer) strip(c *cut, r int) strip {
	return strip(c.row(r)) | strip(c.row(r+1))<<(a.width&63)
}

// slice finds the cut with the best mean.
func (a *slicer) slice(s cells, c *cut) {
	n := int(a.height) + 2*margin
	c.cells, c.lines, c.height = s, slices.Grow(c.lines[:0], n)[:n], 0
	clear(c.lines)
	if a.width > maxWidth {
		c.mean = -cgt.Number(a.packed(s)) * cgt.One
		return
	}
	lines, height := c.lines[margin:], 0
	for full := a.above[1].lo; !s.empty(); height, s = height+1, s.shr(a.width) {
		lines[height].row = row(s.lo & full)
	}
	var next, afterNext cgt.Number
	for r := height - 1; r >= 0; r-- {
		l := &lines[r]
		l.two = a.stripMean(strip(l.row) | strip(lines[r+1].row)<<(a.width&63))
		l.below = max(next+rowMean(l.row), afterNext+l.two)
		next, afterNext = l.below, next
	}
	c.height, c.mean = height, next
	free := true
	for r := range height - 1 {
		lines[r].paired = free && lines[r].below == lines[r+2].below+lines[r].two
		free = !lines[r].paired
	}
}

// gain is how the mean of a cut changes when cells of row r are taken.
func (a *slicer) gain(c *cut, r int, taken row) cgt.Number {
	switch {
	case c.line(r).paired:
		return a.stripMean(a.strip(c, r)&^strip(taken)) - c.line(r).two
	case c.line(r - 1).paired:
		return a.stripMean(a.strip(c, r-1)&^(strip(taken)<<(a.width&63))) - c.line(r-1).two
	}
	return rowMean(c.row(r)&^taken) - rowMean(c.row(r))
}

// rowMean is the value of a lone row, all of whose places are the flat player's. It counts as grid.packed does.
func rowMean(r row) cgt.Number {
	const even = evenBits >> 32
	pairs := r & (r >> 1)
	oddRuns := pairs & (pairs + pairs&^(pairs<<1)&even)
	return -cgt.Number(bits.OnesCount32(pairs&(oddRuns^even))) * cgt.One
}

// firstRegion is the leftmost region of a strip. It ends at the first column that no flat move joins to the next.
func (g *grid) firstRegion(s strip) strip {
	width, full := g.width&63, g.above[1].lo
	joined := s & (s >> 1)
	joined = (joined | joined>>width) & (full >> 1)
	columns := (s | s>>width) & full
	span := (joined + columns&-columns) ^ joined
	return s & (span | span<<width)
}

// stripEdges is edges for a strip.
func (g *grid) stripEdges(s strip) int {
	return bits.OnesCount64(s&(s>>1)&g.notLastCol.lo) + bits.OnesCount64(s&(s>>(g.width&63)))
}
