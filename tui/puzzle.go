package tui

import (
	"context"

	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// puzzle asks for the one winning move.
type puzzle struct {
	*app
	*lobby.Puzzle
	view board.View
	// answer is known once the puzzle is done.
	answer games.Move
}

func (a *app) openPuzzle(game games.Name, find func(context.Context, games.Name) (*lobby.Puzzle, error)) {
	await(a, a.T("puzzle.finding"), func(ctx context.Context) (*lobby.Puzzle, error) { return find(ctx, game) }, func(p *lobby.Puzzle) {
		if _, open := a.top().(*puzzle); open {
			a.pop()
		}
		a.push(&puzzle{app: a, Puzzle: p, view: board.For(game).NewView()})
	})
}

func (p *puzzle) refresh() {
	if p.Done() && p.answer == nil {
		p.reveal()
	}
	scene := board.Scene{Position: p.Position, Side: p.Position.Turn(), CanMove: !p.Done(), Hint: p.answer}
	scene.Names[scene.Side], scene.Names[scene.Side.Other()] = p.T("puzzle.you"), p.T("puzzle.opponent")
	p.view.Show(scene)
}

func (p *puzzle) reveal() {
	answer, err := p.Reveal()
	if !p.failed(err) {
		p.answer = answer
	}
}

func (p *puzzle) take(r board.Reply) bool {
	if r.Move != nil {
		p.do(func() { p.failed(p.try(r.Move)) })
	}
	p.failed(r.Refusal)
	return r.Handled
}

func (p *puzzle) try(m games.Move) error {
	wins, err := p.Try(m)
	if err == nil && !wins {
		p.notice = notice{p.T("puzzle.wrong", "Move", m), refusal}
	}
	return err
}

func (p *puzzle) key(k keys.Key) bool { return p.take(p.view.Key(k)) }

func (p *puzzle) click(at canvas.Point) { p.take(p.view.Click(at)) }

func (p *puzzle) help() []keys.Help {
	if p.Done() {
		return nil
	}
	return p.view.Keys(p.Look)
}

func (p *puzzle) actions() []action {
	game := p.Position.Game()
	if p.Done() {
		return []action{
			{key: "n", label: p.T("key.next-puzzle"), run: func() { p.openPuzzle(game, p.session.Puzzle) }},
			{key: "p", label: p.T("key.play-on"), run: func() { p.playFrom(p.Position) }},
			p.rulesAction(game),
		}
	}
	return []action{
		{key: ":", quiet: true, run: func() { p.askMove(p.Position, p.try) }},
		{key: "s", label: p.T("key.reveal"), pinned: true, run: func() { p.confirm(p.T("puzzle.reveal"), "", p.reveal) }},
		p.rulesAction(game),
	}
}

func (p *puzzle) draw(c canvas.Area) {
	header := c.Row(0).Inset(1, 0)
	header.Text(header.Text(0, 0, p.gameTitle(p.Position.Game()), p.Title)+1, 0, dotted(p.T("puzzle.title"), string(p.Day)), p.Muted)
	header.Right(0, p.T("puzzle.count", "Count", p.session.Me().Learning.Puzzles), p.Muted)
	switch {
	case p.Attempt.Solved:
		c.Row(1).Fill(' ', p.Banner)
		c.Center(1, p.T("puzzle.right", "Move", p.answer), p.Banner)
	case p.Attempt.Revealed:
		c.Center(1, p.T("puzzle.answer", "Move", p.answer), p.Accent)
	default:
		c.Center(1, p.T("puzzle.about"), p.Accent)
	}
	p.view.Draw(boardArea(c))
	c.Center(c.H-1, p.view.Prompt(p.Look), p.Plain)
}
