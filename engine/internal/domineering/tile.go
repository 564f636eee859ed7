package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/memo"
)

// tile is a set of cells that is small enough for one word: 8 rows of 8, or 4 rows of 16.
// Valuing regions is much of the solver's work, and is done on tiles, whose images are quick to find and small to keep.
type tile struct {
	bits uint64
	// width is 8 or 16, and lastCol is that column.
	width   uint
	lastCol uint64
}

func squareTile(bits uint64) tile { return tile{bits, 8, 0x8080808080808080} }
func wideTile(bits uint64) tile   { return tile{bits, 16, 0x8000800080008000} }

// fitsTile reports whether so many rows, which have cells in those columns, fit in a tile.
func fitsTile(rows uint, columns uint64) bool {
	columns >>= bits.TrailingZeros64(columns) & 63
	return rows <= 8 && columns < 1<<8 || rows <= 4 && columns < 1<<16
}

// tile copies a set that is not empty into a tile, if it fits.
func (g *grid) tile(s cells) (t tile, ok bool) {
	top, bottom := g.extent(s)
	if bottom-top >= 8 || g.width > 64 {
		return t, false
	}
	var rows [8]uint64
	var columns uint64
	s = s.lowered(top * g.width)
	for r := range bottom - top + 1 {
		rows[r&7], s = s.lo&g.above[1].lo, s.shr(g.width)
		columns |= rows[r&7]
	}
	left := bits.TrailingZeros64(columns) & 63
	if columns>>left < 1<<8 {
		return squareTile(rows[0]>>left | rows[1]>>left<<8 | rows[2]>>left<<16 | rows[3]>>left<<24 |
			rows[4]>>left<<32 | rows[5]>>left<<40 | rows[6]>>left<<48 | rows[7]>>left<<56), true
	}
	return wideTile(rows[0]>>left | rows[1]>>left<<16 | rows[2]>>left<<32 | rows[3]>>left<<48), fitsTile(bottom-top+1, columns)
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

// canonical is the same for tiles that differ only by shifts, mirrors and turns. If it took a quarter turn,
// the players have changed places. The tile must not be empty.
func (t tile) canonical() (_ tile, turned bool) {
	x := t.bits >> (uint(bits.TrailingZeros64(t.bits)) & -t.width & 63)
	columns := x | x>>32
	columns = (columns | columns>>16) & 0xffff
	if t.width == 8 {
		columns = (columns | columns>>8) & 0xff
	}
	left := uint(bits.TrailingZeros64(columns)) & 63
	x, width := x>>left, uint(bits.Len64(columns))-left
	if t.width == 16 {
		if width > 8 {
			return wideTile(leastImage(x, swapBytes(mirrorBytes(x))>>(16-width), true)), false
		}
		x = (x | x>>8) & 0x0000ffff0000ffff
		x = (x | x>>16) & 0xffffffff
	}
	height := uint(bits.Len64(x)+7) / 8
	best := ^uint64(0)
	if height <= width {
		best = leastImage(x, mirrorBytes(x)>>((8-width)&7), false)
	}
	if height >= width {
		x = transposeBytes(x)
		if image := leastImage(x, mirrorBytes(x)>>((8-height)&7), false); image < best {
			return squareTile(image), true
		}
	}
	return squareTile(best), false
}

// leastImage is the least of a tile in the top left corner, its mirror image, and both upside down.
func leastImage(x, mirrored uint64, wide bool) uint64 {
	a, b, below := bits.ReverseBytes64(x), bits.ReverseBytes64(mirrored), uint(bits.LeadingZeros64(x))&56
	if wide {
		a, b, below = swapBytes(a), swapBytes(b), below&48
	}
	return min(x, mirrored, a>>below, b>>below)
}

// swapBits exchanges the bits of a mask with those that are so many places higher.
func swapBits(x, mask uint64, distance uint) uint64 {
	differ := (x ^ x>>distance) & mask
	return x ^ differ ^ differ<<distance
}

func swapBytes(x uint64) uint64 { return swapBits(x, 0x00ff00ff00ff00ff, 8) }

func mirrorBytes(x uint64) uint64 {
	x = x>>1&0x5555555555555555 | x&0x5555555555555555<<1
	x = x>>2&0x3333333333333333 | x&0x3333333333333333<<2
	return x>>4&0x0f0f0f0f0f0f0f0f | x&0x0f0f0f0f0f0f0f0f<<4
}

func transposeBytes(x uint64) uint64 {
	return swapBits(swapBits(swapBits(x, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14), 0x00000000f0f0f0f0, 28)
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
