package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/memo"
)

// tile is a set of cells that is small enough for one word: 8 rows of 8, 4 rows of 16, or a shape between those,
// such as 7 rows of 9. Valuing regions is much of the solver's work, and is done on tiles, whose images are quick
// to find and small to keep.
type tile struct {
	bits    uint64
	width   uint
	lastCol uint64
}

// Most tiles are square or wide. Their rows are whole bytes, which are quicker to mirror.
const squareWidth, wideWidth = 8, 16

// lastCols has the last column of a tile, by its width.
var lastCols = func() (cols [wideWidth + 1]uint64) {
	for width := squareWidth; width <= wideWidth; width++ {
		for i := width - 1; i < 64; i += width {
			cols[width] |= 1 << i
		}
	}
	return cols
}()

func tileOf(bits uint64, width uint) tile { return tile{bits, width, lastCols[width]} }

// tileWidth is the width of the tile for so many rows, which have cells in those columns. It is 0 if they fit in none.
func tileWidth(rows uint, columns uint64) uint {
	switch cols := uint(bits.Len64(columns) - bits.TrailingZeros64(columns)); {
	case rows > 8 || rows*cols > 64 || cols > wideWidth:
		return 0
	case cols <= squareWidth:
		return squareWidth
	case rows <= 4:
		return wideWidth
	default:
		return cols
	}
}

// tileRows is a tile taken apart, with a word for each row.
type tileRows [8]uint64

// pack makes a tile of rows that have cells in those columns. Its first column is the first of them.
func (rows *tileRows) pack(columns uint64, width uint) tile {
	var all uint64
	left := bits.TrailingZeros64(columns) & 63
	for r := len(rows) - 1; r >= 0; r-- {
		all = all<<(width&63) | rows[r]>>left
	}
	return tileOf(all, width)
}

// tile copies a set that is not empty into a tile, if it fits.
func (g *grid) tile(s cells) (t tile, ok bool) {
	top, bottom := g.extent(s)
	if bottom-top >= 8 || g.width > 64 {
		return t, false
	}
	var rows tileRows
	var columns uint64
	s = s.lowered(top * g.width)
	for r := range bottom - top + 1 {
		rows[r&7], s = s.lo&g.above[1].lo, s.shr(g.width)
		columns |= rows[r&7]
	}
	width := tileWidth(bottom-top+1, columns)
	return rows.pack(columns, width), width != 0
}

func (t tile) with(bits uint64) tile { return tile{bits, t.width, t.lastCol} }
func (t tile) pairs() uint64         { return t.bits & (t.bits >> 1) &^ t.lastCol }
func (t tile) uprights() uint64      { return t.bits & (t.bits >> (t.width & 63)) }

// lanes is the moves of the flat player and of the upright one.
func (t tile) lanes() (flat, upright tileLanes) {
	p, u, down := t.pairs(), t.uprights(), t.width&63
	return tileLanes{p, t.bits &^ (u | u<<down), 1}, tileLanes{u, t.bits &^ (p | p<<1), down}
}

// region is as for a grid.
func (t tile) region() uint64 {
	p, u, down := t.pairs(), t.uprights(), t.width&63
	if bits.OnesCount64(t.bits)-bits.OnesCount64(p)-bits.OnesCount64(u)+bits.OnesCount64(p&u&(u>>1)) <= 1 {
		return t.bits
	}
	for r := t.bits & -t.bits; ; {
		next := r | ((p + r&p) ^ p) | r>>1&p
		next |= next&u<<down | next>>down&u
		if next == r {
			return r
		}
		r = next
	}
}

// word is the key of a canonical tile.
func (t tile) word() memo.Word { return memo.Word(t.bits) }

// tileLanes is lanes for either player of a tile, with the same rules. step is the distance in bits between
// the cells of a move.
type tileLanes struct {
	moves, safe uint64
	step        uint
}

func (l tileLanes) undominated() uint64 {
	n := l.step & 31
	first, last := l.moves&^(l.moves<<n), l.moves&^(l.moves>>n)
	second := first << n & (l.safe >> n) & l.moves
	kept := l.moves &^ (second | last&^second>>n&l.safe)
	safe := l.safe & (l.safe >> n)
	kept &^= safe & first & (l.moves >> n) & (kept >> (2 * n))
	return kept &^ (safe & last & (l.moves << n) & (kept << (2 * n)))
}

func (l tileLanes) tails() uint64 {
	n := l.step & 31
	safe := l.moves & l.safe & (l.safe >> n)
	tips := safe &^ (l.moves << n) & (safe >> n)
	if tips == 0 {
		tips = safe &^ (l.moves >> n) & (safe << n)
	}
	return tips | tips<<n
}
