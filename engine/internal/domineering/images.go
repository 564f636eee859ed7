package domineering

import (
	"math/bits"
	"slices"
)

// canonical is the same for tiles that differ only by shifts, mirrors and turns. If it took a quarter turn,
// the players have changed places. The tile must not be empty.
func (t tile) canonical() (_ tile, turned bool) {
	if t.width != squareWidth && t.width != wideWidth {
		return t.canonicalByRows()
	}
	x := t.bits >> (uint(bits.TrailingZeros64(t.bits)) & -t.width & 63)
	columns := x | x>>32
	columns = (columns | columns>>16) & 0xffff
	if t.width == squareWidth {
		columns = (columns | columns>>8) & 0xff
	}
	left := uint(bits.TrailingZeros64(columns)) & 63
	x, width := x>>left, uint(bits.Len64(columns))-left
	if t.width == wideWidth {
		if width > squareWidth {
			return tileOf(leastImage(x, swapBytes(mirrorBytes(x))>>(16-width), true), wideWidth), false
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
			return tileOf(image, squareWidth), true
		}
	}
	return tileOf(best, squareWidth), false
}

// canonicalByRows is canonical for a tile whose rows are not whole bytes.
func (t tile) canonicalByRows() (_ tile, turned bool) {
	var rows tileRows
	var columns uint64
	var height uint
	for x := t.bits >> (uint(bits.TrailingZeros64(t.bits)) / t.width * t.width); x != 0; x >>= t.width & 63 {
		rows[height&7] = x & (1<<t.width - 1)
		columns |= rows[height&7]
		height++
	}
	t = rows.pack(columns, tileWidth(height, columns))
	if t.width == squareWidth || t.width == wideWidth {
		return t.canonical()
	}
	slices.Reverse(rows[:height])
	flipped, beyond := rows.pack(columns, t.width).bits, 64-height*t.width
	return t.with(min(t.bits, flipped, bits.Reverse64(t.bits)>>beyond, bits.Reverse64(flipped)>>beyond)), false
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
