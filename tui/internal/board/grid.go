package board

import (
	"strconv"

	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// Grid is how a board of cells lies on the screen. A tall board may be turned, so that its rows run across,
// and a long one folded into strips that read like lines of text. Cells keep their names either way.
type Grid struct {
	Size   games.Size
	Scale  domino.Scale
	Turned bool
	Strips int
	// Bare leaves out the names of the cells.
	Bare bool
}

// Tiny is the scale with no line between rows, for boards that are too tall for any other.
var Tiny = domino.Scale{W: 2, H: 1}

// ScalesFor lists the scales to try in a room, largest first. To move a large tile takes some 500 bytes,
// so they are kept from the standard 80x24 screen, where a step of the cursor should take at most 300.
func ScalesFor(height int) []domino.Scale {
	if height <= MinHeight {
		return []domino.Scale{domino.Small}
	}
	return []domino.Scale{domino.Large, domino.Small}
}

// spot is the column and row at which a cell is shown, before folding.
func (g Grid) spot(c games.Cell) canvas.Point {
	if g.Turned {
		return canvas.Point{X: c.Row, Y: c.Col}
	}
	return canvas.Point{X: c.Col, Y: c.Row}
}

// Cell is the inverse of spot.
func (g Grid) Cell(x, y int) games.Cell {
	if g.Turned {
		x, y = y, x
	}
	return games.Cell{Row: y, Col: x}
}

// Extent is the number of columns and rows shown, before folding.
func (g Grid) Extent() canvas.Point { return g.spot(games.Cell{Row: g.Size.Rows, Col: g.Size.Cols}) }

// Span is the number of columns in a full strip.
func (g Grid) Span() int { return CeilDiv(g.Extent().X, g.Strips) }

func (g Grid) pitch() (w, h int) {
	if g.Scale == Tiny {
		return Tiny.W + 1, Tiny.H
	}
	return g.Scale.W + 1, g.Scale.H + 1
}

// margins is the room for the names of rows at the left, and for those of columns above.
func (g Grid) margins() (left, top int) {
	switch {
	case g.Bare:
		return 0, 0
	case !g.Turned && g.Size.Rows > 9:
		return len(strconv.Itoa(g.Size.Rows)) + 1, 1
	}
	return 2, 1
}

func (g Grid) stripHeight() int {
	_, top := g.margins()
	_, h := g.pitch()
	if g.Scale == Tiny {
		top++
	}
	return top + g.Extent().Y*h + 1
}

// Measure is the room that the grid takes.
func (g Grid) Measure() (w, h int) {
	left, _ := g.margins()
	w, _ = g.pitch()
	return left + g.Span()*w + 1, g.Strips * g.stripHeight()
}

// Top is the line on which a cell's face starts.
func (g Grid) Top(c games.Cell) int {
	_, top := g.margins()
	_, h := g.pitch()
	s := g.spot(c)
	return s.X/g.Span()*g.stripHeight() + top + 1 + s.Y*h
}

// CellAt is the cell at a point of the screen, for a grid that was drawn at origin.
func (g Grid) CellAt(origin, p canvas.Point) (games.Cell, bool) {
	if g.Strips == 0 || p.Y < origin.Y {
		return games.Cell{}, false
	}
	left, top := g.margins()
	w, h := g.pitch()
	strip := (p.Y - origin.Y) / g.stripHeight()
	x, y := p.X-origin.X-left-1, (p.Y-origin.Y)%g.stripHeight()-top-1
	c := g.Cell(strip*g.Span()+x/w, y/h)
	return c, x >= 0 && y >= 0 && x/w < g.Span() && g.Size.Contains(c)
}

// CeilDiv divides, rounding up.
func CeilDiv(a, b int) int { return (a + b - 1) / b }

// Abs is n without its sign.
func Abs(n int) int { return max(n, -n) }

// Distance counts the steps between two cells.
func Distance(a, b games.Cell) int { return Abs(a.Row-b.Row) + Abs(a.Col-b.Col) }

// OriginOf is where an area starts on the screen.
func OriginOf(a canvas.Area) canvas.Point { return canvas.Point{X: a.Bounds().X, Y: a.Bounds().Y} }
