package canvas

import (
	"boneyard/internal/locale"
	"boneyard/tui/internal/theme"
)

// Look is how one player wants the screens: their language, colours and glyphs.
type Look struct {
	*locale.Printer
	*theme.Palette
	// ASCII replaces lines, arrows and other symbols as they are drawn. Letters stay as they are.
	ASCII bool
	// Digits puts numbers on tiles that are large enough for pips.
	Digits bool
	// Chinese names Zen's groups in Chinese too.
	Chinese bool
	// console keeps to the glyphs of the Linux console.
	console bool
}

// Solid reports whether tiles are drawn as coloured slabs rather than as outlines.
func (l *Look) Solid() bool { return l.Colored && !l.ASCII }
