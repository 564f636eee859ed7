package lesson

import (
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// missesBeforeHint is how often a player may fail a task before they are shown the way.
const missesBeforeHint = 2

// task is a step in which the player plays from a position until its goal is met.
// Its messages are lesson.<id>.ask and lesson.<id>.done.
type task struct {
	id    string
	start games.Position
	goal  goal
	solo  bool
	first keys.Key

	view    board.View
	scene   board.Scene
	state   verdict
	misses  int
	refusal error
}

func newTask(id, record string, g goal) *task {
	start := board.Example(record)
	game, _ := all.Find(start.Game())
	t := &task{id: id, start: start, goal: g, solo: game.Traits().Solo}
	t.restart()
	return t
}

// aside presses a key for the player at the start, where the move that the view first offers would give the answer away.
func (t *task) aside(k keys.Key) *task {
	t.first = k
	t.restart()
	return t
}

func (t *task) restart() {
	t.view, t.state = board.For(t.start.Game()).NewView(), going
	t.show(t.start)
	if t.scene.Hint == nil {
		t.view.Key(t.first)
	}
}

func (t *task) show(p games.Position) {
	t.scene = board.Scene{Position: p, Side: t.start.Turn(), CanMove: t.state == going}
	if t.state == going && t.misses >= missesBeforeHint {
		t.scene.Hint = t.goal.goodMove(t.start, p)
	}
	t.view.Show(t.scene)
}

// play makes the player's move and, unless that passes the task, the opponent's reply.
func (t *task) play(m games.Move) {
	p := games.MustPlay(t.scene.Position, m)
	t.state = t.goal.judge(t.start, p)
	if t.state == failed {
		t.misses++
	}
	if t.state != passed && t.goal.reply != nil {
		p = games.MustPlay(p, t.goal.reply(p))
	}
	t.show(p)
}

func (t *task) finished() bool { return t.state == passed }

// room is less for Zen, whose table leaves no more.
func (t *task) room() int {
	if t.solo {
		return MinHeight - board.MinHeight
	}
	return 4
}

func (t *task) text(look *canvas.Look) (string, verdict) {
	switch {
	case t.state == passed:
		return look.T("lesson." + t.id + ".done"), passed
	case t.state == failed:
		return look.T(t.goal.miss), failed
	case t.refusal != nil:
		return look.T("lesson.refused", "Why", look.Error(t.refusal)), failed
	}
	return look.T("lesson." + t.id + ".ask"), going
}

func (t *task) draw(a canvas.Area) {
	t.view.Show(named(t.scene, a.Look))
	if t.solo && a.H <= board.MinHeight {
		t.view.Draw(a)
		return
	}
	t.view.Draw(a.Sub(0, 0, a.W, a.H-1))
	a.Center(a.H-1, t.view.Prompt(a.Look), a.Muted)
}

// named calls the sides of a scene "You" and "Opponent".
func named(s board.Scene, look *canvas.Look) board.Scene {
	s.Names[s.Side], s.Names[s.Side.Other()] = look.T("lesson.you"), look.T("lesson.opponent")
	return s
}

func (t *task) key(k keys.Key) bool {
	if t.state == failed && confirms(k) {
		t.restart()
		return true
	}
	return t.answer(t.view.Key(k))
}

func (t *task) click(p canvas.Point) bool {
	if t.state == failed {
		t.restart()
		return true
	}
	return t.answer(t.view.Click(p))
}

func (t *task) answer(r board.Reply) bool {
	if r.Handled {
		t.refusal = r.Refusal
	}
	if r.Move != nil {
		t.play(r.Move)
	}
	return r.Handled
}

func (t *task) keys(look *canvas.Look) []keys.Help {
	if t.state == failed {
		return enter(look.T("lesson.again"))
	}
	return t.view.Keys(look)
}
