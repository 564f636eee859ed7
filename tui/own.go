package tui

import (
	"context"
	"errors"
	"strings"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

const (
	longestRecord = 8000
	solveFor      = 10 * time.Second
)

var errSeveralRecords = fault.New("several-records", "that is more than one record; give one at a time")

// own is a position that the player has typed or pasted, to play, solve or review.
type own struct {
	*app
	position games.Position
	view     board.View
	solution *engine.Solution
}

func (a *app) askRecord() {
	a.input(a.T("own.prompt"), longestRecord, func(text string) error {
		p, err := oneRecord(text)
		if err == nil {
			a.push(&own{app: a, position: p, view: board.For(p.Game()).NewView()})
		}
		return err
	}).above = func(width int) []string { return canvas.Wrap(a.T("own.examples"), width) }
}

// oneRecord reads pasted text, which may have comments and blank lines, or a record that a screen has wrapped.
func oneRecord(text string) (games.Position, error) {
	var record []string
	for line := range strings.Lines(text) {
		words, err := games.Words(line)
		if err != nil {
			return nil, err
		}
		if len(words) > 0 && len(record) > 0 {
			if _, err := all.Find(games.Name(words[0])); !errors.Is(err, all.ErrUnknownGame) {
				return nil, errSeveralRecords
			}
		}
		record = append(record, words...)
	}
	return all.Parse(strings.Join(record, " "))
}

func (o *own) names() [2]string {
	return [2]string{o.T("own.first"), o.T("own.second")}
}

func (o *own) refresh() {
	scene := board.Scene{Position: o.position, Side: o.position.Turn(), Names: o.names()}
	if o.solution != nil {
		scene.Hint = o.solution.Move
	}
	o.view.Show(scene)
}

func (o *own) solve() {
	await(o.app, o.T("own.solving"), func(ctx context.Context) (engine.Solution, error) {
		ctx, cancel := context.WithTimeout(ctx, solveFor)
		defer cancel()
		return o.session.Solve(ctx, o.position, engine.Query{}), nil
	}, func(s engine.Solution) { o.solution = &s })
}

func (o *own) verdict() string {
	s, alone := o.solution, solo(o.position.Game())
	switch {
	case s == nil:
		return ""
	case s.Verdict == engine.Unknown:
		return o.T("own.unknown")
	case alone && s.Verdict == engine.Loss:
		return o.T("table.dead")
	case alone:
		return o.T("own.solvable", "Moves", o.N("table.moves", len(s.Line)))
	case s.Verdict == engine.Loss:
		return o.T("own.loss")
	}
	return o.T("own.win", "Move", s.Move)
}

func (o *own) draw(c canvas.Area) {
	p := o.position
	c.Text(c.Text(1, 0, o.T("own.title"), o.Title)+1, 0, dotted(o.gameTitle(p.Game()), o.boardName(p.Game(), p.Options())), o.Muted)
	c.Center(1, o.verdict(), o.Accent)
	o.view.Draw(boardArea(c))
	c.Center(c.H-1, o.view.Prompt(o.Look), o.Plain)
}

func (*own) key(keys.Key) bool { return false }

func (*own) help() []keys.Help { return nil }

func (o *own) actions() []action {
	return []action{
		{key: "p", label: o.T("key.play-on"), run: func() { o.playFrom(o.position) }},
		{key: "s", label: o.T("key.solve"), run: o.solve},
		{key: "v", label: o.T("key.review"), run: func() { o.replayMatch(games.Match{}.Next(o.position), o.names()) }},
		o.rulesAction(o.position.Game()),
	}
}
