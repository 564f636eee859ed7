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

// Task is a step in which the player plays from a position until its goal is met.
// Its messages are lesson.<id>.ask and lesson.<id>.done.
type Task struct {
	ID    string
	Start games.Position
	Goal  Goal
	first keys.Key

	view    board.View
	scene   board.Scene
	state   Verdict
	misses  int
	refusal error
}

// NewTask returns a task that starts from a record.
func NewTask(id, record string, g Goal) *Task {
	start := board.Example(record)
	t := &Task{ID: id, Start: start, Goal: g}
	t.restart()
	return t
}

// Aside presses a key for the player at the start, where the move that the view first offers would give the answer away.
func (t *Task) Aside(k keys.Key) *Task {
	t.first = k
	t.restart()
	return t
}

func (t *Task) restart() {
	t.view, t.state = board.For(t.Start.Game()).NewView(), Going
	t.show(t.Start)
	if t.scene.Hint == nil {
		t.view.Key(t.first)
	}
}

func (t *Task) show(p games.Position) {
	t.scene = board.Scene{Position: p, Side: t.Start.Turn(), CanMove: t.state == Going}
	if t.state == Going && t.misses >= missesBeforeHint {
		t.scene.Hint = t.Goal.GoodMove(t.Start, p)
	}
	t.view.Show(t.scene)
}

// play makes the player's move and, unless that passes the task, the opponent's reply.
func (t *Task) play(m games.Move) {
	p := games.MustPlay(t.scene.Position, m)
	t.state = t.Goal.Judge(t.Start, p)
	if t.state == Failed {
		t.misses++
	}
	if t.state != Passed && t.Goal.Reply != nil {
		p = games.MustPlay(p, t.Goal.Reply(p))
	}
	t.show(p)
}

func (t *Task) finished() bool { return t.state == Passed }

func (t *Task) least() int { return board.For(t.Start.Game()).LessonHeight }

func (t *Task) texts(look *canvas.Look) map[Verdict]string {
	return map[Verdict]string{
		Going: look.T("lesson." + t.ID + ".ask"), Passed: look.T("lesson." + t.ID + ".done"), Failed: look.T(t.Goal.Miss),
	}
}

func (t *Task) text(look *canvas.Look) (string, Verdict) {
	switch {
	case t.state == Passed:
		return look.T("lesson." + t.ID + ".done"), Passed
	case t.state == Failed:
		return look.T(t.Goal.Miss), Failed
	case t.refusal != nil:
		return look.T("lesson.refused", "Why", look.Error(t.refusal)), Failed
	}
	return look.T("lesson." + t.ID + ".ask"), Going
}

func (t *Task) draw(a canvas.Area) {
	t.view.Show(named(t.scene, a.Look))
	prompt := board.CeilDiv(board.PromptWidth, a.W)
	if a.H-prompt < t.least() {
		t.view.Draw(a)
		return
	}
	t.view.Draw(a.Sub(0, 0, a.W, a.H-prompt))
	for i, line := range canvas.Wrap(t.view.Prompt(a.Look), a.W) {
		a.Center(a.H-prompt+i, line, a.Muted)
	}
}

// named calls the sides of a scene "You" and "Opponent".
func named(s board.Scene, look *canvas.Look) board.Scene {
	s.Names[s.Side], s.Names[s.Side.Other()] = look.T("lesson.you"), look.T("lesson.opponent")
	return s
}

// Key plays, or starts again after a failure.
func (t *Task) Key(k keys.Key) bool {
	if t.state == Failed && Confirms(k) {
		t.restart()
		return true
	}
	return t.answer(t.view.Key(k))
}

// Click plays, or starts again after a failure.
func (t *Task) Click(p canvas.Point) bool {
	if t.state == Failed {
		t.restart()
		return true
	}
	return t.answer(t.view.Click(p))
}

func (t *Task) answer(r board.Reply) bool {
	if r.Handled {
		t.refusal = r.Refusal
	}
	// Where the moves are to be found, to try one that is none is a miss too.
	if r.Refusal != nil && all.TraitsOf(t.Start.Game()).Has(games.HiddenMoves) {
		t.misses++
		t.show(t.scene.Position)
	}
	if r.Move != nil {
		t.play(r.Move)
	}
	return r.Handled
}

// Keys lists the keys that apply now.
func (t *Task) Keys(look *canvas.Look) []keys.Help {
	if t.state == Failed {
		return Enter(look.T("lesson.again"))
	}
	return t.view.Keys(look)
}
