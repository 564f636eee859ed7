package canvas

import (
	"cmp"
	"strings"
	"unicode"

	"boneyard/internal/locale"
)

// consoleSymbols are in the Linux console's built-in font, and consoleFor has the nearest of them for some others.
const consoleSymbols = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝█▀▄░▒■←→↑↓↔↕▲▼•·○«»"

var consoleFor = map[rune]rune{
	'╭': '┌', '╮': '┐', '╰': '└', '╯': '┘', '━': '─', '╌': '─', '┃': '│', '╎': '│', '┊': '│', '●': '•',
}

// glyph is r as the player's terminal can show it.
func (l *Look) glyph(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
		return r
	case l.ASCII:
		return inASCII(r)
	case !l.console, strings.ContainsRune(consoleSymbols, r):
		return r
	}
	return cmp.Or(consoleFor[r], inASCII(r))
}

func inASCII(r rune) rune {
	if unicode.IsLetter(r) {
		return cmp.Or(locale.StandIn(r), r)
	}
	return cmp.Or(locale.StandIn(r), '?')
}
