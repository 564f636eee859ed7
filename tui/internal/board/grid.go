package board

import (
	"cmp"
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
	// Tight leaves no line between rows, and Snug, with it, none above and below them either.
	Tight, Snug bool

	// shown, unless it is zero, is how many columns and rows a Window has room for, from first on.
	first, shown canvas.Point
}

// Tiny is a scale for blank tiles on a tight grid.
var Tiny = domino.Scale{W: 2, H: 1}

// standardHeight is what a view gets of an 80x24 screen.
const standardHeight = 20

// ScalesFor lists the scales to try in a room, largest first. To move a large tile takes some 500 bytes,
// so they are kept from the standard 80x24 screen, where a step of the cursor should take at most 300.
func ScalesFor(height int) []domino.Scale {
	if height <= standardHeight {
		return []domino.Scale{domino.Small}
	}
	return []domino.Scale{domino.Large, domino.Small}
}

// turn is a cell's column and row on the screen, were the whole board on show and not folded.
func (g Grid) turn(c games.Cell) canvas.Point {
	if g.Turned {
		return canvas.Point{X: c.Row, Y: c.Col}
	}
	return canvas.Point{X: c.Col, Y: c.Row}
}

// spot is a cell's column and row within the part on show, before folding.
func (g Grid) spot(c games.Cell) canvas.Point {
	p := g.turn(c)
	return canvas.Point{X: p.X - g.first.X, Y: p.Y - g.first.Y}
}

// Cell is the cell at a column and row of the screen, or the step on the board for a step on the screen.
func (g Grid) Cell(x, y int) games.Cell {
	if g.Turned {
		x, y = y, x
	}
	return games.Cell{Row: y, Col: x}
}

func (g Grid) whole() canvas.Point { return g.turn(games.Cell{Row: g.Size.Rows, Col: g.Size.Cols}) }

// Extent is the number of columns and rows on show, before folding.
func (g Grid) Extent() canvas.Point { return cmp.Or(g.shown, g.whole()) }

// span is the number of columns in a full strip.
func (g Grid) span() int { return CeilDiv(g.Extent().X, g.Strips) }

func (g Grid) pitch() (w, h int) {
	if g.Tight {
		return g.Scale.W + 1, g.Scale.H
	}
	return g.Scale.W + 1, g.Scale.H + 1
}

// rim is the lines of felt above the first row.
func (g Grid) rim() int {
	if g.Snug {
		return 0
	}
	return 1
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
	if g.Tight {
		return top + g.Extent().Y*h + 2*g.rim()
	}
	return top + g.Extent().Y*h + g.rim()
}

// Measure is the room that the grid takes.
func (g Grid) Measure() (w, h int) {
	left, _ := g.margins()
	w, _ = g.pitch()
	return left + g.span()*w + 1, g.Strips * g.stripHeight()
}

// CeilDiv divides, rounding up.
func CeilDiv(a, b int) int { return (a + b - 1) / b }

// Abs is n without its sign.
func Abs(n int) int { return max(n, -n) }

// Distance counts the steps between two cells.
func Distance(a, b games.Cell) int { return Abs(a.Row-b.Row) + Abs(a.Col-b.Col) }
