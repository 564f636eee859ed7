package domino

import (
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

// DrawTiny draws a blank tile whose halves are two cells wide and one high, with no room round it:
// two cells by two if it is upright, and five by one if it is flat.
func (t Tile) DrawTiny(a canvas.Area, x, y int) {
	// The sliver that is missing from the top of this block parts a slab from the one above.
	const slab = "▇▇"
	face, edge := theme.Style{FG: t.Style.Face.BG}, t.Style.Edge.FG
	switch {
	case a.Solid() && t.Upright:
		a.Text(x, y, slab, face)
		a.Text(x, y+1, slab, theme.Style{FG: face.FG, BG: a.Lit.Face.BG})
	case a.Solid():
		a.Text(x, y, slab+" "+slab, face)
		a.Put(x+2, y, '▇', theme.Style{FG: edge})
	case !t.Upright:
		a.Text(x, y, "(=┊=)", t.Style.Face)
	default:
		a.Text(x, y, `/\`, t.Style.Face)
		a.Text(x, y+1, `\/`, t.Style.Face)
	}
	switch {
	case t.Mark == Mark{}:
	case t.Upright:
		for _, row := range [2]int{y, y + 1} {
			a.Put(x, row, t.Mark[0], t.Style.Face)
			a.Put(x+1, row, t.Mark[1], t.Style.Face)
		}
	default:
		a.Text(x, y, string(t.Mark[0])+" │ "+string(t.Mark[1]), t.Style.Face)
	}
}

// DrawTight draws a tile whose halves are one line high, with no room round it. A flat one is that many cells wide,
// and an upright one is three wide. Without colour, its ends are drawn as brackets.
func (t Tile) DrawTight(a canvas.Area, x, y, width int) {
	ends := [2]Mark{{'(', ')'}}
	if t.Upright {
		width, ends = Small.W, [2]Mark{{'/', '\\'}, {'\\', '/'}}
	}
	switch {
	case t.Mark != Mark{}:
		ends = [2]Mark{t.Mark, t.Mark}
	case a.Solid():
		ends = [2]Mark{{' ', ' '}, {' ', ' '}}
	}
	row := func(t Tile, i int) canvas.Area {
		face := a.Sub(x, y+i, width, 1)
		face.Fill(' ', t.Style.Face)
		face.Put(0, 0, ends[i][0], t.Style.Face)
		face.Put(width-1, 0, ends[i][1], t.Style.Face)
		return face
	}
	low := t.ruled(a.Look)
	if t.Upright {
		t.drawHalf(row(t, 0), 0)
		low.drawHalf(row(low, 1), 1)
		return
	}
	face := row(low, 0)
	low.drawDivider(face, Scale{width / 2, 1})
	low.drawHalf(face.Sub(1, 0, 1, 1), 0)
	low.drawHalf(face.Sub(width-2, 0, 1, 1), 1)
}

// ruled is t with a line along its foot, which parts it from a tile right below.
func (t Tile) ruled(look *canvas.Look) Tile {
	if look.Colored {
		t.Style.Face, t.Style.Red = t.Style.Face.With(theme.Underline), t.Style.Red.With(theme.Underline)
	}
	return t
}
