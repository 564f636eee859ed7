package domino

import (
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/screentest"
	"boneyard/tui/internal/theme"
)

func TestEachHalfHasItsPips(t *testing.T) {
	look := screentest.Color(locale.English)
	for _, tile := range krot.Full.Tiles() {
		for _, upright := range []bool{false, true} {
			w, h := Large.Face(upright)
			for i, corner := range []canvas.Point{{}, {X: Large.W - w, Y: Large.H - h}} {
				d := Of(tile, look.Bone)
				d.Upright = upright
				f := canvas.Paint(look, Large.W, Large.H, func(a canvas.Area) { d.Draw(a, corner.X, corner.Y, Large) })
				if got := strings.Count(f.Content, "●"); got != int(d.Halves[i]) {
					t.Errorf("half %d of %s has %d pips", i, tile, got)
				}
			}
		}
	}
}

func TestRedPips(t *testing.T) {
	style := theme.Tile{Red: theme.Style{Attr: theme.Bold}}
	for tile, want := range map[games.Tile]int{11: 2, 41: 5, 64: 4, 66: 6, 65: 0, 32: 0} {
		f := canvas.Paint(screentest.ASCII(locale.English), 7, 7, func(a canvas.Area) { Standing(tile, style).Draw(a, 0, 0, Large) })
		if got := strings.Count(f.Content, "\x1b[1mo"); got != want {
			t.Errorf("%s has %d red pips, want %d", tile, got, want)
		}
	}
}
