package board

import (
	"strconv"

	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

// Cloth is a grid that has been laid out on an area, ready for tiles.
type Cloth struct {
	Grid
	Area canvas.Area
}

// Lay draws the empty board with the names of its cells.
func (g Grid) Lay(a canvas.Area) Cloth {
	c := Cloth{g, a}
	left, top := g.margins()
	w, h := g.pitch()
	for strip := range g.Strips {
		felt, y := c.strip(strip), strip*g.stripHeight()
		domino.Felt(felt)
		if g.Scale == Tiny && a.Solid() {
			felt.Row(-1).Clear()
			felt.Row(-1).Fill('▀', theme.Style{FG: a.Felt.BG})
		}
		if g.Bare {
			continue
		}
		for col := range felt.W / w {
			name := g.name(strip*g.Span()+col, g.Turned)
			a.Text(left+1+col*w+(g.Scale.W-len(name)+1)/2, y, name, a.Muted)
		}
		for row := range g.Extent().Y {
			a.Sub(0, y+top+1+row*h+g.Scale.H/2, left-1, 1).Right(0, g.name(row, !g.Turned), a.Muted)
		}
	}
	return c
}

// name is that of row i of the board, or else of its column i.
func (Grid) name(i int, row bool) string {
	if row {
		return strconv.Itoa(i + 1)
	}
	return "abcdefghijklmnopqrstuvwxyz"[i : i+1]
}

// strip is the felt of one strip.
func (c Cloth) strip(i int) canvas.Area {
	left, top := c.margins()
	w, _ := c.pitch()
	cols := min(c.Span(), c.Extent().X-i*c.Span())
	return c.Area.Sub(left, i*c.stripHeight()+top, cols*w+1, c.stripHeight()-top)
}

// Face is the felt of the strip that holds a cell, and where on it the cell's face starts.
func (c Cloth) Face(cell games.Cell) (felt canvas.Area, x, y int) {
	w, h := c.pitch()
	s := c.spot(cell)
	return c.strip(s.X / c.Span()), 1 + s.X%c.Span()*w, 1 + s.Y*h
}

// Sign puts a character in the middle of a cell.
func (c Cloth) Sign(cell games.Cell, r rune, style theme.Style) {
	felt, x, y := c.Face(cell)
	felt.Put(x+c.Scale.W/2, y+c.Scale.H/2, r, style)
}

// Dots marks the cells that are free.
func (c Cloth) Dots(b games.Board) {
	for i := range c.Size.Area() {
		if cell := c.Size.Cell(i); b.Free(cell) {
			c.Sign(cell, '·', c.Area.Felt)
		}
	}
}

// Tile draws t with its first half on a and its second on b. Across a fold, each strip shows its own half.
func (c Cloth) Tile(t domino.Tile, a, b games.Cell) {
	if b.Before(a) {
		a, b, t.Halves = b, a, [2]games.Pips{t.Halves[1], t.Halves[0]}
	}
	t.Upright = c.spot(a).X == c.spot(b).X
	felt, x, y := c.Face(a)
	if c.Scale == Tiny {
		t.DrawTiny(felt, x, y)
		return
	}
	t.Draw(felt, x, y, c.Scale)
	if next, nextX, _ := c.Face(b); nextX < x {
		t.Draw(next, nextX-c.Scale.W-1, y, c.Scale)
	}
}

// Arrow points from a cell to its neighbour, in the gap between them.
func (c Cloth) Arrow(from, to games.Cell, style theme.Style) {
	felt, x, y := c.Face(from)
	switch p, q := c.spot(from), c.spot(to); {
	case q.X > p.X:
		felt.Put(x+c.Scale.W, y+c.Scale.H/2, '→', style)
	case q.X < p.X:
		felt.Put(x-1, y+c.Scale.H/2, '←', style)
	case q.Y > p.Y:
		felt.Put(x+c.Scale.W/2, y+c.Scale.H, '↓', style)
	default:
		felt.Put(x+c.Scale.W/2, y-1, '↑', style)
	}
}

// DrawName heads a player's part of the screen, with a pointer if it is their turn.
func DrawName(a canvas.Area, name string, toMove bool, style theme.Style) {
	x := 0
	if toMove {
		x = a.Text(0, 0, "▸ ", style)
	}
	a.Text(x, 0, canvas.Truncate(name, a.W-x), style)
}
