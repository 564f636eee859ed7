package board

import (
	"strings"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/domineering"
	"boneyard/games/krot"
	"boneyard/games/zen"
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

var (
	krotExample        = Example("krot 4x7 42,61/62 42@a1b1 62@c2b2 61@d2d3").(*krot.Position)
	krotGlimpse        = Example("krot 3x5 62,53/65 62@b1a1 65@b2c2 53@d2d3").(*krot.Position)
	domineeringExample = Example("domineering 4x7 V b1b2 d2e2 f3f4 b4c4").(*domineering.Position)
	domineeringGlimpse = Example("domineering 3x5 V b1b2 c2d2 e2e3 a3b3").(*domineering.Position)
)

// figureWidth is the room for the picture on a page of rules.
const figureWidth = 31

// drawRules draws a list of rules, which are the lines of a message, and returns the room for the picture beside it.
// The caption goes under a picture of the height given.
func drawRules(a canvas.Area, rules, caption string, height int) canvas.Area {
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

// layExample lays a small board in the middle of an area.
func layExample(a canvas.Area, b games.Board, bare bool) cloth {
	g := grid{size: b.Size(), scale: domino.Small, strips: 1, bare: bare}
	return g.lay(a.Middle(g.measure()))
}

func krotRules(a canvas.Area) {
	figure := drawRules(a, a.T("krot.rules"), a.T("krot.caption"), 10)
	drawTrail(layExample(figure, krotExample.Board(), false), krotExample)
}

func krotPicture(a canvas.Area) { drawTrail(layExample(a, krotGlimpse.Board(), true), krotGlimpse) }

func domineeringRules(a canvas.Area) {
	figure, p := drawRules(a, a.T("domineering.rules"), a.T("domineering.caption"), 10), domineeringExample
	safe := [2][]domineering.Move{p.SafePlaces(domineering.Upright), p.SafePlaces(domineering.Flat)}
	drawDominoes(layExample(figure, p.Board(), false), p, safe)
}

func domineeringPicture(a canvas.Area) {
	drawDominoes(layExample(a, domineeringGlimpse.Board(), true), domineeringGlimpse, [2][]domineering.Move{})
}

func zenRules(a canvas.Area) {
	figure := drawRules(a, a.T("zen.how"), a.T("zen.caption"), 12)
	figure.Fill(' ', a.Felt)
	for i, tiles := range [][]games.Tile{{11, 22, 66}, {44, 55, 33}, {11, 22, 33}, {44, 55, 66}} {
		seat := figure.Sub(i%2*16, i/2*6, 15, 6)
		domino.DrawRow(seat, 1, tiles, domino.Small)
		style := a.Picked
		if i == 1 || i == 2 {
			style = a.Cursor
		}
		x := domino.RowStart(seat, 3, domino.Small) + 2*domino.Pitch(a.Look, domino.Small)
		t := domino.Standing(tiles[2], style)
		t.Mark = domino.Bracketed
		t.Draw(seat, x, 1, domino.Small)
		if kind := zen.NewGroup(tiles...).Kind(zen.Classic); kind == zen.Invalid {
			seat.Center(5, "↓", a.FeltMark)
		} else {
			seat.Center(5, KindName(a.Look, kind), a.FeltGood)
		}
	}
}

func zenPicture(a canvas.Area) {
	felt := a.Middle(21, PictureHeight)
	domino.Felt(felt)
	domino.DrawRow(felt, 1, []games.Tile{21, 43, 65}, domino.Small)
	felt.Center(5, "✓ "+KindName(a.Look, zen.FullDragon), a.FeltGood)
}
