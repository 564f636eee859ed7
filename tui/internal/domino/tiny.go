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
