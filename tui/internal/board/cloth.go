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
		g.layFelt(felt)
		if g.Bare {
			continue
		}
		for col := range felt.W / w {
			name := g.name(g.first.X+strip*g.span()+col, g.Turned)
			a.Text(left+1+col*w+(g.Scale.W-len(name)+1)/2, y, name, a.Muted)
		}
		for row := range g.Extent().Y {
			a.Sub(0, y+top+g.rim()+row*h+g.Scale.H/2, left-1, 1).Right(0, g.name(g.first.Y+row, !g.Turned), a.Muted)
		}
	}
	return c
}

func (g Grid) layFelt(a canvas.Area) {
	if g.Snug {
		a.Fill(' ', a.Felt)
		return
	}
	domino.Felt(a)
	if g.Tight && a.Solid() {
		a.Row(-1).Clear()
		a.Row(-1).Fill('▀', theme.Style{FG: a.Felt.BG})
	}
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
	cols := min(c.span(), c.Extent().X-i*c.span())
	return c.Area.Sub(left, i*c.stripHeight()+top, cols*w+1, c.stripHeight()-top)
}

// Face is the felt of the strip that holds a cell, and where on it the cell's face starts.
func (c Cloth) Face(cell games.Cell) (felt canvas.Area, x, y int) {
	w, h := c.pitch()
	s := c.spot(cell)
	strip := max(0, min(s.X/c.span(), c.Strips-1))
	felt, x, y = c.strip(strip), 1+(s.X-strip*c.span())*w, c.rim()+s.Y*h
	if c.Extent() != c.whole() {
		felt = felt.Cropped()
	}
	if c.Tight {
		return felt.Inset(0, c.rim()), x, y - c.rim()
	}
	return felt, x, y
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
	c.drawTile(t, felt, x, y)
	if next, nextX, _ := c.Face(b); nextX < x {
		c.drawTile(t, next, nextX-c.Scale.W-1, y)
	}
}

func (g Grid) drawTile(t domino.Tile, felt canvas.Area, x, y int) {
	switch {
	case g.Scale == Tiny:
		t.DrawTiny(felt, x, y)
	case g.Tight:
		t.DrawTight(felt, x, y, 2*g.Scale.W+1)
	default:
		t.Draw(felt, x, y, g.Scale)
	}
}

// Arrow points from a cell to its neighbour, in the gap between them. A tight grid has no gap between rows,
// so there the arrow goes on the tile.
func (c Cloth) Arrow(from, to games.Cell) {
	style, onTile := theme.Style{FG: c.Area.Bone.Face.BG, BG: c.Area.Felt.BG}, c.Area.Bone.Face
	felt, x, y := c.Face(from)
	switch p, q := c.spot(from), c.spot(to); {
	case q.X > p.X:
		felt.Put(x+c.Scale.W, y+c.Scale.H/2, '→', style)
	case q.X < p.X:
		felt.Put(x-1, y+c.Scale.H/2, '←', style)
	case c.Tight && q.Y > p.Y:
		felt.Put(x+c.Scale.W-1, y, '↓', onTile)
	case c.Tight:
		felt.Put(x+c.Scale.W-1, y, '↑', onTile)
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
