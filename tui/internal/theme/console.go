package theme

// The Linux console has 16 colours for text, but only the first 8 for backgrounds.
var (
	autoConsole  = tableConsole().withText(auto16Inks)
	lightConsole = tableConsole().withText(light16Inks)
	darkConsole  = tableConsole().withText(dark16Inks)
)

// OnConsole returns the palette that takes the place of p on the Linux console.
func OnConsole(p *Palette) *Palette {
	switch p {
	case auto16, auto256:
		return autoConsole
	case light16, light256:
		return lightConsole
	case dark16, dark256:
		return darkConsole
	}
	return p
}

func tableConsole() Palette {
	const felt, black, red, white = 0, 0, 1, 15
	light := func(face uint8) Tile { return Tile{on(black, face), on(red, face), on(8, felt)} }
	dark := func(face uint8) Tile { return Tile{on(white, face), on(11, face), on(8, felt)} }
	return Palette{
		Selected: Style{Attr: Reverse}, Banner: on(white, 4),
		Felt: on(7, felt), FeltMark: on(white, felt), FeltGood: on(10, felt), FeltBad: on(9, felt),
		Bone: light(7), Lit: light(6),
		Cursor: dark(3), Last: dark(5), Refused: dark(red), Hint: light(2),
		Sides: [2]Tile{dark(4), dark(5)},
	}
}
