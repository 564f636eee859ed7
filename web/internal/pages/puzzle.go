package pages

import (
	"cmp"
	"context"
	"html/template"
	"path"
	"slices"
	"strconv"
	"sync"

	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/board"
	"boneyard/web/internal/frame"
)

// A puzzle's topic, in its path, is a theme or "mistakes".
func addPuzzle(site *frame.Content) {
	route := func(path string, source viewer.PuzzleSource) frame.Route {
		open := func(c *frame.Context) (frame.Page, error) { return openPuzzle(c, source) }
		return frame.Route{Path: path, Template: "puzzle", Live: frame.Live, Open: open}
	}
	site.Routes = append(site.Routes, route("/daily/{game}", viewer.DailyPuzzle))
	for _, path := range []string{"/puzzle/{game}", "/puzzle/{game}/{topic}"} {
		site.Routes = append(site.Routes, route(path, viewer.NewPuzzles))
		site.Forms = append(site.Forms, frame.Form{Path: path, Submit: nextPuzzle})
	}
}

func puzzlePath(r viewer.PuzzleRequest) string {
	if r.Source == viewer.DailyPuzzle {
		return "/daily/" + string(r.Game)
	}
	return path.Join("/puzzle", string(r.Game), string(r.Source), string(r.Theme))
}

// puzzleAsked is the inverse of puzzlePath.
func puzzleAsked(c *frame.Context, source viewer.PuzzleSource) (viewer.PuzzleRequest, board.View, error) {
	game, view, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return viewer.PuzzleRequest{}, nil, err
	}
	r, topic := viewer.PuzzleRequest{Game: game.Name(), Source: source}, c.Request.PathValue("topic")
	switch {
	case !game.Traits().Has(games.Puzzles):
		err = frame.ErrNoPage
	case topic == string(viewer.OwnMistakes):
		r.Source = viewer.OwnMistakes
	case slices.Contains(viewer.PuzzleThemes(r.Game), games.Theme(topic)):
		r.Theme = games.Theme(topic)
	case topic != "":
		err = frame.ErrNoPage
	}
	return r, view, err
}

// heldPuzzle is a puzzle in a browser's memory, under its request, where a reload or a second tab finds it again.
type heldPuzzle struct {
	sync.Mutex
	viewer.Puzzle
	// revision grows with each try, so that a tap that is sent again is not a second one.
	revision int
}

func nextPuzzle(c *frame.Context) (string, error) {
	r, _, err := puzzleAsked(c, viewer.NewPuzzles)
	if err != nil {
		return "", err
	}
	return freshPuzzle(c, r), nil
}

// freshPuzzle drops the puzzle in hand, and returns the path of the page that will find another.
func freshPuzzle(c *frame.Context, r viewer.PuzzleRequest) string {
	c.Memory().Delete(r)
	return puzzlePath(r)
}

// puzzle draws a viewer.Puzzle, and passes it the player's moves.
type puzzle struct {
	c       *frame.Context
	request viewer.PuzzleRequest
	board   board.View
	// held is nil until the puzzle is found, and failure is why it never will be.
	held    *heldPuzzle
	failure error
	puzzleState
	// drawn is the position last drawn, and spoken what a screen reader was last told.
	drawn  games.Position
	spoken string
}

type puzzleState struct {
	// Selection was made in the position of that Record, at that Revision.
	Record    string `json:"record,omitempty"`
	Revision  int    `json:"revision,omitempty"`
	Selection string `json:"selection,omitempty"`
}

type puzzleData struct {
	// Puzzle is nil until it is found, and Failed is set if it never will be.
	Puzzle   *viewer.Puzzle
	Failed   bool
	Refuted  bool
	Revision int
	Headline viewer.Line
	Prompt   string
	Standing string
	Board    template.HTML
	Steps    *replayData
	// Next is the path of the form that finds the next puzzle.
	Next     string
	Practice practice
	rules    func() template.HTML
}

// Rules is drawn only for the part of the page that is never redrawn.
func (d puzzleData) Rules() template.HTML { return d.rules() }

// practice is the kinds of puzzle that one game has to choose from.
type practice struct {
	Game   games.Name
	Rating string
	Themes []games.Theme
}

func practiceOf(c *frame.Context, game games.Name) practice {
	return practice{game, c.PuzzleRating(c.Session.Me(), game), viewer.PuzzleThemes(game)}
}

func openPuzzle(c *frame.Context, source viewer.PuzzleSource) (frame.Page, error) {
	r, view, err := puzzleAsked(c, source)
	if err != nil {
		return nil, err
	}
	p := &puzzle{c: c, request: r, board: view}
	c.Restore(&p.puzzleState)
	stored, _ := c.Memory().Load(r)
	held, _ := stored.(*heldPuzzle)
	if held != nil && !held.outdated() {
		p.held = held
	} else if !c.Session.IsAnonymous() {
		c.Background(p.find)
	}
	return p, nil
}

func (h *heldPuzzle) outdated() bool {
	h.Lock()
	defer h.Unlock()
	return h.Request.Source == viewer.DailyPuzzle && h.Work().Day != lobby.Today()
}

func (p *puzzle) find(ctx context.Context, post func(func())) {
	found, err := viewer.OpenPuzzle(ctx, p.c.Session, p.request)
	post(func() {
		p.failure = err
		if err == nil {
			p.held = &heldPuzzle{Puzzle: found, revision: found.Work().Attempt.Tries}
			p.c.Memory().Store(p.request, p.held)
		}
	})
}

// scene needs the puzzle's lock.
func (p *puzzle) scene() board.Scene {
	position := p.held.Board()
	if p.Record != position.Record() || p.Revision != p.held.revision {
		p.puzzleState = puzzleState{Record: position.Record(), Revision: p.held.revision}
	}
	s := board.Scene{Position: position, Side: p.held.Side(), CanMove: p.held.CanMove(), Selection: p.Selection}
	s.Names[s.Side], s.Names[s.Side.Other()] = p.c.T("puzzle.you"), p.c.T("puzzle.opponent")
	return s
}

func (p *puzzle) Look() (frame.View, error) {
	c := p.c
	if c.Session.IsAnonymous() {
		return frame.View{Go: "/daily"}, nil
	}
	view := frame.View{Title: viewer.Dotted(c.T("puzzle.title"), c.GameTitle(p.request.Game))}
	d := puzzleData{
		Headline: viewer.Line{Text: c.PuzzleWait(p.request), Tone: viewer.Quiet}, Practice: practiceOf(c, p.request.Game),
		rules: func() template.HTML { return p.board.Rules(c.Printer) },
	}
	if p.held != nil {
		view.Say = p.fill(&d)
		view.Expires = d.Puzzle.Expires()
	} else if p.failure != nil {
		d.Headline, d.Failed = viewer.Line{Text: c.Refusal(p.failure)}, true
	}
	if d.Headline.Text != p.spoken {
		p.spoken, view.Say = d.Headline.Text, append(view.Say, d.Headline.Text)
	}
	view.Data, view.State = d, p.puzzleState
	return view, nil
}

// fill returns the move that has just come on the board, if one has, for a screen reader.
func (p *puzzle) fill(d *puzzleData) (news []string) {
	p.held.Lock()
	defer p.held.Unlock()
	p.held.Puzzle = p.held.Roll()
	c, now, scene := p.c, p.held.Puzzle, p.scene()
	moves := scene.Position.History()
	scene.Fresh = p.drawn != nil && len(moves) == len(p.drawn.History())+1
	if scene.Fresh {
		before := games.Rewind(scene.Position, len(moves)-1)
		news = []string{scene.Names[before.Turn()] + ": " + p.board.Describe(c.Printer, before, moves[len(moves)-1]) + "."}
	}
	p.drawn = scene.Position
	d.Puzzle, d.Revision, d.Refuted, d.Next = &now, p.Revision, now.Stage == viewer.Refuted, puzzlePath(now.Next())
	d.Headline, d.Prompt = c.PuzzleStatus(now), cmp.Or(c.PuzzleRemark(now), p.board.Prompt(c.Printer, scene))
	d.Board, d.Standing = p.board.Draw(c.Printer, scene), c.PuzzleStanding(now, c.Session.Me())
	if now.CanStep() {
		shown, all := now.Place()
		d.Steps = &replayData{Ply: shown, Before: shown - 1, After: shown + 1, Plies: all}
	}
	return news
}

func (p *puzzle) Act(m frame.Message) (err error) {
	h := p.held
	if h == nil {
		return nil
	}
	h.Lock()
	defer h.Unlock()
	if m.Revision != h.revision {
		return nil
	}
	switch m.Do {
	case "reveal":
		h.Puzzle, err = h.GiveUp(p.c.Request.Context())
	case "retry":
		h.Puzzle = h.Retry()
	case "step":
		to, _ := strconv.Atoi(m.Value) // anything else is the start
		h.Puzzle = h.StepTo(to)
	case "pick":
		err = p.pick(m.Value)
	}
	return err
}

// pick needs the puzzle's lock.
func (p *puzzle) pick(token string) (err error) {
	scene := p.scene()
	if !scene.CanMove {
		return nil
	}
	selection, move, refusal := p.board.Pick(scene, token)
	p.Selection = selection
	if move == nil {
		return refusal
	}
	p.held.revision++
	p.held.Puzzle, err = p.held.Play(p.c.Request.Context(), move)
	return err
}
