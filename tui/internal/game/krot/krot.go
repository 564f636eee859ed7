// Package krot is how Krot looks in a terminal: its view, its page of rules, its picture and its lessons.
package krot

import (
	"boneyard/games/krot"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/lesson"
)

func init() {
	board.Register(krot.Name, board.Game{
		NewView: func() board.View { return new(view) }, Rules: drawPage, Picture: drawPicture, LessonHeight: 10,
	})
	lesson.Register(krot.Name,
		lesson.Course("touch", touchSteps),
		lesson.Course("corner", cornerSteps),
		lesson.Course("teaching-deal", teachingDealSteps),
	)
}

var (
	example = board.Example("krot 4x7 42,61/62 42@a1b1 62@c2b2 61@d2d3").(*krot.Position)
	glimpse = board.Example("krot 3x5 62,53/65 62@b1a1 65@b2c2 53@d2d3").(*krot.Position)
)

func drawPage(a canvas.Area) int {
	return board.Page{Rules: a.T("krot.rules"), Caption: a.T("krot.caption"), Figure: drawFigure, FigureHeight: 10}.Draw(a)
}

func drawFigure(a canvas.Area) {
	drawTrail(board.LayExample(a, example.Board(), false), example)
}

func drawPicture(a canvas.Area) { drawTrail(board.LayExample(a, glimpse.Board(), true), glimpse) }
