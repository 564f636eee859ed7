package krot

import (
	"math/bits"

	"boneyard/engine/internal/bit"
	"boneyard/games"
)

// patch is a set of the cells of a window.
type patch uint64

func (s patch) count() int   { return bits.OnesCount64(uint64(s)) }
func (s patch) first() patch { return s & -s }
func (s patch) rest() patch  { return s & (s - 1) }

// window is the shape of what the network sees: a whole board if it fits in a word, and otherwise a square of it.
type window struct {
	cols              uint
	notFirst, notLast patch // all but one column
	dark              patch // as on a chessboard
	around            [windowSide * windowSide]patch
}

const windowSide = 8

func newWindow(size games.Size) (w window) {
	if size.Area() > windowSide*windowSide {
		size = games.Size{Rows: windowSide, Cols: windowSide}
	}
	w.cols = uint(size.Cols)
	for i := range size.Area() {
		c := size.Cell(i)
		w.notFirst |= patch(bit.Of(c.Col > 0)) << i
		w.notLast |= patch(bit.Of(c.Col < size.Cols-1)) << i
		w.dark |= patch((c.Row+c.Col)%2) << i
	}
	for i := range w.around {
		w.around[i] = w.touching(1 << i)
	}
	return w
}

// look translates c, and the free cells around it, from the board to the window.
func (b *board) look(c cell, free cells) (at, seen patch) {
	if b.all.hi == 0 {
		return 1 << (c & 63), patch(free.lo)
	}
	centre, rows, cols := b.size.Cell(int(c)), min(b.size.Rows, windowSide), min(b.size.Cols, windowSide)
	top, left := min(max(centre.Row-rows/2, 0), b.size.Rows-rows), min(max(centre.Col-cols/2, 0), b.size.Cols-cols)
	for row := range rows {
		from := uint((top+row)*b.size.Cols + left)
		line := free.lo>>from | free.hi<<(64-from) | free.hi>>(from-64)
		seen |= patch(line&(1<<cols-1)) << (row * windowSide)
	}
	return 1 << ((centre.Row-top)*windowSide + centre.Col - left), seen
}

// sides is the cells that have one of s above, below, to the left and to the right.
func (w *window) sides(s patch) (north, south, west, east patch) {
	return s << (w.cols & 63), s >> (w.cols & 63), s << 1 & w.notFirst, s >> 1 & w.notLast
}

func (w *window) touching(s patch) patch {
	north, south, west, east := w.sides(s)
	return north | south | west | east
}

// beside is touching for one cell.
func (w *window) beside(c patch) patch { return w.around[bits.TrailingZeros64(uint64(c))&63] }

// cellFeatures describes the cells around a half that we have laid. For each way to lay a reply there, it tells how
// many placements we then have beside each half of the reply, and of which sorts. Then come the number of such
// replies, and the space beyond.
func (w *window) cellFeatures(at, free patch, list []feature) []feature {
	// For each free cell, count its free neighbours other than the one that we come from: 0 to 3.
	// odd and two are the two bits of that count, and onward is its sum over some cells.
	n, s, l, r := w.sides(free)
	odd, two := (n|s|l|r)&^(n^s^l^r)&free, (n&s&(l|r)|l&r&(n|s))&free
	onward := func(s patch) int { return (s & odd).count() + 2*(s&two).count() }

	for rest := w.beside(at) & free; rest != 0; rest = rest.rest() {
		near := rest.first()
		fars := w.beside(near) & free
		nearRoom, others := onward(fars), fars.count()-1
		for rest := fars; rest != 0; rest = rest.rest() {
			far := rest.first()
			next := w.beside(far) & free
			list = append(list,
				slotRows+feature(min(nearRoom-next.count()+1, 6)*10+onward(next)-others),
				followUpRows+w.followUps(fars, next, free&^near&^far))
		}
	}
	list = append(list, roomRows+feature(len(list)/2))
	return w.space(at, free, free&^odd&^two, two, list)
}

// space describes the region that can be reached from a half. The dead ends touch one free cell, and the open cells
// three or four.
func (w *window) space(at, free, deadEnds, open patch, list []feature) []feature {
	spread := func(s patch) patch { return s | w.touching(s)&free }
	near := spread(spread(w.beside(at) & free))
	far := spread(spread(near))
	region := far
	for before := near; region != before; {
		before = spread(spread(region))
		region = spread(before)
	}
	like := w.dark
	if at&like == 0 {
		like = ^like
	}
	ring := func(s patch) feature { return feature(min(s.count(), 19)*4 + min((s&deadEnds).count(), 3)) }
	return append(list,
		nearRows+ring(near),
		middleRows+ring(far&^near),
		openRows+feature(min((far&open).count(), 30)),
		regionRows+feature(min(region.count(), 47)),
		colourRows+feature(min((region&like).count(), 20)*21+min((region&^like).count(), 20)))
}

// followUps tells which sorts of tile we could lay after a reply. There are four sorts, by the halves that have room:
//
//	bit 0: neither    bit 1: far      bit 2: near     bit 3: both
//	  # N F #           # N F . .     . . N F #       . . N F . .
//
// The high four bits are for tiles whose near half N is in a, and the low four for those where it is in b.
// It works on all tiles at once. A flat one is named by its left cell and an upright one by its top cell, and
// left, right, top and bottom are the tiles that have room beside that half.
func (w *window) followUps(a, b, free patch) feature {
	cols := w.cols & 63
	n, s, l, r := w.sides(free)
	flat, upright := free&r, free&s
	// A half has room beside it if a neighbour has a second free neighbour.
	n, s, l, r = w.sides(free & (n&s | l&r | (n|s)&(l|r)))
	left, right := flat&(n|s|l), flat&((n|s|r)>>1)
	top, bottom := upright&(l|r|n), upright&((l|r|s)>>cols)
	sort := func(first, second, upper, lower patch) feature {
		nears := first | second<<1 | upper | lower<<cols
		return feature(bit.Of(nears&a != 0)<<4 | bit.Of(nears&b != 0))
	}
	flat, upright = flat&^left&^right, upright&^top&^bottom
	return sort(flat, flat, upright, upright) |
		sort(right&^left, left&^right, bottom&^top, top&^bottom)<<1 |
		sort(left&^right, right&^left, top&^bottom, bottom&^top)<<2 |
		sort(left&right, left&right, top&bottom, top&bottom)<<3
}
