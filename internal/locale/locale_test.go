package locale

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"boneyard/games"
)

func TestFromEnviron(t *testing.T) {
	for environ, want := range map[string]Language{
		"":                                       English,
		"LANG=ru_RU.UTF-8":                       Russian,
		"LANGUAGE=uk":                            Ukrainian,
		"LANGUAGE=de::uk_UA:ru LANG=en_US.UTF-8": Ukrainian,
		"LANGUAGE=en:uk LANG=ru_RU":              English,
		"LANGUAGE=de LANG=ru_RU":                 Russian,
		"LANGUAGE=uk LC_ALL=C":                   English,
		"LANG=ru_RU.ISO-8859-1":                  English,
		"LANG=uk":                                Ukrainian,
		"LANG=ru_UA.KOI8-U":                      Russian,
		"LANG=en_UK":                             English,
		"LANG=de_DE@euro":                        English,
		"LANG=ru_RU LC_ALL=C":                    English,
		"LANG=ru_RU LC_ALL= LC_MESSAGES=UK-ua":   Ukrainian,
		"LC_MESSAGES=uk_UA LC_ALL=ru_RU LANG=C":  Russian,
	} {
		if got := FromEnviron(strings.Fields(environ)); got != want {
			t.Errorf("%q: got %s, want %s", environ, got, want)
		}
	}
}

// printerOf has a catalog of its own, so that these tests do not depend on the wording of the real ones.
func printerOf(t *testing.T, l Language, catalog string) *Printer {
	t.Helper()
	bundle := newBundle(l)
	file, err := bundle.ParseMessageFileBytes([]byte(catalog), string(l)+".toml")
	if err != nil {
		t.Fatal(err)
	}
	return newPrinter(l, bundle, file.Messages)
}

func TestPlaceholders(t *testing.T) {
	p := printerOf(t, English, `hello = "{{.A}} and {{.B}} on {{.C}}"`)
	if got, want := p.T("hello", "B", 2, "A", "{{.B}}", "C", games.Cell{}), "{{.B}} and 2 on a1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := p.T("missing") + " " + p.N("missing", 1); got != "missing missing" {
		t.Errorf("a missing message shows as %q", got)
	}
}

func TestPlurals(t *testing.T) {
	p := printerOf(t, Russian, `points = { one = "{{.Count}} балл", few = "{{.Count}} балла", many = "{{.Count}} баллов", other = "?" }`)
	for n, want := range map[int]string{0: "0 баллов", 1: "1 балл", 3: "3 балла", 11: "11 баллов", 14: "14 баллов", 21: "21 балл", -2: "-2 балла"} {
		if got := p.N("points", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestError(t *testing.T) {
	p := printerOf(t, Russian, "[fault]\ncell-taken = \"{1} занята\"\ngame-over = \"конец\"")
	taken := games.ErrTaken.With("a1")
	for err, want := range map[error]string{
		games.ErrOver:           "конец",
		taken:                   "a1 занята",
		games.ErrOneMove:        "give one move",
		errors.New("disk full"): "disk full",
		fmt.Errorf("3: %w", games.At("x\x1b", taken)): `3: "x\x1b": a1 занята`,
		fmt.Errorf("%w; %w", games.ErrOver, taken):    "конец; a1 занята",
	} {
		if got := p.Error(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkT(b *testing.B) {
	for p := For(Russian); b.Loop(); {
		p.T("krot.prompt", "Tile", "6-2", "A", "d4", "B", "e4")
	}
}
