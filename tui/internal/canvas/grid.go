// Package canvas is the grid of cells that every screen is drawn on.
//
// Whatever is drawn, the result has exactly the grid's shape and holds no control character but the
// canvas's own colours. Grids are pooled: one is held only while a frame is drawn.
package canvas

import (
	"strconv"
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
		row := g.cells[y*g.width : (y+1)*g.width]
		for len(row) > 0 && row[len(row)-1] == blank {
			row = row[:len(row)-1]
		}
		var pen theme.Style
		for _, c := range row {
			if c.r == covered {
				continue
			}
			if c.style != pen {
				out, pen = appendSGR(out, sent(pen), sent(c.style)), c.style
			}
			out = utf8.AppendRune(out, c.r)
			if c.marks != 0 {
				out = append(out, g.marks[c.marks]...)
			}
		}
		if pen != (theme.Style{}) {
			out = append(out, "\x1b[m"...)
		}
	}
	g.out = out
	return string(out)
}

// sent is a style as it goes to the terminal.
func sent(s theme.Style) theme.Style {
	if s.Attr&theme.Opaque != 0 {
		return theme.Style{FG: s.BG, BG: s.FG, Attr: s.Attr ^ theme.Opaque ^ theme.Reverse}
	}
	return s
}

// appendSGR says only what differs between two styles, unless something must be turned off.
func appendSGR(out []byte, from, to theme.Style) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if to == (theme.Style{}) {
		return append(out, 'm')
	}
	if from.Attr&^to.Attr != 0 || from.FG != 0 && to.FG == 0 || from.BG != 0 && to.BG == 0 {
		out, from = append(out, "0;"...), theme.Style{}
	}
	for i, code := range [...]string{"1;", "4;", "7;"} {
		if (to.Attr&^from.Attr)&(theme.Bold<<i) != 0 {
			out = append(out, code...)
		}
	}
	if to.FG != from.FG {
		out = appendColor(out, to.FG, 30)
	}
	if to.BG != from.BG {
		out = appendColor(out, to.BG, 40)
	}
	out[len(out)-1] = 'm'
	return out
}

// appendColor takes 30 as the base for text, and 40 for a background.
func appendColor(out []byte, c theme.Color, base int) []byte {
	n := c.Index()
	switch {
	case n < 8:
		n += base
	case n < 16:
		n += base + 60 - 8
	default:
		out = append(strconv.AppendInt(out, int64(base+8), 10), ";5;"...)
	}
	return append(strconv.AppendInt(out, int64(n), 10), ';')
}
