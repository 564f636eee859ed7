package ui

import (
	"slices"

	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/lesson"
	"boneyard/viewer"
)

// The size of a game's card.
const (
	CardWidth  = board.PictureWidth + 2
	CardHeight = board.PictureHeight + 5
)

// BoardArea is the room between a board's two lines of heading and its prompt.
func BoardArea(c canvas.Area) canvas.Area { return c.Sub(0, 2, c.W, c.H-3) }

// DrawCard draws a game's name, picture and motto in a box.
func DrawCard(e *Env, c canvas.Area, game games.Name, chosen bool) {
	line, border, title, text := canvas.Round, e.Border, e.Plain, e.Muted
	if chosen {
		line, border, title, text = canvas.Double, e.Accent, e.Selected, e.Plain
	}
	c.Box(line, border)
	c.Center(0, " "+e.GameTitle(game)+" ", title)
	inner := c.Inset(1, 1)
	board.For(game).Picture(inner.Sub(0, 0, inner.W, board.PictureHeight))
	about := e.T("game." + string(game) + "-about")
	lines := canvas.Wrap(about, inner.W-2)
	if board.PictureHeight+len(lines) > inner.H {
		lines = canvas.Wrap(about, inner.W)
	}
	for i, line := range lines {
		inner.Center(board.PictureHeight+i, line, text)
	}
}

// RulesAction opens a game's rules.
func RulesAction(e *Env, game games.Name) Action {
	return Action{Key: "?", Label: e.T("key.rules"), Run: func() { e.Go.Rules(game) }}
}

// AnalyseAction opens the analysis board on a round, as it stood after some moves.
func AnalyseAction(e *Env, round games.Position, ply int) Action {
	return Action{Key: "s", Label: e.T("analysis.analyse"), Run: func() { e.Go.Analyse(Analysis{Round: round, Ply: ply}) }}
}

// RecordAction shows a round's record, to copy.
func RecordAction(e *Env, round games.Position) Action {
	return Action{Key: "e", Label: e.T("key.record"), Run: e.Show(func() Sheet {
		return Sheet{Title: viewer.Capital(e.T("key.record")), Text: e.T("replay.record-about"), Sample: round.Record()}
	})}
}

// AskMove reads a move in the game's notation.
func AskMove(e *Env, p games.Position, play func(games.Move)) {
	const longestMove = 60
	e.Prompt.Input(Field{Label: e.T("table.type"), Limit: longestMove, Submit: func(text string) {
		m, err := games.ReadMove(p, text)
		if err != nil {
			e.Prompt.Fail(err)
			return
		}
		play(m)
	}})
}

// HasLessons reports whether a game has any lesson.
func HasLessons(game games.Name) bool {
	return slices.ContainsFunc(lesson.All(), func(l lesson.Entry) bool { return l.Game == game })
}
