package boardtest

import (
	"math/rand/v2"
	"testing"

	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// wire is a terminal of 80x24, by what it shows.
type wire struct{ shown string }

// show returns what is sent for a view.
func (w *wire) show(v board.View) string {
	before := w.shown
	w.shown = canvas.Paint(english, 80, 24, Framed(v)).Content
	return string(canvas.AppendChanges(nil, before, w.shown, 80, 24))
}

func (s Suite) testArrowKeysSendAtMost300Bytes(t *testing.T) {
	presses := []keys.Key{keys.Up, keys.Down, keys.Left, keys.Right}
	steps := 40
	if testing.Short() {
		steps = 6
	}
	for _, tb := range s.tables() {
		for _, n := range []int{0, 7} {
			r, v, w := rand.New(rand.NewPCG(5, 6)), Open(tb.after(n)), new(wire)
			w.show(v)
			most := ""
			for i := range steps {
				if i == steps/2 {
					// Space picks a tile in some games, after which the cursor also previews moves.
					Press(v, "space down")
					w.show(v)
				}
				v.Key(presses[r.IntN(len(presses))])
				if sent := w.show(v); len(sent) > len(most) {
					most = sent
				}
			}
			if len(most) > 300 {
				t.Errorf("%s after %d moves: %d bytes: %q", tb, n, len(most), most)
			}
		}
	}
}
