package tui

import (
	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// rules shows a game's rules, with a picture.
type rules struct {
	*app
	game games.Name
}

func (a *app) rulesAction(game games.Name) action {
	return action{key: "?", label: a.T("key.rules"), run: func() { a.push(&rules{a, game}) }, pinned: true}
}

func (*rules) refresh() {}

func (r *rules) draw(c canvas.Area) {
	r.drawTitle(c, dotted(r.gameTitle(r.game), r.T("frame.rules")))
	board.For(r.game).Rules(boardArea(c))
}

func (r *rules) key(k keys.Key) bool {
	if k == keys.Enter || k == "?" {
		r.pop()
		return true
	}
	return false
}

func (*rules) help() []keys.Help { return nil }

func (r *rules) actions() []action {
	return []action{{key: "t", label: r.T("key.lessons"), run: func() { r.push(newLessons(r.app, r.game)) }}}
}
