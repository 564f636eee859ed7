// Package canvas is the grid of cells that every screen is drawn on.
//
// Whatever is drawn, the result has exactly the grid's shape and holds no control character but the
// canvas's own colours. Grids are pooled: one is held only while a frame is drawn.
package canvas

import (
	"sync"
	"unicode/utf8"

	"boneyard/tui/internal/theme"
)

// Frame is a finished screen.
type Frame struct {
	// Content is the lines of the screen with their colours, for tea.View.
	Content string
	// Clipped lists the texts that did not fit where they were drawn.
	Clipped []string
}

// Paint draws one frame. The area must not be used after draw returns.
func Paint(look *Look, width, height int, draw func(Area)) Frame {
	g := grids.Get().(*grid)
	defer grids.Put(g)
	width, height = max(width, 0), max(height, 0)
	g.reset(width, height)
	whole := Rect{0, 0, width, height}
	draw(Area{Look: look, W: width, H: height, grid: g, clip: whole})
	return Frame{g.render(), g.clipped}
}

var grids = sync.Pool{New: func() any { return new(grid) }}

type grid struct {
	width, height int
	cells         []cell
	// marks holds the combining marks of the few cells that have any.
	marks   []string
	clipped []string
	out     []byte
}

type cell struct {
	r     rune
	style theme.Style
	// marks is an index into the grid's marks, which start with none.
	marks uint16
}

// covered is the rune of the cell under the right half of a wide character.
const covered rune = -1

var blank = cell{r: ' '}

func (g *grid) reset(width, height int) {
	g.width, g.height, g.clipped = width, height, nil
	g.marks = append(g.marks[:0], "")
	if cap(g.cells) < width*height {
		g.cells = make([]cell, width*height)
	}
	g.cells = g.cells[:width*height]
	for i := range g.cells {
		g.cells[i] = blank
	}
}

// set writes one cell. A wide character that loses either half loses both.
func (g *grid) set(x, y int, r rune, style theme.Style) {
	i := y*g.width + x
	if g.cells[i].r == covered {
		g.cells[i-1].r, g.cells[i-1].marks = ' ', 0
	} else if x+1 < g.width && g.cells[i+1].r == covered {
		g.cells[i+1].r = ' '
	}
	if style.BG == 0 {
		style.BG = g.cells[i].style.BG
	}
	g.cells[i] = cell{r: r, style: style}
}

func (g *grid) render() string {
	out := g.out[:0]
	for y := range g.height {
		if y > 0 {
			out = append(out, '\n')
		}
		var style theme.Style
		for _, c := range trimmed(g.row(y)) {
			if c.r == covered {
				continue
			}
			if c.style != style {
				out, style = appendSGR(out, style, c.style), c.style
			}
			out = g.appendText(out, c)
		}
		out = appendSGR(out, style, theme.Style{})
	}
	g.out = out
	return string(out)
}

func (g *grid) row(y int) []cell { return g.cells[y*g.width : (y+1)*g.width] }

// trimmed is a row without the blanks at its end.
func trimmed(row []cell) []cell {
	for len(row) > 0 && row[len(row)-1] == blank {
		row = row[:len(row)-1]
	}
	return row
}

func (g *grid) appendText(out []byte, c cell) []byte {
	out = utf8.AppendRune(out, c.r)
	if c.marks != 0 {
		out = append(out, g.marks[c.marks]...)
	}
	return out
}
