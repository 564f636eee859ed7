package canvas

import (
	"unicode"

	"boneyard/internal/locale"
)

// glyph is r as the player's terminal can show it.
func (l *Look) glyph(r rune) rune {
	if r <= unicode.MaxASCII || !l.ASCII {
		return r
	}
	if standIn := locale.StandIn(r); standIn != 0 {
		return standIn
	}
	if unicode.IsLetter(r) {
		return r
	}
	return '?'
}
