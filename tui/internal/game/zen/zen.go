// Package zen is how Zen looks in a terminal: its view, its page of rules, its picture and its lessons.
package zen

import (
	"math/rand/v2"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/lesson"
)

func init() {
	board.Register(zen.Name, board.Game{
		NewView: func() board.View { return new(view) }, Rules: drawPage, Picture: drawPicture, LessonHeight: 13,
	})
	lesson.Register(zen.Name,
		lesson.Course("pairs", pairsSteps),
		lesson.Course("triplets", tripletsSteps),
		lesson.Course("exchange", exchangeSteps),
		lesson.Entry{ID: "drill", New: func(r *rand.Rand) lesson.Lesson { return newDrill(r) }},
	)
}

func drawPage(a canvas.Area) int {
	return board.Page{Rules: a.T("zen.how"), Caption: a.T("zen.caption"), Figure: drawFigure, FigureHeight: 12}.Draw(a)
}

func drawFigure(a canvas.Area) {
	a.Fill(' ', a.Felt)
	for i, tiles := range [][]games.Tile{{11, 22, 66}, {44, 55, 33}, {11, 22, 33}, {44, 55, 66}} {
		seat := a.Sub(i%2*16, i/2*6, 15, 6)
		domino.DrawRow(seat, 1, tiles, domino.Small)
		style := a.Cursor
		if i == 1 || i == 2 {
			style = a.Last
		}
		x := domino.RowStart(seat, 3, domino.Small) + 2*domino.Pitch(a.Look, domino.Small)
		t := domino.Standing(tiles[2], style)
		t.Mark = domino.Bracketed
		t.Draw(seat, x, 1, domino.Small)
		if kind := zen.NewGroup(tiles...).Kind(zen.Classic); kind == zen.Invalid {
			seat.Center(5, "↓", a.FeltMark)
		} else {
			seat.Center(5, kindName(a.Look, kind), a.FeltGood)
		}
	}
}

func drawPicture(a canvas.Area) {
	felt := a.Middle(21, board.PictureHeight)
	domino.Felt(felt)
	domino.DrawRow(felt, 1, []games.Tile{21, 43, 65}, domino.Small)
	felt.Center(5, "✓ "+kindName(a.Look, zen.FullDragon), a.FeltGood)
}
