package canvas

import (
	"slices"

	"boneyard/tui/internal/theme"
)

// Line is a kind of line for a box: its horizontal, its vertical, and its corners from left to right, top first.
type Line [6]rune

// The kinds of line.
var (
	Round  = Line{'─', '│', '╭', '╮', '╰', '╯'}
	Square = Line{'─', '│', '┌', '┐', '└', '┘'}
	Double = Line{'═', '║', '╔', '╗', '╚', '╝'}
)

// Box draws a line round the rim of a. Square boxes join up where they meet.
func (a Area) Box(line Line, style theme.Style) {
	put := func(x, y int, r rune) { a.Put(x, y, joined(a.at(x, y), r), style) }
	right, bottom := a.W-1, a.H-1
	for x := 1; x < right; x++ {
		put(x, 0, line[0])
		put(x, bottom, line[0])
	}
	for y := 1; y < bottom; y++ {
		put(0, y, line[1])
		put(right, y, line[1])
	}
	put(0, 0, line[2])
	put(right, 0, line[3])
	put(0, bottom, line[4])
	put(right, bottom, line[5])
}

// Panel clears a, draws a box round it with a title, and returns the room inside.
func (a Area) Panel(title string) Area {
	a.Clear()
	a.Box(Round, a.Border)
	if title != "" {
		a.Sub(2, 0, a.W-4, 1).Text(0, 0, " "+title+" ", a.Title)
	}
	return a.Inset(2, 1)
}

// junctions is indexed by a bit for each arm: up, down, left, right.
var junctions = []rune("╳╵╷│╴┘┐┤╶└┌├─┴┬┼")

func joined(old, r rune) rune {
	if old == '+' && (r == '─' || r == '│') {
		return old
	}
	if old == ' ' {
		return r
	}
	i, j := slices.Index(junctions, old), slices.Index(junctions, r)
	if i < 0 || j < 0 {
		return r
	}
	return junctions[i|j]
}
