package study

import (
	"context"
	"errors"
	"strings"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

const (
	longestRecord = 8000
	solveFor      = 10 * time.Second
)

var errSeveralRecords = fault.New("several-records", "that is more than one record; give one at a time")

// own is a position that the player has typed or pasted, to play, solve or review.
type own struct {
	*ui.Env
	position games.Position
	view     board.View
	solution *engine.Solution
}

// OwnPosition asks for a record, and opens its position.
func OwnPosition(e *ui.Env) {
	examples := func(width int) []string { return canvas.Wrap(e.T("own.examples"), width) }
	e.Prompt.Input(ui.Field{Label: e.T("own.prompt"), Limit: longestRecord, Above: examples, Submit: func(text string) {
		p, err := oneRecord(text)
		if err != nil {
			e.Prompt.Fail(err)
			return
		}
		e.Stack.Push(&own{Env: e, position: p, view: board.For(p.Game()).NewView()})
	}})
}

// oneRecord reads pasted text, which may have comments and blank lines, or a record that a screen has wrapped.
func oneRecord(text string) (games.Position, error) {
	var record []string
	for line := range strings.Lines(text) {
		parts, err := games.Words(line)
		if err != nil {
			return nil, err
		}
		if len(parts) > 0 && len(record) > 0 {
			if _, err := all.Find(games.Name(parts[0])); !errors.Is(err, all.ErrUnknownGame) {
				return nil, errSeveralRecords
			}
		}
		record = append(record, parts...)
	}
	return all.Parse(strings.Join(record, " "))
}

func (o *own) names() [2]string {
	return [2]string{o.T("own.first"), o.T("own.second")}
}

func (o *own) Refresh() {
	scene := board.Scene{Position: o.position, Side: o.position.Turn(), Names: o.names()}
	if o.solution != nil {
		scene.Hint = o.solution.Move
	}
	o.view.Show(scene)
}

func (o *own) solve() {
	ui.Await(o.Env, o.T("own.solving"), func(ctx context.Context, s *lobby.Session) (engine.Solution, error) {
		ctx, cancel := context.WithTimeout(ctx, solveFor)
		defer cancel()
		return s.Study().Solve(ctx, o.position, engine.Query{}), nil
	}, func(s engine.Solution) { o.solution = &s })
}

func (o *own) verdict() string {
	s, alone := o.solution, all.TraitsOf(o.position.Game()).Solo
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

func (o *own) Draw(c canvas.Area) {
	p := o.position
	header := func(row canvas.Area) {
		ui.DrawHeader(o.Env, row, o.T("own.title"), viewer.Dotted(o.GameTitle(p.Game()), o.BoardName(p.Game(), p.Options())), "")
	}
	status := viewer.Line{Text: o.verdict(), Tone: viewer.Prompting}
	ui.Stage{Header: header, Status: status, Prompt: viewer.Line{Text: o.view.Prompt(o.Look)}, View: o.view}.Draw(o.Env, c)
}

func (*own) Press(keys.Key) bool { return false }

func (*own) Help() []keys.Help { return nil }

func (o *own) Actions() []ui.Action {
	return []ui.Action{
		{Key: "p", Label: o.T("key.play-on"), Run: func() { playFrom(o.Env, o.position) }},
		{Key: "s", Label: o.T("key.solve"), Run: o.solve},
		{Key: "v", Label: o.T("key.review"), Run: func() { Replay(o.Env, ui.Replay{Match: games.Match{}.Next(o.position), Names: o.names()}) }},
		ui.RulesAction(o.Env, o.position.Game()),
	}
}
