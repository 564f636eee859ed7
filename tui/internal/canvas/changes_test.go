package canvas

import (
	"math/rand/v2"
	"regexp"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"

	"boneyard/tui/internal/theme"
)

// scribble draws n texts in all kinds of styles. The same seed with a larger n gives a frame that is a little different.
func scribble(seed uint64, n int) func(Area) {
	texts := []string{"a", "word", "     ", "a b  c", "▀▀●", "Крот", "天地", "x天", "e\u0301\u0302", "é"}
	colors := []theme.Color{0, 0, 0, theme.Indexed(0), theme.Indexed(7), theme.Indexed(8), theme.Indexed(15), theme.Indexed(16), theme.Indexed(255)}
	return func(a Area) {
		r := rand.New(rand.NewPCG(seed, 1))
		for range n {
			style := theme.Style{FG: colors[r.IntN(len(colors))], BG: colors[r.IntN(len(colors))], Attr: theme.Attr(r.IntN(8) * r.IntN(2))}
			a.Text(r.IntN(a.W), r.IntN(a.H), texts[r.IntN(len(texts))], style)
		}
	}
}

func TestChangesLeaveATerminalShowingTheNewFrame(t *testing.T) {
	const width, height = 14, 4
	r := rand.New(rand.NewPCG(1, 2))
	terminal := vt.NewEmulator(width, height)
	defer terminal.Close()
	erasedInColour := regexp.MustCompile(`\dm[^\x1b]*(\x1b\[[\d;]*[CH][^\x1b]*)*\x1b\[K`)
	shown := ""
	for step := range uint64(1500) {
		next := Paint(&Look{}, width, height, scribble(step/5, r.IntN(30))).Content
		sent := AppendChanges(nil, shown, next, width, height)
		if erasedInColour.Match(sent) {
			t.Fatalf("%q erases with a style set", sent)
		}
		if _, err := terminal.Write(sent); err != nil {
			t.Fatal(err)
		}
		want := uv.NewScreenBuffer(width, height)
		uv.NewStyledString(next).Draw(want, want.Bounds())
		for i := range width * height {
			got, want := terminal.CellAt(i%width, i/width), want.CellAt(i%width, i/width)
			if !got.Equal(want) {
				t.Fatalf("from %q\nto %q\nsent %q\nand cell %d is %+v, not %+v", shown, next, sent, i, got, want)
			}
		}
		shown = next
	}
}

func TestOnlyWhatDiffersIsSent(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"same\nlines", "same\nlines", ""},
		{"a\nclock 0:59", "a\nclock 0:58", "\x1b[2;10H8"},
		{"", "a b      c", "\x1b[1;1Ha b\x1b[6Cc"},
		{"a long line", "a", "\x1b[1;3H\x1b[K"},
		{"\x1b[31mab", "\x1b[31ma\x1b[1;92mb", "\x1b[1;2H\x1b[1;92mb\x1b[m"},
		{"", "天a", "\x1b[1;1H天\x1b[1;3Ha"},
		{"", "\n           ab\nc", "\x1b[2;12H\x1b[?7la\x1b[?7h"},
	} {
		if got := string(AppendChanges(nil, c.from, c.to, 12, 2)); got != c.want {
			t.Errorf("from %q to %q sent %q, want %q", c.from, c.to, got, c.want)
		}
	}
}
