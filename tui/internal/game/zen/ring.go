package zen

import (
	"boneyard/games/zen"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
)

// A wide table has room for three rows of four groups.
const ringCols, ringRows = 4, 3

// ring sets the triplets round the table, clockwise from the top left, and the pairs between them.
// On a narrower table the groups follow each other like words on a page.
type ring struct {
	// seats is where each group lies. X counts half columns, so that one pair can lie in the very centre.
	seats      []canvas.Point
	cols, rows int
	sizes      []int
	slots      []slot
}

func newRing(groups []zen.Group, cols int) ring {
	r := ring{cols: cols, rows: board.CeilDiv(len(groups), cols)}
	for i, g := range groups {
		r.seats, r.sizes = append(r.seats, canvas.Point{X: 2 * (i % cols), Y: i / cols}), append(r.sizes, g.Len())
		for tile := range g.Len() {
			r.slots = append(r.slots, slot{i, tile})
		}
	}
	if cols == ringCols {
		r.seats, r.rows = roundTheTable(groups), ringRows
	}
	return r
}

func roundTheTable(groups []zen.Group) []canvas.Point {
	pairs := 0
	for _, g := range groups {
		if g.Len() == 2 {
			pairs++
		}
	}
	var outer, inner []canvas.Point
	for i := range ringCols {
		outer = append(outer, canvas.Point{X: 2 * i})
	}
	if pairs < ringCols {
		outer = append(outer, canvas.Point{X: 2 * (ringCols - 1), Y: 1})
	}
	for i := range ringCols {
		outer = append(outer, canvas.Point{X: 2 * (ringCols - 1 - i), Y: 2})
	}
	outer = append(outer, canvas.Point{Y: 1})
	for i := range pairs {
		inner = append(inner, canvas.Point{X: ringCols - pairs + 2*i, Y: 1})
	}

	var seats []canvas.Point
	for _, g := range groups {
		free := &outer
		if g.Len() == 2 {
			free = &inner
		}
		seats, *free = append(seats, (*free)[0]), (*free)[1:]
	}
	return seats
}

// spot is roughly where a tile is shown, in half tiles across and in rows down.
func (r ring) spot(s slot) canvas.Point {
	seat := r.seats[s.group]
	return canvas.Point{X: 5*seat.X + 2*s.tile - r.sizes[s.group], Y: seat.Y}
}

// step is the nearest tile in a direction. Past the edge of the table it comes round from the other side.
func (r ring) step(from slot, dx, dy int) slot {
	const far = 1000
	p := r.spot(from)
	return board.Least(r.slots, func(s slot) int {
		q := r.spot(s)
		if dy != 0 {
			return far*board.Abs(q.Y-(p.Y+dy+r.rows)%r.rows) + board.Abs(q.X-p.X)
		}
		return far*board.Abs(q.Y-p.Y) + ((q.X-p.X)*dx+far-1)%far
	})
}
