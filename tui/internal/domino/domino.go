// Package domino draws tiles: as slabs with a shaded edge where there is colour, and as outlines where there is not.
//
// Either way a tile is placed by the top left cell of its face, and may use one more cell on every side.
// Neighbours share that cell.
package domino

import (
	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

// Scale is the size of the face of half a tile.
type Scale struct{ W, H int }

// The scales. Only Large has room for pips.
var (
	Narrow = Scale{1, 1}
	Small  = Scale{3, 1}
	Large  = Scale{7, 3}
)

// Face is the size of the face of a whole tile.
func (s Scale) Face(upright bool) (w, h int) {
	if upright {
		return s.W, 2*s.H + 1
	}
	return 2*s.W + 1, s.H
}

// Set is the kind of set that a tile comes from.
type Set uint8

// The sets.
const (
	Western Set = iota
	// Chinese tiles have red ones and fours, and a 6-6 that is half red.
	Chinese
	// Blank tiles show no numbers.
	Blank
)

// Mark is a pair of signs on a tile, which says without colour what its colour says.
type Mark [2]rune

// The marks.
var (
	Bracketed = Mark{'[', ']'}
	Pointed   = Mark{'▸', '◂'}
	Crossed   = Mark{'×', '×'}
	Suggested = Mark{'!', '!'}
)

// Tile is a domino as it is to be drawn.
type Tile struct {
	// Halves is the top or left number, then the other.
	Halves  [2]games.Pips
	Set     Set
	Upright bool
	Style   theme.Tile
	Mark    Mark
	// Raised is set for a tile that is held above the others.
	Raised bool
}

// Of is a tile at rest, with its higher number first.
func Of(t games.Tile, style theme.Tile) Tile {
	return Tile{Halves: [2]games.Pips{t.High(), t.Low()}, Style: style}
}

// Name writes a tile for a sentence, as 6-2.
func Name(t games.Tile) string { return string([]byte{'0' + byte(t.High()), '-', '0' + byte(t.Low())}) }

// Draw draws the tile with its face at x, y.
func (t Tile) Draw(a canvas.Area, x, y int, s Scale) {
	w, h := s.Face(t.Upright)
	switch {
	case !a.Solid() && t.Raised:
		a.Sub(x-1, y-1, w+2, h+2).Box(canvas.Double, a.FeltMark)
		if t.Mark == Pointed {
			t.Mark = Mark{}
		}
	case !a.Solid():
		a.Sub(x-1, y-1, w+2, h+2).Box(canvas.Square, a.Felt)
	case !t.Raised:
		a.Sub(x, y+h, w, 1).Fill('▀', t.Style.Edge)
	}
	t.DrawFace(a, x, y, s)
}

// DrawFace draws the face alone, for where there is no room round it.
func (t Tile) DrawFace(a canvas.Area, x, y int, s Scale) {
	w, h := s.Face(t.Upright)
	face := a.Sub(x, y, w, h)
	face.Fill(' ', t.Style.Face)
	t.drawDivider(face, s)
	t.drawHalf(face.Sub(0, 0, s.W, s.H), 0)
	t.drawHalf(face.Sub(w-s.W, h-s.H, s.W, s.H), 1)
	if t.Mark == (Mark{}) || s == Narrow {
		return
	}
	for _, row := range [2]int{s.H / 2, h - 1 - s.H/2} {
		face.Put(0, row, t.Mark[0], t.Style.Face)
		face.Put(w-1, row, t.Mark[1], t.Style.Face)
	}
}

// drawDivider keeps the line between the halves of an outlined tile fainter than the outline.
func (t Tile) drawDivider(face canvas.Area, s Scale) {
	soft := t.Style.Face
	if !t.Raised {
		soft.FG = t.Style.Edge.FG
	}
	switch {
	case t.Upright && face.Solid():
		margin := s.W / Large.W
		face.Sub(margin, s.H, s.W-2*margin, 1).Fill('─', soft)
	case t.Upright:
		face.Sub(1, s.H, s.W-2, 1).Fill('╌', t.Style.Face)
	case face.Solid():
		face.Sub(s.W, 0, 1, s.H).Fill('│', soft)
	default:
		face.Sub(s.W, 0, 1, s.H).Fill('┊', t.Style.Face)
	}
}

// pips has the places of each number's pips on a grid of three by three.
var pips = [...][]canvas.Point{
	1: {{X: 1, Y: 1}},
	2: {{X: 2}, {Y: 2}},
	3: {{X: 2}, {X: 1, Y: 1}, {Y: 2}},
	4: {{}, {X: 2}, {Y: 2}, {X: 2, Y: 2}},
	5: {{}, {X: 2}, {X: 1, Y: 1}, {Y: 2}, {X: 2, Y: 2}},
	6: {{}, {X: 2}, {Y: 1}, {X: 2, Y: 1}, {Y: 2}, {X: 2, Y: 2}},
}

func (t Tile) drawHalf(half canvas.Area, i int) {
	n, style := t.Halves[i], t.Style.Face
	if t.Set == Chinese && (n == 1 || n == 4) {
		style = t.Style.Red
	}
	heaven := t.Set == Chinese && t.Halves == [2]games.Pips{6, 6}
	switch {
	case t.Set == Blank:
		half.Put(half.W/2, half.H/2, '●', style)
	case half.H < Large.H || half.Digits:
		if heaven && i == 1 {
			style = t.Style.Red
		}
		half.Put(half.W/2, half.H/2, '0'+rune(n), style)
	default:
		for _, p := range pips[n] {
			if heaven {
				style = [2]theme.Style{t.Style.Face, t.Style.Red}[p.X/2^i]
			}
			if n == 6 && !t.Upright {
				p.X, p.Y = p.Y, p.X
			}
			half.Put(1+2*p.X, p.Y, '●', style)
		}
	}
}

// Felt lays the cloth that tiles lie on. It starts half a line down, to match the half line under the last tile.
func Felt(a canvas.Area) {
	if !a.Solid() {
		a.Fill(' ', a.Felt)
		return
	}
	a.Row(0).Fill('▄', theme.Style{FG: a.Felt.BG})
	a.Sub(0, 1, a.W, a.H-1).Fill(' ', a.Felt)
}
