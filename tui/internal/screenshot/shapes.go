package main

import (
	"image"
	"slices"
)

// junctions is indexed by a bit for each arm: up, down, left, right.
var junctions = []rune("\x00╵╷│╴┘┐┤╶└┌├─┴┬┼")

// shape is the rectangles of a block or a line, which terminals draw to the cell rather than take from the font.
// It is nil for any other character.
func shape(r rune, cell image.Rectangle) []image.Rectangle {
	switch {
	case r == '▀':
		cell.Max.Y -= cell.Dy() / 2
		return []image.Rectangle{cell}
	case r >= '▁' && r <= '█':
		cell.Min.Y = cell.Max.Y - cell.Dy()*int(r-'▀')/8
		return []image.Rectangle{cell}
	case r >= '╭' && r <= '╰':
		r = []rune("┌┐┘└")[r-'╭']
	}
	arms := slices.Index(junctions, r)
	if arms < 1 {
		return nil
	}
	x, y := cell.Min.X+(cell.Dx()-1)/2, cell.Min.Y+cell.Dy()/2
	var parts []image.Rectangle
	for i, arm := range []image.Rectangle{
		image.Rect(x, cell.Min.Y, x+1, y+1), image.Rect(x, y, x+1, cell.Max.Y),
		image.Rect(cell.Min.X, y, x+1, y+1), image.Rect(x, y, cell.Max.X, y+1),
	} {
		if arms>>i&1 != 0 {
			parts = append(parts, arm)
		}
	}
	return parts
}
