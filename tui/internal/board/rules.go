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

// Page is a page of rules.
type Page struct {
	// Rules has a rule on each line.
	Rules, Caption string
	Figure         func(canvas.Area)
	FigureHeight   int
}

// Draw sets the figure beside the rules, or above them in a narrow area, and returns the height that they need.
func (p Page) Draw(a canvas.Area) int {
	if a.W < WideWidth {
		a = a.Sub(1, 0, a.W-1, a.H)
		p.Figure(a.Sub((a.W-figureWidth)/2, 0, figureWidth, p.FigureHeight))
		return p.drawList(a, a.Paragraph(p.FigureHeight, p.Caption, a.Muted)+1, 1)
	}
	a = a.Middle(min(a.W-2, 96), a.H)
	width, gap := a.W-figureWidth-2, 0
	textHeight := len(canvas.Wrap(p.Rules, width-2))
	if gaps := strings.Count(p.Rules, "\n"); textHeight+gaps <= a.H {
		textHeight, gap = textHeight+gaps, 1
	}
	height := max(textHeight, p.FigureHeight+1+len(canvas.Wrap(p.Caption, figureWidth)))
	a = a.Middle(a.W, height)
	p.drawList(a.Sub(0, 0, width, a.H), 0, gap)
	figure := a.Sub(a.W-figureWidth, 0, figureWidth, a.H)
	p.Figure(figure.Sub(0, 0, figureWidth, p.FigureHeight))
	figure.Paragraph(p.FigureHeight+1, p.Caption, a.Muted)
	return height
}

// drawList draws the rules from line y down, and returns the y that follows them.
func (p Page) drawList(a canvas.Area, y, gap int) int {
	for rule := range strings.SplitSeq(p.Rules, "\n") {
		a.Put(0, y, '•', a.Accent)
		y = a.Sub(2, 0, a.W-2, a.H).Paragraph(y, rule, a.Plain) + gap
	}
	return y - gap
}

// LayExample lays a small board in the middle of an area.
func LayExample(a canvas.Area, b games.Board, bare bool) Cloth {
	g := Grid{Size: b.Size(), Scale: domino.Small, Strips: 1, Bare: bare}
	return g.Lay(a.Middle(g.Measure()))
}
