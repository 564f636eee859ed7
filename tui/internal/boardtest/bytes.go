package boardtest

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// wire counts what Bubble Tea's renderer sends to an xterm.
type wire struct {
	sent     bytes.Buffer
	screen   uv.ScreenBuffer
	renderer *uv.TerminalRenderer
}

func newWire(width, height int) *wire {
	w := &wire{screen: uv.NewScreenBuffer(width, height)}
	w.renderer = uv.NewTerminalRenderer(&w.sent, []string{"TERM=xterm-256color"})
	w.renderer.SetColorProfile(colorprofile.ANSI256)
	w.renderer.SetFullscreen(true)
	w.renderer.Resize(width, height)
	return w
}

func (w *wire) show(t *testing.T, v board.View) string {
	t.Helper()
	w.sent.Reset()
	w.screen.Clear()
	uv.NewStyledString(canvas.Paint(english, w.screen.Width(), w.screen.Height(), Framed(v)).Content).Draw(w.screen, w.screen.Bounds())
	w.renderer.Render(w.screen.RenderBuffer)
	if err := w.renderer.Flush(); err != nil {
		t.Fatal(err)
	}
	return w.sent.String()
}

func (s Suite) testFeltIsPaintedNotErased(t *testing.T) {
	// An erasure while a colour is set.
	erased := regexp.MustCompile(`48;5;\d+[;\d]*m[^\x1b]*\x1b\[\d*[KXJ]`)
	for _, tb := range s.tables() {
		if sent := newWire(80, 24).show(t, Open(tb.after(4))); erased.MatchString(sent) {
			t.Errorf("%s: %q", tb, erased.FindString(sent))
		}
	}
}

func (s Suite) testArrowKeysSendAtMost300Bytes(t *testing.T) {
	presses := []keys.Key{keys.Up, keys.Down, keys.Left, keys.Right}
	steps := 40
	if testing.Short() {
		steps = 6
	}
	for _, tb := range s.tables() {
		for _, n := range []int{0, 7} {
			r, v, w := rand.New(rand.NewPCG(5, 6)), Open(tb.after(n)), newWire(80, 24)
			w.show(t, v)
			most := ""
			for i := range steps {
				if i == steps/2 {
					// Space picks a tile in some games, after which the cursor also previews moves.
					Press(v, "space down")
					w.show(t, v)
				}
				v.Key(presses[r.IntN(len(presses))])
				if sent := w.show(t, v); len(sent) > len(most) {
					most = sent
				}
			}
			if len(most) > 300 {
				t.Errorf("%s after %d moves: %d bytes: %q", tb, n, len(most), most)
			}
		}
	}
}
