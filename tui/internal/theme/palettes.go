package theme

var (
	auto256  = table256().withText(inks{muted: 244, accent: 31, good: 28, bad: 167, warn: 130, sides: [2]uint8{32, 166}})
	dark256  = table256().withText(inks{muted: 246, accent: 80, good: 114, bad: 210, warn: 213, sides: [2]uint8{117, 215}})
	light256 = table256().withText(inks{muted: 241, accent: 24, good: 22, bad: 124, warn: 94, sides: [2]uint8{25, 130}})

	// Of the 16 colours, yellow is lost on white, and dark blue and grey on black.
	auto16Inks  = inks{accent: 12, good: 2, bad: 9, warn: 5, sides: [2]uint8{12, 5}}
	light16Inks = inks{muted: 8, accent: 4, good: 2, bad: 1, warn: 5, sides: [2]uint8{4, 5}}
	dark16Inks  = inks{muted: 7, accent: 14, good: 10, bad: 9, warn: 13, sides: [2]uint8{14, 13}}

	auto16  = table16().withText(auto16Inks)
	light16 = table16().withText(light16Inks)
	dark16  = table16().withText(dark16Inks)

	colorless = &Palette{
		Strong: bold, Title: bold, Key: bold, Bad: bold, Warn: bold, FeltMark: bold, FeltGood: bold,
		Selected: Style{Attr: Reverse}, Banner: Style{Attr: Reverse | Bold},
		Lit:     Tile{Face: bold, Red: bold},
		Cursor:  Tile{Face: Style{Attr: Reverse}, Red: Style{Attr: Reverse}},
		Last:    Tile{Face: Style{Attr: Reverse}, Red: Style{Attr: Reverse}},
		Refused: Tile{Face: bold, Red: bold},
		Hint:    Tile{Face: bold, Red: bold},
	}

	bold = Style{Attr: Bold}
)

func ink(fg uint8) Style { return Style{FG: Indexed(fg)} }

func on(fg, bg uint8) Style { return Style{FG: Indexed(fg), BG: Indexed(bg)} }

func table256() Palette {
	const felt, black, red = 23, 16, 160
	tile := func(face, edge uint8) Tile { return Tile{on(black, face), on(red, face), on(edge, felt)} }
	return Palette{
		Selected: on(231, felt).With(Bold), Banner: on(231, 60),
		Felt: on(109, felt), FeltMark: on(231, felt), FeltGood: on(157, felt), FeltBad: on(217, felt),
		Bone: tile(187, 101), Lit: tile(231, 145),
		// The cursor is sent on every key, and the black of the basic 16 colours has the shortest code.
		Cursor: Tile{on(0, 221), on(red, 221), on(136, felt)},
		Last:   tile(153, 67), Refused: Tile{on(black, 210), on(52, 210), on(131, felt)}, Hint: tile(157, 71),
		Sides: [2]Tile{tile(117, 32), tile(216, 130)},
	}
}

func table16() Palette {
	const felt, black, red = 0, 0, 1
	tile := func(face, edge uint8) Tile { return Tile{on(black, face), on(red, face), on(edge, felt)} }
	return Palette{
		Selected: Style{Attr: Reverse}, Banner: on(15, 4),
		Felt: on(7, felt), FeltMark: on(15, felt), FeltGood: on(10, felt), FeltBad: on(9, felt),
		Bone: tile(7, 8), Lit: tile(15, 8),
		Cursor: tile(11, 3), Last: tile(14, 6), Refused: Tile{on(15, 1), on(15, 1), on(9, felt)}, Hint: tile(10, 2),
		Sides: [2]Tile{tile(14, 6), tile(13, 5)},
	}
}

// inks is the colours of text on the terminal's own background. With no muted one, such text is plain.
type inks struct {
	muted, accent, good, bad, warn uint8
	sides                          [2]uint8
}

func (p Palette) withText(c inks) *Palette {
	p.Colored = true
	p.Strong = bold
	if c.muted != 0 {
		p.Muted, p.Border = ink(c.muted), ink(c.muted)
	}
	p.Accent, p.Title, p.Key = ink(c.accent), ink(c.accent).With(Bold), ink(c.accent).With(Bold)
	p.Good, p.Bad, p.Warn = ink(c.good), ink(c.bad), ink(c.warn)
	p.SideText = [2]Style{ink(c.sides[0]).With(Bold), ink(c.sides[1]).With(Bold)}
	return &p
}
