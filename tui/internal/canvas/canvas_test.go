package canvas

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"boneyard/tui/internal/theme"
)

var (
	unicodeLook = &Look{Palette: &theme.Palette{}}
	asciiLook   = &Look{Palette: &theme.Palette{}, ASCII: true}
	plain       theme.Style
)

func TestText(t *testing.T) {
	for _, c := range []struct {
		name, want string
		look       *Look
		clipped    bool
		draw       func(Area)
	}{
		{"plain", " Крот", unicodeLook, false, func(a Area) { a.Text(1, 0, "Крот", plain) }},
		{"too long", "abcdef", unicodeLook, true, func(a Area) { a.Text(0, 0, "abcdefg", plain) }},
		{"cropped", "abcdef", unicodeLook, false, func(a Area) { a.Cropped().Text(0, 0, "abcdefg", plain) }},
		{"below", "", unicodeLook, true, func(a Area) { a.Text(0, 1, "a", plain) }},
		{"in a part", "  bc", unicodeLook, true, func(a Area) { a.Sub(2, 0, 2, 1).Text(-1, 0, "abcd", plain) }},
		{"wide at the edge", " 全龍", unicodeLook, true, func(a Area) { a.Text(1, 0, "全龍子", plain) }},
		{"wide cut in two", " xy", unicodeLook, false, func(a Area) { a.Text(0, 0, "全龍", plain); a.Text(1, 0, "xy", plain) }},
		{"wide over wide", " 子", unicodeLook, false, func(a Area) { a.Text(0, 0, "全龍", plain); a.Text(1, 0, "子", plain) }},
		{"combining", "e\u0301bcdef", unicodeLook, false, func(a Area) { a.Text(0, 0, "\u0301e\u0301bcdef", plain) }},
		{"controls", "[2Jab", unicodeLook, false, func(a Area) { a.Text(0, 0, "\x1b[2J\a\u202ea\u009b\n\u2028\u2066b", plain) }},
		{"ascii", "+ я<.", asciiLook, false, func(a Area) { a.Text(0, 0, "✓ я←…", plain) }},
		{"right", "    ab", unicodeLook, false, func(a Area) { a.Right(0, "ab", plain) }},
		{"centre", "  龍", unicodeLook, false, func(a Area) { a.Center(0, "龍", plain) }},
	} {
		if f := Paint(c.look, 6, 1, c.draw); f.Content != c.want || len(f.Clipped) > 0 != c.clipped {
			t.Errorf("%s: got %q, want %q and clipped %t", c.name, f, c.want, c.clipped)
		}
	}
}

func TestEverySymbolOfTheScreensHasAStandIn(t *testing.T) {
	for _, pattern := range []string{"../../*.go", "../[bdkl]*/*.go", "../../../internal/locale/messages/*.toml"} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Errorf("no file matches %s", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range string(text) {
				if r != '?' && asciiLook.glyph(r) == '?' && !strings.HasSuffix(path, "_test.go") {
					t.Errorf("%s has %q", path, r)
				}
			}
		}
	}
}

func TestBoxesJoin(t *testing.T) {
	for look, want := range map[*Look]string{unicodeLook: "┌─┬─┐\n│ │ │\n└─┴─┘", asciiLook: "+-+-+\n| | |\n+-+-+"} {
		f := Paint(look, 5, 3, func(a Area) {
			a.Sub(0, 0, 3, 3).Box(Square, plain)
			a.Sub(2, 0, 3, 3).Box(Square, plain)
		})
		if f.Content != want {
			t.Errorf("got\n%s\nwant\n%s", f.Content, want)
		}
	}
}

func TestWrapAndTruncate(t *testing.T) {
	if got, want := Wrap("один два  три\n\nabcdefghijk 龍龍龍", 8), []string{"один два", "три", "", "abcdefgh", "ijk", "龍龍龍"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for width, want := range []string{"", "…", "a…", "a…", "a龍…", "a龍bc"} {
		if got := Truncate("a龍bc", width); got != want {
			t.Errorf("width %d: got %q, want %q", width, got, want)
		}
	}
}

func TestZones(t *testing.T) {
	var z Zones[string]
	Paint(unicodeLook, 10, 5, func(a Area) {
		z.Add(a.Sub(1, 1, 4, 2), "under")
		z.Add(a.Sub(1, 1, 4, 2).Sub(3, 0, 9, 1), "over")
	})
	for p, want := range map[Point]string{{1, 1}: "under", {4, 1}: "over", {5, 1}: "", {0, 0}: ""} {
		if got, _ := z.At(p); got != want {
			t.Errorf("%v: got %q, want %q", p, got, want)
		}
	}
}

// TestStylesReadBack checks the short escape sequences against the parser that Bubble Tea reads them with.
func TestStylesReadBack(t *testing.T) {
	const width = 2000
	r := rand.New(rand.NewPCG(1, 2))
	colors := []theme.Color{0, 0, 1, 8, 9, 16, 17, 256}
	styles := make([]theme.Style, width)
	f := Paint(unicodeLook, width, 1, func(a Area) {
		for x := range styles {
			styles[x] = theme.Style{FG: colors[r.IntN(8)], BG: colors[r.IntN(8)], Attr: theme.Attr(r.IntN(8))}
			a.Put(x, 0, 'x', styles[x])
		}
	})
	screen := uv.NewScreenBuffer(width, 1)
	uv.NewStyledString(f.Content).Draw(screen, screen.Bounds())
	color := func(c any) theme.Color {
		switch c := c.(type) {
		case ansi.BasicColor:
			return theme.Color(c) + 1
		case ansi.IndexedColor:
			return theme.Color(c) + 1
		}
		return 0
	}
	for x, want := range styles {
		s := screen.CellAt(x, 0).Style
		got := theme.Style{FG: color(s.Fg), BG: color(s.Bg)}
		for attr, set := range map[theme.Attr]bool{
			theme.Bold: s.Attrs&uv.AttrBold != 0, theme.Reverse: s.Attrs&uv.AttrReverse != 0, theme.Underline: s.Underline != uv.UnderlineNone,
		} {
			if set {
				got = got.With(attr)
			}
		}
		if got != want {
			t.Fatalf("cell %d: got %+v, want %+v", x, got, want)
		}
	}
}

// keepsItsShape checks that text leaves the character after it where the renderer expects it.
func keepsItsShape(t *testing.T, s string) {
	t.Helper()
	f := Paint(unicodeLook, 12, 1, func(a Area) {
		a.Sub(0, 0, 11, 1).Text(0, 0, s, plain)
		a.Put(11, 0, '|', plain)
	})
	if strings.ContainsFunc(f.Content, func(r rune) bool { return !unicode.IsGraphic(r) }) || ansi.StringWidthWc(f.Content) != 12 {
		t.Errorf("%+q is drawn as %+q, %d wide", s, f.Content, ansi.StringWidthWc(f.Content))
	}
}

func TestEveryCharacterKeepsTheShape(t *testing.T) {
	step := rune(1)
	if testing.Short() {
		step = 13
	}
	for r := rune(0); r < 0x20000; r += step {
		keepsItsShape(t, "a"+string(r)+string(r))
	}
}

func FuzzText(f *testing.F) {
	for _, s := range []string{"👨‍👩‍👧", "❤️", "🇺🇦", "👍🏽", "Z\u0351\u036b\u0343\u036a\u0302", "\xff\xfe", "\x1b]0;x\a", "हिन्दी", "각"} {
		f.Add(s)
	}
	f.Fuzz(keepsItsShape)
}
