package pages

import (
	"context"
	"html/template"
	"sync"

	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/board"
	"boneyard/web/internal/frame"
)

func addPuzzle(site *frame.Content) {
	route := func(path string, daily bool) frame.Route {
		open := func(c *frame.Context) (frame.Page, error) { return openPuzzle(c, daily) }
		return frame.Route{Path: path, Template: "puzzle", Live: frame.Live, Open: open}
	}
	site.Routes = append(site.Routes, route("/daily/{game}", true), route("/puzzle/{game}", false))
	site.Forms = append(site.Forms, frame.Form{Path: "/puzzle/{game}", Submit: nextPuzzle})
}

// heldPuzzle is an endless puzzle in a browser's memory, where a reload or a second tab finds it again.
type heldPuzzle struct {
	sync.Mutex
	*lobby.Puzzle
}

type puzzleKey games.Name

// nextPuzzle drops the puzzle in hand.
func nextPuzzle(c *frame.Context) (string, error) {
	game, _, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return "", err
	}
	c.Memory().Delete(puzzleKey(game.Name()))
	return "/puzzle/" + string(game.Name()), nil
}

// puzzle is a position with one winning move to find.
type puzzle struct {
	c     *frame.Context
	game  games.Name
	board board.View
	daily bool
	// held is nil until the puzzle is found, and failure is why it never will be.
	held    *heldPuzzle
	failure error
	puzzleState
	news []string
}

type puzzleState struct {
	// Selection was made in the puzzle of that Record, after that many Tries.
	Record    string `json:"record,omitempty"`
	Tries     int    `json:"tries,omitempty"`
	Selection string `json:"selection,omitempty"`
}

type puzzleData struct {
	Game             games.Name
	Daily, Done      bool
	Tries, Solved    int
	Headline, Prompt viewer.Line
	Board            template.HTML
	rules            func() template.HTML
}

// Rules is drawn only for the part of the page that is never redrawn.
func (d puzzleData) Rules() template.HTML { return d.rules() }

func openPuzzle(c *frame.Context, daily bool) (frame.Page, error) {
	game, view, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return nil, err
	}
	if !game.Traits().Has(games.Puzzles) {
		return nil, frame.ErrNoPage
	}
	p := &puzzle{c: c, game: game.Name(), board: view, daily: daily}
	c.Restore(&p.puzzleState)
	if held, ok := c.Memory().Load(puzzleKey(p.game)); ok && !daily {
		p.held = held.(*heldPuzzle)
	} else if !c.Session.IsAnonymous() {
		c.Background(p.find)
	}
	return p, nil
}

func (p *puzzle) find(ctx context.Context, post func(func())) {
	find := p.c.Session.Study().Puzzle
	if p.daily {
		find = p.c.Session.Study().DailyPuzzle
	}
	found, err := find(ctx, p.game)
	post(func() {
		if err != nil {
			p.failure = err
			return
		}
		p.held = &heldPuzzle{Puzzle: found}
		if !p.daily {
			p.c.Memory().Store(puzzleKey(p.game), p.held)
		}
		p.news = append(p.news, p.c.T("puzzle.about"))
	})
}

// scene needs the puzzle's lock.
func (p *puzzle) scene() board.Scene {
	position := p.held.Position
	if now := (puzzleState{position.Record(), p.held.Attempt.Tries, p.Selection}); now != p.puzzleState {
		p.puzzleState = puzzleState{Record: now.Record, Tries: now.Tries}
	}
	s := board.Scene{Position: position, Side: position.Turn(), CanMove: !p.held.Done(), Selection: p.Selection}
	s.Names[s.Side], s.Names[s.Side.Other()] = p.c.T("puzzle.you"), p.c.T("puzzle.opponent")
	return s
}

func (p *puzzle) Look() (frame.View, error) {
	c := p.c
	if c.Session.IsAnonymous() {
		return frame.View{Go: "/daily"}, nil
	}
	d := puzzleData{
		Game: p.game, Daily: p.daily, Solved: c.Session.Me().Learning.Puzzles, Headline: viewer.Line{Text: c.T("puzzle.finding"), Tone: viewer.Quiet},
		rules: func() template.HTML { return p.board.Rules(c.Printer) },
	}
	var err error
	if p.held != nil {
		err = p.fill(&d)
	} else if p.failure != nil {
		d.Headline, d.Done = viewer.Line{Text: c.Refusal(p.failure), Tone: viewer.Bad}, true
	}
	view := frame.View{Title: viewer.Dotted(c.T("puzzle.title"), c.GameTitle(p.game)), Data: d, State: p.puzzleState, Say: p.news}
	p.news = nil
	return view, err
}

func (p *puzzle) fill(d *puzzleData) error {
	p.held.Lock()
	defer p.held.Unlock()
	scene := p.scene()
	d.Tries, d.Done, d.Headline = p.Tries, p.held.Done(), p.verdict()
	d.Prompt.Text = p.board.Prompt(p.c.Printer, scene)
	if d.Done {
		answer, err := p.held.Reveal()
		if err != nil {
			return err
		}
		d.Prompt.Text = p.c.T("web.puzzle.answer", "Move", p.board.Describe(p.c.Printer, scene.Position, answer))
		scene.Position, scene.Fresh = games.MustPlay(scene.Position, answer), true
	}
	d.Board = p.board.Draw(p.c.Printer, scene)
	return nil
}

func (p *puzzle) verdict() viewer.Line {
	switch attempt := p.held.Attempt; {
	case attempt.Solved:
		return viewer.Line{Text: p.c.T("web.puzzle.right"), Tone: viewer.Loud}
	case attempt.Revealed:
		return viewer.Line{}
	case attempt.Tries > 0:
		return viewer.Line{Text: p.c.T("web.puzzle.wrong"), Tone: viewer.Warning}
	}
	return viewer.Line{Text: p.c.T("puzzle.about"), Tone: viewer.Prompting}
}

// Act takes the count of tries for a revision, so that a tap that is sent again is not a second try.
func (p *puzzle) Act(m frame.Message) error {
	if p.held == nil {
		return nil
	}
	p.held.Lock()
	defer p.held.Unlock()
	scene := p.scene()
	if m.Do == "reveal" {
		_, err := p.held.Reveal()
		return err
	}
	if m.Do != "pick" || m.Revision != p.Tries || !scene.CanMove {
		return nil
	}
	selection, move, refusal := p.board.Pick(scene, m.Value)
	p.Selection = selection
	if move == nil {
		return refusal
	}
	if _, err := p.held.Try(move); err != nil {
		return err
	}
	p.news = append(p.news, p.verdict().Text)
	return nil
}
