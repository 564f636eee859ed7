// Package study is the screens for learning: the rules, lessons, the daily challenges, puzzles, replays with their
// review, and the analysis board.
package study

import (
	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// rules shows a game's rules, with a picture.
type rules struct {
	*ui.Env
	game   games.Name
	scroll board.Scroll
}

// Rules opens a game's rules.
func Rules(e *ui.Env, game games.Name) { e.Stack.Push(&rules{Env: e, game: game}) }

func (*rules) Refresh() {}

func (r *rules) Draw(c canvas.Area) {
	ui.DrawTitle(r.Env, c, viewer.Dotted(r.GameTitle(r.game), r.T("frame.rules")))
	r.scroll.Draw(ui.BoardArea(c), board.For(r.game).Rules)
}

func (r *rules) Press(k keys.Key) bool {
	if k == keys.Enter || k == "?" {
		r.Stack.Pop()
		return true
	}
	return r.scroll.Key(k)
}

func (r *rules) Click(p canvas.Point) { r.scroll.Click(p) }

func (r *rules) Help() []keys.Help { return r.scroll.Keys(r.Look) }

func (r *rules) Actions() []ui.Action {
	if !ui.HasLessons(r.game) {
		return nil
	}
	return []ui.Action{{Key: "t", Label: r.T("key.lessons"), Run: func() { Lessons(r.Env, r.game) }}}
}
