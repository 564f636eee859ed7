package domino

import (
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

// DrawTiny draws a blank tile whose halves are two cells wide and one high, with no room round it:
// two cells by two if it is upright, and five by one if it is flat.
func (t Tile) DrawTiny(a canvas.Area, x, y int) {
	rows, style := t.tinyOutline(a.ASCII), t.Style.Face
	if a.Solid() {
		// The sliver that is missing from the top parts a tile from the one above.
		rows, style = [2]string{"▇▇▇▇▇"}, theme.Style{FG: t.Style.Face.BG}
		if t.Upright {
			rows = [2]string{"▇▇", "██"}
		}
	}
	a.Text(x, y, rows[0], style)
	a.Text(x, y+1, rows[1], style)
	switch {
	case t.Mark == Mark{}:
	case t.Upright:
		a.Put(x, y+1, t.Mark[0], t.Style.Face)
		a.Put(x+1, y+1, t.Mark[1], t.Style.Face)
	default:
		a.Put(x+1, y, t.Mark[0], t.Style.Face)
		a.Put(x+3, y, t.Mark[1], t.Style.Face)
	}
}

func (t Tile) tinyOutline(ascii bool) [2]string {
	switch {
	case !t.Upright:
		return [2]string{"(=┊=)"}
	case ascii:
		return [2]string{`/\`, `\/`}
	}
	return [2]string{"┌┐", "└┘"}
}
