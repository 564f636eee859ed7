package canvas

import (
	"slices"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"

	"boneyard/internal/locale"
	"boneyard/tui/internal/theme"
)

// MayDrawWide reports whether a terminal is likely to give two cells to lines, arrows and pips, whose width
// Unicode leaves open. Those set up for Chinese, Japanese and Korean often do.
func MayDrawWide(env []string) bool {
	language, _, _ := strings.Cut(locale.CharacterLocale(env), "_")
	return slices.Contains([]string{"zh", "ja", "ko"}, language) && !isConsole(env)
}

// Suit keeps a look to the colours and glyphs that a terminal has.
func (l *Look) Suit(env []string) {
	if isConsole(env) {
		l.console, l.Palette = true, theme.OnConsole(l.Palette)
	}
}

func isConsole(env []string) bool { return strings.HasPrefix(uv.Environ(env).Getenv("TERM"), "linux") }
