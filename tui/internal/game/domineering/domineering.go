// Package domineering is how Domineering looks in a terminal: its view, its page of rules, its picture and its lessons.
package domineering

import (
	"boneyard/games/domineering"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/lesson"
)

func init() {
	board.Register(domineering.Name, board.Game{
		NewView: func() board.View { return new(view) }, Rules: drawPage, Picture: drawPicture, LessonHeight: 8,
	})
	lesson.Register(domineering.Name,
		lesson.Course("places", placesSteps),
		lesson.Course("safe-places", safePlacesSteps),
	)
}

var (
	example = board.Example("domineering 4x7 V b1b2 d2e2 f3f4 b4c4").(*domineering.Position)
	glimpse = board.Example("domineering 3x5 V b1b2 c2d2 e2e3 a3b3").(*domineering.Position)
)

func drawPage(a canvas.Area) int {
	return board.Page{Rules: a.T("domineering.rules"), Caption: a.T("domineering.caption"), Figure: drawFigure, FigureHeight: 10}.Draw(a)
}

func drawFigure(a canvas.Area) {
	safe := [2][]domineering.Move{example.SafePlaces(domineering.Upright), example.SafePlaces(domineering.Flat)}
	drawDominoes(board.LayExample(a, example.Board(), false), example, safe)
}

func drawPicture(a canvas.Area) {
	drawDominoes(board.LayExample(a, glimpse.Board(), true), glimpse, [2][]domineering.Move{})
}
