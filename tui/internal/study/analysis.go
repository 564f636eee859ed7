package study

import (
	"context"
	"strings"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// analysis is the analysis board: the player moves for both sides, and the solver judges each position on show.
type analysis struct {
	*ui.Env
	tree  *viewer.Variations
	names [2]string // by side
	view  board.View

	// The solver is at work on the position about, until stop is called, and found is what it has proven.
	about    games.Position
	found    engine.Analysis
	findings viewer.Findings
	stop     func()
}

// Analyse opens the analysis board.
func Analyse(e *ui.Env, of ui.Analysis) {
	a := &analysis{Env: e, tree: viewer.NewVariations(of.Round, of.Ply), names: of.Names, view: board.For(of.Round.Game()).NewView(), stop: func() {}}
	if a.names == [2]string{} {
		a.names = e.SideNames(of.Round.Game())
	}
	e.Stack.Push(a)
}

// Positions offers the ways to a position to analyse.
func Positions(e *ui.Env) {
	open := func(p games.Position) { Analyse(e, ui.Analysis{Round: p, Ply: len(p.History())}) }
	e.Show(func() ui.Sheet {
		s := ui.Sheet{Title: e.T("analysis.title"), Text: e.T("analysis.about") + " " + e.T("analysis.rule")}
		for _, g := range all.Games() {
			s.Items = append(s.Items, ui.Item{Label: e.GameTitle(g.Name()), Run: func() { open(viewer.NewBoard(g)) }})
		}
		s.Items = append(s.Items, ui.Item{Label: e.T("analysis.paste"), Run: func() { askRecord(e, open) }})
		return s
	})()
}

func askRecord(e *ui.Env, open func(games.Position)) {
	const longestRecord = 8000
	examples := func(width int) []string {
		return canvas.Wrap(e.T("analysis.examples")+"\n"+strings.Join(viewer.ExampleRecords(), "\n"), width)
	}
	e.Prompt.Input(ui.Field{Label: e.T("analysis.paste"), Limit: longestRecord, Above: examples, Submit: func(text string) {
		p, err := viewer.ReadRecord(text)
		if err != nil {
			e.Prompt.Fail(err)
			return
		}
		open(p)
	}})
}

// Close stops the solver.
func (a *analysis) Close() { a.stop() }

func (a *analysis) Refresh() {
	p := a.tree.Position()
	if p != a.about {
		a.analyse(p)
	}
	a.findings = a.Findings(p, a.found, a.names)
	a.view.Show(board.Scene{Position: p, CanMove: true, Names: a.names, Marks: a.findings.Options})
}

func (a *analysis) analyse(p games.Position) {
	a.stop()
	a.about, a.found = p, engine.Analysis{}
	a.stop = a.Work.Stream(func(ctx context.Context, s *lobby.Session, post func(func())) {
		viewer.Analyse(ctx, s, p, func(found engine.Analysis) {
			post(func() {
				if a.about == p {
					a.found = found
				}
			})
		})
	})
}

func (a *analysis) Press(k keys.Key) bool { return a.heed(a.view.Key(k)) }

func (a *analysis) Click(p canvas.Point) { a.heed(a.view.Click(p)) }

func (a *analysis) heed(r board.Reply) (handled bool) {
	a.Prompt.Fail(r.Refusal)
	if r.Move != nil {
		a.play(r.Move)
	}
	return r.Handled
}

func (a *analysis) play(m games.Move) {
	a.Prompt.Fail(a.tree.Play(m))
	a.Stack.Refresh()
}

func (a *analysis) step(by int) func() { return func() { a.tree.GoTo(a.tree.Ply() + by) } }

func (a *analysis) Help() []keys.Help {
	help := a.view.Keys(a.Look)
	for i := range help {
		help[i].Minor = true
	}
	return help
}

func (a *analysis) Actions() []ui.Action {
	p := a.tree.Position()
	_, arrangeable := viewer.NewDraft(p)
	var actions []ui.Action
	add := func(offered bool, act ui.Action) {
		if offered {
			actions = append(actions, act)
		}
	}
	add(true, ui.Action{Key: "b", Label: a.T("analysis.best"), Run: a.followBest, Pinned: true})
	add(true, ui.Action{Key: ",", Label: a.T("analysis.back"), Run: a.step(-1)})
	add(true, ui.Action{Key: ".", Label: a.T("analysis.forward"), Run: a.step(1)})
	add(a.tree.CanSwitch(), ui.Action{Key: "v", Label: a.T("analysis.switch"), Run: a.tree.Switch})
	add(true, ui.Action{Key: "w", Label: a.T("analysis.why"), Run: a.explain})
	add(len(a.findings.Options) > 0, ui.Action{Key: "o", Label: a.T("analysis.options"), Run: a.listOptions, Quiet: true})
	add(a.tree.CanDelete(), ui.Action{Key: "d", Label: a.T("analysis.delete"), Run: a.tree.Delete, Quiet: true})
	add(true, ui.Action{Key: "home", Label: a.T("analysis.to-start"), Run: func() { a.tree.GoTo(0) }, Quiet: true})
	add(true, ui.Action{Key: "end", Label: a.T("analysis.to-end"), Run: a.step(len(a.tree.Steps())), Quiet: true})
	add(!p.Outcome().Over, ui.Action{Key: "p", Label: a.T("key.play-on"), Run: func() { playFrom(a.Env, p) }, Quiet: true})
	add(true, ui.Action{Key: "e", Label: a.T("analysis.share"), Run: a.Show(a.shareSheet), Quiet: true})
	add(arrangeable, ui.Action{Key: "s", Label: a.T("analysis.arrange"), Run: func() { arrange(a.Env, p) }, Quiet: true})
	rules := ui.RulesAction(a.Env, p.Game())
	rules.Quiet = true
	return append(actions, rules)
}

func (a *analysis) followBest() {
	if len(a.found.Line) == 0 {
		a.Prompt.Say(viewer.Prompting, a.T("analysis.no-best"))
		return
	}
	a.Prompt.Fail(a.tree.Follow(a.found.Line))
}

// explain has in full what the screen may have cut short.
func (a *analysis) explain() {
	f := a.findings
	best := a.T("analysis.no-best")
	if f.Best != "" {
		best = a.T("analysis.best-is", "Line", f.Best)
	}
	text := strings.TrimSpace(f.Reason + "\n" + best)
	a.Prompt.Ask(ui.Sheet{Title: f.Verdict.Text, Text: text, Items: []ui.Item{{Label: viewer.Capital(a.T("key.close")), Run: func() {}}}})
}

func (a *analysis) listOptions() {
	options, more := a.findings.Leading()
	s := ui.Sheet{Title: viewer.Capital(a.T("analysis.options")), Text: viewer.Capital(a.findings.Figure)}
	for _, o := range options {
		value := o.Badge() + " " + a.VerdictName(a.tree.Position().Game(), o.Verdict)
		s.Items = append(s.Items, ui.Item{Label: o.Move.String(), Value: value, Run: func() { a.play(o.Move) }})
	}
	if more > 0 {
		s.Items = append(s.Items, ui.Item{Label: a.T("analysis.more-options", "More", more)})
	}
	a.Prompt.Ask(s)
}

func (a *analysis) shareSheet() ui.Sheet {
	p := a.tree.Position()
	s := ui.Sheet{Title: viewer.Capital(a.T("analysis.share")), Text: a.T("replay.record-about"), Sample: p.Record()}
	if path := viewer.AnalysisPath(p, a.tree.Ply()); path != "" && a.Web != "" {
		s.Sample += "\n" + a.Link(path)
	}
	return s
}
