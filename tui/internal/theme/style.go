package theme

// Color is one of the terminal's 256 colours. The zero Color is none: the terminal's own for text,
// and for a background whatever is already there.
type Color uint16

// Indexed is colour n of the terminal's palette.
func Indexed(n uint8) Color { return Color(n) + 1 }

// Index is the colour's number in the terminal's palette. It has no meaning for the zero Color.
func (c Color) Index() int { return int(c) - 1 }

// Attr is a set of text attributes.
type Attr uint8

// The attributes. They need no more than a VT100 has.
const (
	Bold Attr = 1 << iota
	Underline
	Reverse
)

// Style is how a cell is drawn. The zero Style is the terminal's plain text.
type Style struct {
	FG, BG Color
	Attr   Attr
}

// With returns s with further attributes.
func (s Style) With(a Attr) Style {
	s.Attr |= a
	return s
}

// Tile is how a domino is drawn.
type Tile struct {
	// Face is the tile and its numbers, and Red its red numbers.
	Face, Red Style
	// Edge is its shaded side, and the line between its halves.
	Edge Style
}
