package board

import (
	"strconv"

	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// grid is how a board of cells lies on the screen. A tall board may be turned, so that its rows run across,
// and a long one folded into strips that read like lines of text. Cells keep their names either way.
type grid struct {
	size   games.Size
	scale  domino.Scale
	turned bool
	strips int
	// bare leaves out the names of the cells.
	bare bool
}

// tiny is the scale with no line between rows, for boards that are too tall for any other.
var tiny = domino.Scale{W: 2, H: 1}

// scalesFor lists the scales to try in a room, largest first. To move a large tile takes some 500 bytes,
// so they are kept from the standard 80x24 screen, where a step of the cursor should take at most 300.
func scalesFor(height int) []domino.Scale {
	if height <= MinHeight {
		return []domino.Scale{domino.Small}
	}
	return []domino.Scale{domino.Large, domino.Small}
}

// spot is the column and row at which a cell is shown, before folding.
func (g grid) spot(c games.Cell) canvas.Point {
	if g.turned {
		return canvas.Point{X: c.Row, Y: c.Col}
	}
	return canvas.Point{X: c.Col, Y: c.Row}
}

// cell is the inverse of spot.
func (g grid) cell(x, y int) games.Cell {
	if g.turned {
		x, y = y, x
	}
	return games.Cell{Row: y, Col: x}
}

// extent is the number of columns and rows shown, before folding.
func (g grid) extent() canvas.Point { return g.spot(games.Cell{Row: g.size.Rows, Col: g.size.Cols}) }

// span is the number of columns in a full strip.
func (g grid) span() int { return ceilDiv(g.extent().X, g.strips) }

func (g grid) pitch() (w, h int) {
	if g.scale == tiny {
		return tiny.W + 1, tiny.H
	}
	return g.scale.W + 1, g.scale.H + 1
}

// margins is the room for the names of rows at the left, and for those of columns above.
func (g grid) margins() (left, top int) {
	switch {
	case g.bare:
		return 0, 0
	case !g.turned && g.size.Rows > 9:
		return len(strconv.Itoa(g.size.Rows)) + 1, 1
	}
	return 2, 1
}

func (g grid) stripHeight() int {
	_, top := g.margins()
	_, h := g.pitch()
	if g.scale == tiny {
		top++
	}
	return top + g.extent().Y*h + 1
}

// measure is the room that the grid takes.
func (g grid) measure() (w, h int) {
	left, _ := g.margins()
	w, _ = g.pitch()
	return left + g.span()*w + 1, g.strips * g.stripHeight()
}

// top is the line on which a cell's face starts.
func (g grid) top(c games.Cell) int {
	_, top := g.margins()
	_, h := g.pitch()
	s := g.spot(c)
	return s.X/g.span()*g.stripHeight() + top + 1 + s.Y*h
}

// cellAt is the cell at a point of the screen, for a grid that was drawn at origin.
func (g grid) cellAt(origin, p canvas.Point) (games.Cell, bool) {
	if g.strips == 0 || p.Y < origin.Y {
		return games.Cell{}, false
	}
	left, top := g.margins()
	w, h := g.pitch()
	strip := (p.Y - origin.Y) / g.stripHeight()
	x, y := p.X-origin.X-left-1, (p.Y-origin.Y)%g.stripHeight()-top-1
	c := g.cell(strip*g.span()+x/w, y/h)
	return c, x >= 0 && y >= 0 && x/w < g.span() && g.size.Contains(c)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func abs(n int) int { return max(n, -n) }

func distance(a, b games.Cell) int { return abs(a.Row-b.Row) + abs(a.Col-b.Col) }

func originOf(a canvas.Area) canvas.Point { return canvas.Point{X: a.Bounds().X, Y: a.Bounds().Y} }
