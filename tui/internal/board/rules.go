package board

import (
	"strings"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// Example reads a record that is part of the program, and panics if it is wrong.
func Example(record string) games.Position {
	p, err := all.Parse(record)
	if err != nil {
		panic("board: " + record + ": " + err.Error())
	}
	return p
}

// figureWidth is the room for the picture on a page of rules.
const figureWidth = 31

// DrawRules draws a list of rules, which are the lines of a message, and returns the room for the picture beside it.
// The caption goes under a picture of the height given.
func DrawRules(a canvas.Area, rules, caption string, height int) canvas.Area {
	a = a.Middle(min(a.W-2, 96), a.H)
	width, lines := a.W-figureWidth-4, strings.Split(rules, "\n")
	textHeight, gap := len(canvas.Wrap(rules, width)), 0
	if textHeight+len(lines)-1 <= a.H {
		textHeight, gap = textHeight+len(lines)-1, 1
	}
	a = a.Middle(a.W, max(textHeight, height+1+len(canvas.Wrap(caption, figureWidth))))
	y := 0
	for _, rule := range lines {
		a.Put(0, y, '•', a.Accent)
		y = a.Sub(2, 0, width, a.H).Paragraph(y, rule, a.Plain) + gap
	}
	figure := a.Sub(a.W-figureWidth, 0, figureWidth, a.H)
	figure.Paragraph(height+1, caption, a.Muted)
	return figure.Sub(0, 0, figureWidth, height)
}

// LayExample lays a small board in the middle of an area.
func LayExample(a canvas.Area, b games.Board, bare bool) Cloth {
	g := Grid{Size: b.Size(), Scale: domino.Small, Strips: 1, Bare: bare}
	return g.Lay(a.Middle(g.Measure()))
}
