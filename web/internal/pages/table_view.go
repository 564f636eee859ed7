package pages

import (
	"cmp"
	"html/template"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/board"
	"boneyard/web/internal/frame"
)

type tableData struct {
	viewer.Table
	Stakes string
	Seats  []seatData
	Board  template.HTML
	// Headline is how the game stands, and Prompt what to do about it.
	Headline, Prompt viewer.Line
	// Held is set while a round that has ended is on show.
	Held                       bool
	ActionBar, Dialogs, Played template.HTML
	Talk                       *chatData
	Moves                      []moveData
	Replay                     *replayData
	// Keep is set when a guest has a result that is worth keeping.
	Keep bool

	rules func() template.HTML
}

// Rules is drawn only for the part of the page that is never redrawn.
func (d tableData) Rules() template.HTML { return d.rules() }

// controlsData is what the buttons and the dialogs are drawn from.
type controlsData struct {
	// Buttons are in sight, and Menu is behind one more.
	Buttons, Menu    []actionData
	Levels           []engine.Level
	Terms, Neighbour string
	Tournament       string
	Held, Seated     bool
	Next             db.GameID
	Replay           *replayData
}

type seatData struct {
	viewer.Player
	ToMove bool
	Points int
	// Face is the clock. While it runs, Left and Wait are its data-left and data-wait for the script.
	Face       string
	Running    bool
	Left, Wait int64
}

type actionData struct {
	Action   viewer.Action
	Label    string
	Primary  bool
	Question viewer.Question
}

func (p *table) Look() (frame.View, error) {
	c, t := p.c, p.catchUp()
	leave := p.leavesAt(t)
	switch {
	case !leave.IsZero() && !time.Now().Before(leave):
		return frame.View{Go: resultsPath(t.Tournament)}, nil
	case t.Broken():
		return frame.View{}, t.Trouble
	case t.Next != 0 && t.Next != p.Next:
		return frame.View{Go: gamePath(t.Next)}, nil
	}
	scene := p.scene(t)
	d := tableData{
		Table: t, Board: p.board.Draw(c.Printer, scene), Headline: c.Status(t, p.Round), Prompt: p.prompt(t, scene),
		Held:  !t.Over() && p.Round < t.Round(),
		Keep:  t.Seated && t.Decided() && c.Session.Me().Guest,
		rules: func() template.HTML { return p.board.Rules(c.Printer) },
	}
	if t.BetweenPeople() {
		d.Stakes = c.Stakes(t.Rated)
	}
	d.Moves = p.moves(t)
	view := frame.View{
		Title: p.title(t), About: viewer.Dotted(c.Terms(t.Name, t.Options, t.Clock), c.Tally(t.Game), d.Headline.Text),
		Picture: gamePath(t.ID) + "/picture.png", Engaged: t.Engaged(), Expires: earliest(t.Expires(), p.moveOn),
		Say: slices.DeleteFunc(p.news, func(line string) bool { return line == "" }), State: p.tableState,
	}
	view.Tournament, view.Expires = t.Tournament, earliest(view.Expires, leave)
	if t.YourTurn() && t.BetweenPeople() {
		view.Needs = []viewer.Need{{Kind: lobby.MoveCall, Name: t.Opponent().Handle(), Game: t.Name, ID: t.ID}}
	}
	if t.Can(viewer.Chat) && (len(t.Chat) > 0 || !c.Session.IsAnonymous()) {
		d.Talk = p.chat.look(c.T(map[bool]string{true: "table.chat", false: "table.gallery"}[t.Seated]))
		d.Talk.Announced = true
	}
	p.news = nil
	now := time.Now()
	for _, seat := range []games.Seat{t.Seat, t.Seat.Other()} {
		if seat == t.Seat || !t.Traits.Solo {
			d.Seats = append(d.Seats, p.seat(t, seat, now))
		}
	}
	if t.TimeLeft(t.Turn, now) > time.Hour {
		view.Expires = earliest(view.Expires, t.NextFigure(now))
	}
	if p.Replay {
		d.Replay, d.Prompt = p.replayData(t)
	}
	err := p.drawParts(&d)
	view.Data, p.shown = d, t
	return view, err
}

func (p *table) drawParts(d *tableData) error {
	neighbour, _ := p.stay.Neighbour()
	controls := controlsData{
		Terms: p.c.Terms(d.Name, d.Options, d.Clock), Neighbour: neighbour.Name, Held: d.Held, Seated: d.Seated, Next: d.Next, Replay: d.Replay,
		Tournament: d.Tournament,
	}
	controls.Buttons, controls.Menu = p.actions(d.Table)
	if d.Can(viewer.ChangeLevel) {
		controls.Levels = engine.Levels()
	}
	var actionsErr, dialogsErr, playedErr error
	d.ActionBar, actionsErr = p.actionsPart.Draw(p.c, "table-actions", controls)
	d.Dialogs, dialogsErr = p.dialogsPart.Draw(p.c, "table-dialogs", controls)
	if d.Replay == nil && d.Moves != nil {
		d.Played, playedErr = p.playedPart.Draw(p.c, "table-played", d.Moves)
	}
	return cmp.Or(actionsErr, dialogsErr, playedErr)
}

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (p *table) title(t viewer.Table) string {
	names := p.c.Name(t.Players[0])
	if !t.Traits.Solo {
		names += " – " + p.c.Name(t.Players[1])
	}
	return p.c.GameTitle(t.Name) + ": " + names
}

func (p *table) prompt(t viewer.Table, scene board.Scene) viewer.Line {
	c := p.c
	switch note := c.RematchNote(t); {
	case note.Text != "":
		return note
	case !p.leave.IsZero():
		return viewer.Line{Text: c.T("web.event.soon"), Tone: viewer.Quiet}
	case p.seeking:
		return viewer.Line{Text: c.T("table.thinking-hint"), Tone: viewer.Quiet}
	case p.hint != nil && p.Selection == "":
		return viewer.Line{Text: c.T("web.table.hint", "Move", p.board.Describe(c.Printer, scene.Position, p.hint))}
	}
	return viewer.Line{Text: p.board.Prompt(c.Printer, scene)}
}

func (p *table) seat(t viewer.Table, seat games.Seat, now time.Time) seatData {
	s := seatData{Player: t.Players[seat], Points: t.Points[seat], ToMove: !t.Over() && t.Turn == seat && p.Round == t.Round()}
	if !t.Clock.Timed() {
		return s
	}
	left := t.TimeLeft(seat, now)
	s.Face = p.c.ClockFace(left)
	if from := t.TicksFrom(); !from.IsZero() && t.Turn == seat && left <= time.Hour {
		s.Running, s.Left, s.Wait = true, left.Milliseconds(), max(0, from.Sub(now).Milliseconds())
	}
	return s
}

// actions puts the likeliest actions in sight, as many as a phone has room for. Resigning is never among them.
func (p *table) actions(t viewer.Table) (buttons, menu []actionData) {
	const room = 2
	for _, a := range t.Actions {
		question, _ := p.c.Question(t, a)
		item := actionData{Action: a, Label: viewer.Capital(p.c.Label(a)), Question: question}
		item.Primary = a == viewer.Claim || a == viewer.Grant || a == viewer.GoBack || t.Over() && (a == viewer.Rematch || a == viewer.NewDeal)
		tucked := a == viewer.Resign || a == viewer.ChangeLevel || a == viewer.TakeBack || p.Replay || !t.Over() && p.Round < t.Round()
		switch {
		case a == viewer.Chat, a == viewer.Review && p.Replay, t.Next != 0 && (item.Primary || a == viewer.ChangeLevel):
		case len(buttons) < room && !tucked:
			buttons = append(buttons, item)
		default:
			menu = append(menu, item)
		}
	}
	return buttons, menu
}
