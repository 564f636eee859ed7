package study

import (
	"context"

	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// puzzle asks for the one winning move.
type puzzle struct {
	*ui.Env
	lobby.Puzzle
	view board.View
	// answer is known once the puzzle is done.
	answer games.Move
}

// finder is a method that finds a puzzle.
type finder func(lobby.Study, context.Context, games.Name) (*lobby.Puzzle, error)

func openPuzzle(e *ui.Env, game games.Name, find finder) {
	search := func(ctx context.Context, s *lobby.Session) (*lobby.Puzzle, error) { return find(s.Study(), ctx, game) }
	ui.Await(e, e.T("puzzle.finding"), search, func(found *lobby.Puzzle) {
		if _, open := ui.Top[*puzzle](e.Stack); open {
			e.Stack.Pop()
		}
		e.Stack.Push(&puzzle{Env: e, Puzzle: *found, view: board.For(game).NewView()})
	})
}

func (p *puzzle) Load() {
	if p.Done() && p.answer == nil {
		p.reveal()
	}
}

func (p *puzzle) Refresh() {
	scene := board.Scene{Position: p.Position, Side: p.Position.Turn(), CanMove: !p.Done(), Hint: p.answer}
	scene.Names[scene.Side], scene.Names[scene.Side.Other()] = p.T("puzzle.you"), p.T("puzzle.opponent")
	p.view.Show(scene)
}

// reveal and try give their job a copy of the puzzle to change, since the screen may be drawn meanwhile.
func (p *puzzle) reveal() {
	next := p.Puzzle
	ui.Fetch(p.Env, func(*lobby.Session) (games.Move, error) { return next.Reveal() }, func(answer games.Move) { p.Puzzle, p.answer = next, answer })
}

func (p *puzzle) try(m games.Move) {
	next := p.Puzzle
	ui.Fetch(p.Env, func(*lobby.Session) (bool, error) { return next.Try(m) }, func(wins bool) {
		p.Puzzle = next
		if wins {
			p.answer = m
		} else {
			p.Prompt.Say(viewer.Bad, p.T("puzzle.wrong", "Move", m))
		}
	})
}

func (p *puzzle) take(r board.Reply) bool {
	if r.Move != nil {
		p.try(r.Move)
	}
	p.Prompt.Fail(r.Refusal)
	return r.Handled
}

func (p *puzzle) Press(k keys.Key) bool { return p.take(p.view.Key(k)) }

func (p *puzzle) Click(at canvas.Point) { p.take(p.view.Click(at)) }

func (p *puzzle) Help() []keys.Help {
	if p.Done() {
		return nil
	}
	return p.view.Keys(p.Look)
}

func (p *puzzle) Actions() []ui.Action {
	game := p.Position.Game()
	if p.Done() {
		return []ui.Action{
			{Key: "n", Label: p.T("key.next-puzzle"), Run: func() { openPuzzle(p.Env, game, lobby.Study.Puzzle) }},
			{Key: "p", Label: p.T("key.play-on"), Run: func() { playFrom(p.Env, p.Position) }},
			ui.RulesAction(p.Env, game),
		}
	}
	return []ui.Action{
		{Key: ":", Label: p.T("key.type"), Quiet: true, Run: func() { ui.AskMove(p.Env, p.Position, p.try) }},
		{Key: "s", Label: p.T("key.reveal"), Pinned: true, Run: func() { p.Confirm(p.T("puzzle.reveal"), "", p.reveal) }},
		ui.RulesAction(p.Env, game),
	}
}

func (p *puzzle) Draw(c canvas.Area) {
	header := func(row canvas.Area) {
		count := p.T("puzzle.count", "Count", p.Session.Me().Learning.Puzzles)
		ui.DrawHeader(p.Env, row, p.GameTitle(p.Position.Game()), viewer.Dotted(p.T("puzzle.title"), string(p.Day)), count)
	}
	status := viewer.Line{Text: p.T("puzzle.about"), Tone: viewer.Prompting}
	switch {
	case p.Attempt.Solved:
		status = viewer.Line{Text: p.T("puzzle.right", "Move", p.answer), Tone: viewer.Loud}
	case p.Attempt.Revealed:
		status.Text = p.T("puzzle.answer", "Move", p.answer)
	}
	ui.Stage{Header: header, Status: status, Prompt: viewer.Line{Text: p.view.Prompt(p.Look)}, View: p.view}.Draw(p.Env, c)
}
