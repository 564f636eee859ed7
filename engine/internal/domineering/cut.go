package domineering

import "boneyard/engine/internal/domineering/cgt"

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
	// rows has two empty rows before the first, and at least two after the last.
	rows   [16]row
	height int
	// two[r] is the mean of rows r and r+1, and below[r] that of the best cut of the rows from r on.
	two, below [side + 2]cgt.Number
	// paired has bit r set if rows r and r+1 are a strip of the best cut. It is set by pair.
	paired uint
}

// strip is two rows, laid out as in cells.
type strip = uint32

func (c *cut) row(r int) row     { return c.rows[(r+2)&15] }
func (c *cut) strip(r int) strip { return strip(c.row(r)) | strip(c.row(r+1))<<side }

// mean is the upright player's mean in the best cut.
func (c *cut) mean() cgt.Number { return c.below[0] }

// slice finds the cut with the best mean.
func (a *appraiser) slice(s cells, c *cut) {
	c.rows = [len(c.rows)]row{}
	n := 0
	for ; !s.empty(); n, s = n+1, s.shr(side) {
		c.rows[n+2] = row(s.lo) & fullRow
	}
	c.height, c.below[n], c.below[n+1] = n, 0, 0
	for r := n - 1; r >= 0; r-- {
		c.two[r] = a.stripMean(c.strip(r))
		c.below[r] = max(c.below[r+1]+rowMean(c.row(r)), c.below[r+2]+c.two[r])
	}
}

// pair works out which rows are strips in the best cut.
func (c *cut) pair() {
	c.paired = 0
	for r := 0; r < c.height; r++ {
		if c.below[r] == c.below[r+2]+c.two[r] {
			c.paired |= 1 << r
			r++
		}
	}
}

// gain is how the mean of a paired cut changes when cells of row r are taken.
func (a *appraiser) gain(c *cut, r int, taken row) cgt.Number {
	switch {
	case c.paired>>r&1 != 0:
		return a.stripMean(c.strip(r)&^strip(taken)) - c.two[r]
	case c.paired<<1>>r&1 != 0:
		return a.stripMean(c.strip(r-1)&^(strip(taken)<<side)) - c.two[r-1]
	}
	return rowMean(c.row(r)&^taken) - rowMean(c.row(r))
}

var rowPlaces = func() (places [fullRow + 1]uint8) {
	for r := range places {
		places[r] = uint8(cells{lo: uint64(r)}.packed())
	}
	return places
}()

// rowMean is the value of a lone row, all of whose places are the flat player's.
func rowMean(r row) cgt.Number { return -cgt.Number(rowPlaces[r&fullRow]) * cgt.One }

const stripBits = 14

// knownStrip is an entry of the cache of strips. The zero entry is true of the empty strip.
type knownStrip struct {
	strip strip
	mean  cgt.Number
}

func (a *appraiser) stripMean(s strip) cgt.Number {
	known := &a.strips[s*0x9e3779b1>>(32-stripBits)]
	if known.strip != s {
		a.learnStrip(known, s)
	}
	return known.mean
}

func (a *appraiser) learnStrip(known *knownStrip, s strip) {
	var mean cgt.Number
	for left := s; left != 0; {
		r := firstRegion(left)
		mean, left = mean+a.regionValue(cells{lo: uint64(r)}).Mean, left&^r
	}
	*known = knownStrip{s, mean}
}

// firstRegion is the leftmost region of a strip. It ends at the first column that no flat move joins to the next.
func firstRegion(s strip) strip {
	joined := s & (s >> 1)
	joined = (joined | joined>>side) & (fullRow >> 1)
	columns := (s | s>>side) & fullRow
	span := (joined + columns&-columns) ^ joined
	return s & (span | span<<side)
}
