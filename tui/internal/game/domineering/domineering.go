// Package domineering is how Domineering looks in a terminal: its view, its page of rules, its picture and its lessons.
package domineering

import (
	"boneyard/games/domineering"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/lesson"
)

func init() {
	board.Register(domineering.Name, board.Game{NewView: func() board.View { return new(view) }, Rules: drawPage, Picture: drawPicture})
	lesson.Register(domineering.Name,
		lesson.Course("places", placesSteps),
		lesson.Course("safe-places", safePlacesSteps),
	)
}

var (
	example = board.Example("domineering 4x7 V b1b2 d2e2 f3f4 b4c4").(*domineering.Position)
	glimpse = board.Example("domineering 3x5 V b1b2 c2d2 e2e3 a3b3").(*domineering.Position)
)

func drawPage(a canvas.Area) {
	figure, p := board.DrawRules(a, a.T("domineering.rules"), a.T("domineering.caption"), 10), example
	safe := [2][]domineering.Move{p.SafePlaces(domineering.Upright), p.SafePlaces(domineering.Flat)}
	drawDominoes(board.LayExample(figure, p.Board(), false), p, safe)
}

func drawPicture(a canvas.Area) {
	drawDominoes(board.LayExample(a, glimpse.Board(), true), glimpse, [2][]domineering.Move{})
}
