// Package guan is how Guo Wu Guan looks in a terminal: its view, its page of rules, its picture and its lesson.
package guan

import (
	"boneyard/games"
	"boneyard/games/guan"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/lesson"
)

func init() {
	board.Register(guan.Name, board.Game{
		NewView: func() board.View { return new(view) }, Rules: drawPage, Picture: drawPicture, LessonHeight: leastHeight,
	})
	lesson.Register(guan.Name, lesson.Course("gates", gatesSteps))
}

func drawPage(a canvas.Area) int {
	return board.Page{Rules: a.T("guan.how"), Caption: a.T("guan.caption"), Figure: drawFigure, FigureHeight: 10}.Draw(a)
}

func drawFigure(a canvas.Area) {
	a.Fill(' ', a.Felt)
	drawExample(a, 1, "1", []games.Tile{55, 21, 43, 65, 41}, 1, 2, 3)
	drawExample(a, 4, "★", []games.Tile{11, 62, 44, 54, 31, 65}, 0)
	drawExample(a, 7, "2", []games.Tile{22, 33}, 0, 1)
}

// drawExample draws a line of tiles after its label, of which those at some places are picked.
func drawExample(a canvas.Area, y int, label string, tiles []games.Tile, picked ...int) {
	a.Text(2, y, label, a.Felt)
	draw := func(place int, t domino.Tile) { t.DrawTight(a, 5+place*tight.pitch, y, 0) }
	for place, tile := range tiles {
		draw(place, domino.Standing(tile, a.Lit))
	}
	for _, place := range picked {
		t := domino.Standing(tiles[place], a.Hint)
		t.Mark = domino.Bracketed
		draw(place, t)
	}
}

func drawPicture(a canvas.Area) {
	felt := a.Middle(21, board.PictureHeight)
	domino.Felt(felt)
	for i, tile := range []games.Tile{55, 66, 66, 61, 42} {
		style := a.Lit
		if i > 0 && i < 4 {
			style = a.Hint
		}
		domino.Standing(tile, style).DrawTight(felt, 1+i*tight.pitch, 1, 0)
	}
	for i, tile := range []games.Tile{11, 53, 44} {
		domino.Standing(tile, a.Lit).DrawTight(felt, 1+i*tight.pitch, 4, 0)
	}
	felt.Text(14, 4, "←", a.FeltMark)
}
