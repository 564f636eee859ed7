// Package screentest helps tests to look at screens.
package screentest

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// Color is the look of a modern terminal.
func Color(l locale.Language) *canvas.Look {
	return &canvas.Look{Printer: locale.For(l), Palette: theme.For(theme.Auto, colorprofile.ANSI256)}
}

// ASCII is the look of a terminal with no colour and no symbols.
func ASCII(l locale.Language) *canvas.Look {
	return &canvas.Look{Printer: locale.For(l), Palette: theme.For(theme.None, colorprofile.ASCII), ASCII: true}
}

// Looks has every language, in colour with Chinese names and in ASCII.
func Looks() []*canvas.Look {
	var looks []*canvas.Look
	for _, l := range locale.Languages() {
		color := Color(l)
		color.Chinese = true
		looks = append(looks, color, ASCII(l))
	}
	return looks
}

// Text is a frame without its colours.
func Text(f canvas.Frame) string { return ansi.Strip(f.Content) }

var unfilled = regexp.MustCompile(`\{\{|\{\d\}|[a-z]{3}\.[a-z]{2,}`)

// Paint is canvas.Paint, but fails the test if any text is cut off, missing from the catalog or not filled in,
// or if English in ASCII mode is not ASCII.
func Paint(tb testing.TB, look *canvas.Look, width, height int, draw func(canvas.Area)) canvas.Frame {
	tb.Helper()
	f := canvas.Paint(look, width, height, draw)
	text := Text(f)
	switch {
	case len(f.Clipped) > 0:
		tb.Fatalf("%q cut off at %dx%d:\n%s", f.Clipped, width, height, text)
	case unfilled.MatchString(text):
		tb.Fatalf("%q is no message:\n%s", unfilled.FindString(text), text)
	case look.ASCII && look.Language() == locale.English && strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }):
		tb.Fatalf("not ASCII:\n%s", text)
	}
	return f
}

// Golden compares a screen with the file testdata/name, which the flag -update rewrites.
func Golden(tb testing.TB, name, screen string) {
	tb.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		if err := os.WriteFile(path, []byte(screen+"\n"), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	if screen+"\n" != string(want) {
		tb.Errorf("the screen differs from %s; if that is intended, run the test with -update:\n%s", path, screen)
	}
}

// Find is the cell at which a text first stands in a frame.
func Find(tb testing.TB, f canvas.Frame, text string) canvas.Point {
	tb.Helper()
	for y, line := range strings.Split(Text(f), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return canvas.Point{X: canvas.Width(before), Y: y}
		}
	}
	tb.Fatalf("no %q on the screen:\n%s", text, Text(f))
	return canvas.Point{}
}
