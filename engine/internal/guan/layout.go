package guan

import (
	"slices"

	"boneyard/games"
	"boneyard/games/guan"
)

const setSize = 32

// layout keeps the tiles in one array, in the order of a record: the generals, the rows, the queue.
type layout struct {
	tiles [setSize]games.Tile
	// starts has the index of each row's first tile, and then that of the queue's.
	starts [guan.Rows + 1]uint8
	// closed has a bit for each closed row.
	closed uint8
}

func layoutOf(p *guan.Position) layout {
	var l layout
	n := copy(l.tiles[:], p.Generals())
	for row := range guan.Rows {
		l.starts[row] = uint8(n)
		n += copy(l.tiles[n:], p.Row(row))
		if p.Closed(row) {
			l.closed |= 1 << row
		}
	}
	l.starts[guan.Rows] = uint8(n)
	copy(l.tiles[n:], p.Queue())
	return l
}

func (l *layout) generals() []games.Tile   { return l.tiles[:l.starts[0]] }
func (l *layout) row(row int) []games.Tile { return l.tiles[l.starts[row]:l.starts[row+1]] }
func (l *layout) queue() []games.Tile      { return l.tiles[l.starts[guan.Rows]:] }

// move is a find, as the indexes of its tiles in the order in which they join the queue. The zero move is the deal.
type move [3]uint8

var deal move

// play makes a legal move.
func (l *layout) play(m move) {
	if m == deal {
		l.deal()
		return
	}
	if l.captures(m) {
		l.closed |= 1 << l.rowOf(m)
	}
	triplet := [3]games.Tile{l.tiles[m[0]], l.tiles[m[1]], l.tiles[m[2]]}
	slices.Sort(m[:])
	for _, at := range slices.Backward(m[:]) {
		copy(l.tiles[at:], l.tiles[at+1:l.starts[guan.Rows]])
		for i, start := range l.starts {
			if start > at {
				l.starts[i]--
			}
		}
	}
	copy(l.queue(), triplet[:])
}

func (l *layout) deal() {
	for row := guan.Rows - 1; row >= 0 && len(l.queue()) > 0; row-- {
		if l.closed>>row&1 != 0 {
			continue
		}
		tile, end := l.tiles[setSize-1], l.starts[row+1]
		copy(l.tiles[end+1:], l.tiles[end:])
		l.tiles[end] = tile
		for i := row + 1; i <= guan.Rows; i++ {
			l.starts[i]++
		}
	}
}

// captures reports whether a find ends with a general.
func (l *layout) captures(m move) bool { return m[2] < l.starts[0] }

// rowOf is the row that a find is made in.
func (l *layout) rowOf(m move) int {
	return slices.IndexFunc(l.starts[1:], func(end uint8) bool { return m[0] < end })
}

// spell turns a move into that of the rules.
func (l *layout) spell(m move) games.Move {
	if m == deal {
		return guan.Deal{}
	}
	row := l.rowOf(m)
	switch start := l.starts[row]; {
	case !l.captures(m):
		return guan.Take{Row: row, Places: [3]int{int(m[0] - start), int(m[1] - start), int(m[2] - start)}}
	case len(l.row(row)) == 1:
		return guan.Capture{Row: row, Ends: guan.Both}
	case m[2] == 0:
		return guan.Capture{Row: row, Ends: guan.Left}
	}
	return guan.Capture{Row: row, Ends: guan.Right}
}
