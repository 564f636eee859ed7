package pages

import (
	"context"
	"html/template"
	"slices"
	"strconv"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/board"
	"boneyard/web/internal/frame"
)

func addAnalysis(site *frame.Content) {
	site.Routes = append(site.Routes,
		frame.Route{Path: "/analyse", Template: "analysis", Live: frame.Live, Open: openAnalysis},
		frame.Route{Path: "/analyse/new", Template: "positions", Open: frame.Plain(positions)},
		frame.Route{Path: "/analyse/arrange", Template: "arrange", Live: frame.Live, Open: openArranging},
	)
	site.Forms = append(site.Forms, frame.Form{Path: "/analyse/play", Submit: playOn})
}

// analysisPath leads to the analysis board, with a round that is shown as it stood at an earlier position.
func analysisPath(round, shown games.Position) string {
	return viewer.AnalysisPath(round, len(shown.History()))
}

type positionsData struct {
	// Boards has the path of a new board of each game.
	Boards   []newBoard
	Examples []string
}

type newBoard struct {
	Game games.Name
	Path string
}

func positions(c *frame.Context) (frame.View, error) {
	d := positionsData{Examples: viewer.ExampleRecords()}
	for _, g := range all.Games() {
		d.Boards = append(d.Boards, newBoard{g.Name(), viewer.AnalysisPath(viewer.NewBoard(g), 0)})
	}
	return frame.View{Title: c.T("analysis.title"), About: c.T("analysis.about"), Data: d}, nil
}

// playOn starts a game that is not scored, from a position of the analysis board.
func playOn(c *frame.Context) (string, error) {
	p, err := all.Parse(field(c, "record"))
	if err != nil {
		return "", err
	}
	return start(c, lobby.Request{From: p, Level: engine.Level(field(c, "level"))})
}

// analysis is the analysis board. Its address has the line on show, and its state all the variations.
type analysis struct {
	c     *frame.Context
	board board.View
	tree  *viewer.Variations
	analysisState
	fresh bool
	news  []string

	// The solver is at work on the position about, until stop is called, and found is what it has proven.
	about games.Position
	found engine.Analysis
	stop  func()
	// asking is set while the solver waits for the player's consent.
	asking bool
}

type analysisState struct {
	Tree      string `json:"tree"`
	Selection string `json:"selection,omitempty"`
	// Revision grows with each change of the tree, so that a tap that is sent again does nothing.
	Revision int `json:"revision,omitempty"`
	// Consents is set once the player has agreed that a win in their own game will no longer count.
	Consents bool `json:"consents,omitempty"`
}

func openAnalysis(c *frame.Context) (frame.Page, error) {
	query := c.Request.URL.Query()
	if query.Get("record") == "" {
		return frame.Plain(func(*frame.Context) (frame.View, error) { return frame.View{Go: "/analyse/new"}, nil })(c)
	}
	round, err := viewer.ReadRecord(query.Get("record"))
	if err != nil {
		return nil, err
	}
	ply, err := strconv.Atoi(query.Get("ply"))
	if err != nil {
		ply = len(round.History())
	}
	a := &analysis{c: c, tree: viewer.NewVariations(round, ply), stop: func() {}}
	c.Restore(&a.analysisState)
	if kept, err := viewer.ParseVariations(a.Tree); err == nil {
		a.tree = kept
	}
	_, a.board, err = findGame(string(a.tree.Position().Game()))
	return a, err
}

// analyse starts the solver on the position on show. The GET of the page starts nothing. If the position is
// from the player's own game it asks first, since the link may have come from their opponent.
func (a *analysis) analyse() error {
	p := a.tree.Position()
	if p == a.about && (!a.asking || !a.Consents) {
		return nil
	}
	a.stop()
	a.about, a.found, a.asking = p, engine.Analysis{}, false
	if !a.Consents {
		atStake, err := a.c.Session.Study().AtStake(p)
		a.asking = atStake
		if atStake || err != nil {
			return err
		}
	}
	a.stop = a.c.Background(func(ctx context.Context, post func(func())) {
		viewer.Analyse(ctx, a.c.Session, p, func(found engine.Analysis) { post(func() { a.learn(found) }) })
	})
	return nil
}

func (a *analysis) learn(found engine.Analysis) {
	a.found = found
	if f := a.findings(); found.Done {
		a.news = append(a.news, f.Verdict.Text+".", f.Reason)
	}
}

func (a *analysis) findings() viewer.Findings {
	return a.c.Findings(a.about, a.found, a.c.SideNames(a.about.Game()))
}

func (a *analysis) scene() board.Scene {
	p := a.tree.Position()
	return board.Scene{Position: p, CanMove: true, Names: a.c.SideNames(p.Game()), Selection: a.Selection}
}

type analysisData struct {
	viewer.Findings
	*viewer.Variations
	Game          games.Name
	Board         template.HTML
	Prompt        string
	Revision      int
	Before, After int
	Plies         int
	Moves         []viewer.Option
	More          int
	Verdicts      []engine.Verdict
	Levels        []engine.Level
	Address, Link string
	Arrange       string
	Solo, Over    bool
	Asking        bool
	rules         func() template.HTML
}

// Rules is drawn only for the part of the page that is never redrawn.
func (d analysisData) Rules() template.HTML { return d.rules() }

var boardVerdicts = map[engine.Verdict]board.Verdict{engine.Win: board.Win, engine.Loss: board.Loss, engine.Unknown: board.Unknown}

func (a *analysis) Look() (frame.View, error) {
	if err := a.analyse(); err != nil {
		return frame.View{}, err
	}
	c, p, ply := a.c, a.tree.Position(), a.tree.Ply()
	d := analysisData{
		Findings: a.findings(), Variations: a.tree, Game: p.Game(), Revision: a.Revision,
		Before: ply - 1, After: ply + 1, Plies: len(a.tree.End().History()), Verdicts: viewer.Verdicts(), Levels: engine.Levels(),
		Address: viewer.AnalysisPath(a.tree.End(), ply), Arrange: arrangePath(p), Solo: all.TraitsOf(p.Game()).Solo, Over: p.Outcome().Over,
		rules: func() template.HTML { return a.board.Rules(c.Printer) },
	}
	if a.asking {
		d.Asking, d.Findings = true, viewer.Findings{Verdict: viewer.Line{Text: c.T("analysis.at-stake"), Tone: viewer.Warning}, Reason: c.T("analysis.at-stake-about")}
	}
	slices.Reverse(d.Levels)
	d.Moves, d.More = d.Leading()
	if d.Address != "" {
		d.Link = c.Link(d.Address)
	}
	scene := a.scene()
	scene.Fresh, scene.Marks = a.fresh, map[games.Move]board.Mark{}
	for rank, o := range d.Options {
		scene.Marks[o.Move] = board.Mark{Verdict: boardVerdicts[o.Verdict], Label: o.Figure, Rank: rank}
	}
	d.Board, d.Prompt = a.board.Draw(c.Printer, scene), a.board.Prompt(c.Printer, scene)
	if d.Over && d.Reason != "" {
		d.Prompt = ""
	}

	a.Tree = a.tree.String()
	view := frame.View{
		Title: viewer.Dotted(c.T("analysis.title"), c.GameTitle(d.Game)), About: c.T("analysis.about"),
		Data: d, State: a.analysisState, Say: a.news,
	}
	a.fresh, a.news = false, nil
	return view, nil
}

func (a *analysis) Act(m frame.Message) error {
	if m.Revision != a.Revision {
		return nil
	}
	before := a.tree.Position()
	err := a.do(m)
	if now := a.tree.Position(); now != before {
		a.Revision, a.Selection, a.fresh = a.Revision+1, "", len(now.History()) == len(before.History())+1
	}
	return err
}

func (a *analysis) do(m frame.Message) error {
	switch m.Do {
	case "pick":
		selection, move, refusal := a.board.Pick(a.scene(), m.Value)
		a.Selection = selection
		if move == nil {
			return refusal
		}
		return a.tree.Play(move)
	case "play":
		move, err := games.ReadMove(a.tree.Position(), m.Value)
		if err != nil {
			return err
		}
		return a.tree.Play(move)
	case "step":
		ply, _ := strconv.Atoi(m.Value) // anything else is the start
		a.tree.GoTo(ply)
	case "switch":
		ply, _ := strconv.Atoi(m.Value)
		a.tree.GoTo(ply)
		a.tree.Switch()
	case "best":
		if len(a.found.Line) == 0 {
			a.c.Notify(viewer.Line{Text: a.c.T("analysis.no-best"), Tone: viewer.Prompting})
		}
		return a.tree.Follow(a.found.Line)
	case "consent":
		a.Consents = true
	case "delete":
		a.tree.Delete()
	}
	return nil
}
