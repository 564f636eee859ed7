package study

import (
	"context"
	"time"

	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// puzzle draws a viewer.Puzzle, and passes it the player's moves.
type puzzle struct {
	*ui.Env
	now  viewer.Puzzle
	view board.View
}

// openPuzzle takes the place of a puzzle that is open, so that going back is one step however many have been solved.
func openPuzzle(e *ui.Env, r viewer.PuzzleRequest) {
	find := func(ctx context.Context, s *lobby.Session) (viewer.Puzzle, error) {
		return viewer.OpenPuzzle(ctx, s, r)
	}
	ui.Await(e, e.PuzzleWait(r), find, func(found viewer.Puzzle) {
		if _, open := ui.Top[*puzzle](e.Stack); open {
			e.Stack.Pop()
		}
		e.Stack.Push(&puzzle{Env: e, now: found, view: board.For(r.Game).NewView()})
	})
}

// Puzzle is the puzzle as it is shown.
func (p *puzzle) Puzzle() viewer.Puzzle { return p.now }

func (p *puzzle) WakeAt() time.Time { return p.now.Expires() }

func (p *puzzle) Refresh() {
	p.now = p.now.Roll()
	scene := board.Scene{Position: p.now.Board(), Side: p.now.Side(), CanMove: p.now.CanMove()}
	scene.Names[scene.Side], scene.Names[scene.Side.Other()] = p.T("puzzle.you"), p.T("puzzle.opponent")
	p.view.Show(scene)
}

// advance runs a step that needs the solver. It holds the keys meanwhile, so that no try is counted and then lost.
func (p *puzzle) advance(step func(viewer.Puzzle, context.Context) (viewer.Puzzle, error)) {
	was, ctx := p.now, p.Work.Context()
	ui.Fetch(p.Env, func(*lobby.Session) (viewer.Puzzle, error) { return step(was, ctx) }, func(next viewer.Puzzle) { p.now = next })
}

func (p *puzzle) try(m games.Move) {
	p.advance(func(was viewer.Puzzle, ctx context.Context) (viewer.Puzzle, error) { return was.Play(ctx, m) })
}

func (p *puzzle) take(r board.Reply) bool {
	if r.Move != nil {
		p.try(r.Move)
	}
	p.Prompt.Fail(r.Refusal)
	return r.Handled
}

func (p *puzzle) Press(k keys.Key) bool {
	if !p.now.CanStep() {
		return p.take(p.view.Key(k))
	}
	place, _ := p.now.Place()
	dx, _, _ := k.Direction()
	switch {
	case k == "home":
		place = 0
	case k == "end":
		_, place = p.now.Place()
	case dx == 0:
		return false
	}
	p.now = p.now.StepTo(place + dx)
	p.Stack.Refresh()
	return true
}

// Click steps through a line by the half of the screen that is tapped.
func (p *puzzle) Click(at canvas.Point) {
	switch {
	case !p.now.CanStep():
		p.take(p.view.Click(at))
	case at.X < p.Width/2:
		p.Press(keys.Left)
	default:
		p.Press(keys.Right)
	}
}

func (p *puzzle) Help() []keys.Help {
	if p.now.CanStep() {
		return []keys.Help{{Label: "←→", Does: p.T("key.step")}}
	}
	return p.view.Keys(p.Look)
}

func (p *puzzle) Actions() []ui.Action {
	work, rules := p.now.Work(), ui.RulesAction(p.Env, p.now.Request.Game)
	giveUp := ui.Action{Key: "s", Label: p.T("key.reveal"), Run: func() {
		p.Confirm(p.T("puzzle.reveal"), "", func() { p.advance(viewer.Puzzle.GiveUp) })
	}}
	switch {
	case p.now.Over():
		return []ui.Action{
			{Key: "n", Label: p.PuzzleNext(p.now), Pinned: true, Run: func() { openPuzzle(p.Env, p.now.Next()) }},
			{Key: "p", Label: p.T("key.play-on"), Run: func() { playFrom(p.Env, work.Position) }},
			ui.AnalyseAction(p.Env, p.now.End(), len(p.now.Board().History())),
			rules,
		}
	case p.now.Stage == viewer.Refuted:
		return []ui.Action{{Key: keys.Enter, Label: p.T("puzzle.retry"), Pinned: true, Run: func() { p.now = p.now.Retry() }}, giveUp, rules}
	}
	giveUp.Pinned = true
	return []ui.Action{{Key: ":", Label: p.T("key.type"), Quiet: true, Run: func() { ui.AskMove(p.Env, work.Now, p.try) }}, giveUp, rules}
}

func (p *puzzle) Draw(c canvas.Area) {
	header := func(row canvas.Area) {
		about := viewer.Dotted(p.PuzzleTitle(p.now), p.PuzzleLevel(p.now))
		ui.DrawHeader(p.Env, row, p.GameTitle(p.now.Request.Game), about, p.PuzzleStanding(p.now, p.Session.Me()))
	}
	prompt := viewer.Line{Text: p.view.Prompt(p.Look)}
	if p.now.CanStep() {
		prompt.Text = p.remark()
	}
	ui.Stage{Header: header, Status: p.status(c.W), Prompt: prompt, View: p.view}.Draw(p.Env, c)
}

// remark points to either side while the line has more to show.
func (p *puzzle) remark() string {
	shown, all := p.now.Place()
	if shown == all {
		return p.PuzzleRemark(p.now)
	}
	return "‹ " + p.PuzzleRemark(p.now) + " ›"
}

// status has the lesson in it once that is due, as there is no other room for it.
func (p *puzzle) status(width int) viewer.Line {
	line, lesson := p.PuzzleStatus(p.now), p.PuzzleLesson(p.now)
	switch {
	case lesson == "" || p.now.Stage == viewer.Refuted:
	case !p.now.Over():
		line.Text = lesson
	case canvas.Width(line.Text+" "+lesson) <= width-2:
		line.Text += " " + lesson
	default:
		line.Text += " " + p.T("puzzle.theme", "Theme", p.ThemeName(p.now.Request.Game, p.now.Work().Theme))
	}
	return line
}
