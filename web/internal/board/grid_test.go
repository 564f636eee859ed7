package board

import (
	"image"
	"testing"

	"boneyard/games"
)

func TestCellsThatTouchAreDrawnSideBySide(t *testing.T) {
	for _, size := range []games.Size{{Rows: 7, Cols: 8}, {Rows: 56, Cols: 1}, {Rows: 57, Cols: 1}, {Rows: 28, Cols: 2}, {Rows: 7, Cols: 16}} {
		g, taken := Grid{Size: size}, map[image.Point]bool{}
		for _, c := range g.Cells() {
			place := g.place(c)
			if taken[place] || !place.In(image.Rectangle{Max: g.Shape()}) || place.X >= widest {
				t.Errorf("%s of %s is drawn at %v", c, size, place)
			}
			taken[place] = true
			for _, next := range c.Neighbours() {
				if d := g.place(next).Sub(place); size.Contains(next) && d.X*d.X+d.Y*d.Y != 1 {
					t.Errorf("%s and %s of %s are drawn apart", c, next, size)
				}
			}
		}
	}
}
