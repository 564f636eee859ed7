package board

import (
	"strconv"

	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

// cloth is a grid that has been laid out on an area, ready for tiles.
type cloth struct {
	grid
	area canvas.Area
}

// lay draws the empty board with the names of its cells.
func (g grid) lay(a canvas.Area) cloth {
	c := cloth{g, a}
	left, top := g.margins()
	w, h := g.pitch()
	for strip := range g.strips {
		felt, y := c.strip(strip), strip*g.stripHeight()
		domino.Felt(felt)
		if g.scale == tiny && a.Solid() {
			felt.Row(-1).Clear()
			felt.Row(-1).Fill('▀', theme.Style{FG: a.Felt.BG})
		}
		if g.bare {
			continue
		}
		for col := range felt.W / w {
			name := g.name(strip*g.span()+col, g.turned)
			a.Text(left+1+col*w+(g.scale.W-len(name)+1)/2, y, name, a.Muted)
		}
		for row := range g.extent().Y {
			a.Sub(0, y+top+1+row*h+g.scale.H/2, left-1, 1).Right(0, g.name(row, !g.turned), a.Muted)
		}
	}
	return c
}

// name is that of row i of the board, or else of its column i.
func (grid) name(i int, row bool) string {
	if row {
		return strconv.Itoa(i + 1)
	}
	return "abcdefghijklmnopqrstuvwxyz"[i : i+1]
}

// strip is the felt of one strip.
func (c cloth) strip(i int) canvas.Area {
	left, top := c.margins()
	w, _ := c.pitch()
	cols := min(c.span(), c.extent().X-i*c.span())
	return c.area.Sub(left, i*c.stripHeight()+top, cols*w+1, c.stripHeight()-top)
}

// face is the felt of the strip that holds a cell, and where on it the cell's face starts.
func (c cloth) face(cell games.Cell) (felt canvas.Area, x, y int) {
	w, h := c.pitch()
	s := c.spot(cell)
	return c.strip(s.X / c.span()), 1 + s.X%c.span()*w, 1 + s.Y*h
}

// sign puts a character in the middle of a cell.
func (c cloth) sign(cell games.Cell, r rune, style theme.Style) {
	felt, x, y := c.face(cell)
	felt.Put(x+c.scale.W/2, y+c.scale.H/2, r, style)
}

// dots marks the cells that are free.
func (c cloth) dots(b games.Board) {
	for i := range c.size.Area() {
		if cell := c.size.Cell(i); b.Free(cell) {
			c.sign(cell, '·', c.area.Felt)
		}
	}
}

// tile draws t with its first half on a and its second on b. Across a fold, each strip shows its own half.
func (c cloth) tile(t domino.Tile, a, b games.Cell) {
	if b.Before(a) {
		a, b, t.Halves = b, a, [2]games.Pips{t.Halves[1], t.Halves[0]}
	}
	t.Upright = c.spot(a).X == c.spot(b).X
	felt, x, y := c.face(a)
	if c.scale == tiny {
		t.DrawTiny(felt, x, y)
		return
	}
	t.Draw(felt, x, y, c.scale)
	if next, nextX, _ := c.face(b); nextX < x {
		t.Draw(next, nextX-c.scale.W-1, y, c.scale)
	}
}

// arrow points from a cell to its neighbour, in the gap between them.
func (c cloth) arrow(from, to games.Cell, style theme.Style) {
	felt, x, y := c.face(from)
	switch p, q := c.spot(from), c.spot(to); {
	case q.X > p.X:
		felt.Put(x+c.scale.W, y+c.scale.H/2, '→', style)
	case q.X < p.X:
		felt.Put(x-1, y+c.scale.H/2, '←', style)
	case q.Y > p.Y:
		felt.Put(x+c.scale.W/2, y+c.scale.H, '↓', style)
	default:
		felt.Put(x+c.scale.W/2, y-1, '↑', style)
	}
}
