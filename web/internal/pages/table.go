package pages

import (
	"context"
	"errors"
	"reflect"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/board"
	"boneyard/web/internal/frame"
)

func addTable(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/g/{id}", Template: "table", Live: frame.Live, Open: openTable})
}

// table is a game to play or to watch, and once it is over, to replay.
type table struct {
	c     *frame.Context
	stay  *viewer.Stay
	board board.View
	feed  viewer.Feed
	tableState

	// fresh is set from a move until the next tap.
	fresh bool
	// hint is for Revision, and seeking is set while one is looked for.
	hint    games.Move
	seeking bool
	// moveOn is when a round that has ended gives way to the next by itself, or zero.
	moveOn time.Time
	// leave is when a tournament's game that has ended gives way to the standings, or zero.
	leave  time.Time
	chat   chat
	review review
	// news is what the screen reader has yet to say.
	news []string

	// shown is the table as last drawn, and the parts are kept from that drawing.
	shown                                viewer.Table
	actionsPart, dialogsPart, playedPart frame.Part
}

// tableState is what a table remembers across a lost connection.
type tableState struct {
	// Selection was made at Revision.
	Revision  int    `json:"revision"`
	Selection string `json:"selection,omitempty"`
	// Round is the one on show. It stays behind the game until the person has seen how it ended.
	Round int `json:"round"`
	// Replay is set while the person steps through a finished game, and Ply is then the number of moves on show.
	Replay bool `json:"replay,omitempty"`
	Ply    int  `json:"ply,omitempty"`
	// Better shows what the last of those moves should have been.
	Better bool `json:"better,omitempty"`
	// Next is the following game, if the person has been led there already. They are not led there twice, or Back
	// could never return.
	Next db.GameID `json:"next,omitempty"`
	// InBout is set once the person has seen a tournament's game go on here.
	InBout bool `json:"bout,omitempty"`
}

func gameID(c *frame.Context) (db.GameID, error) {
	id, err := strconv.ParseUint(c.Request.PathValue("id"), 10, 64)
	if err != nil {
		return 0, lobby.ErrNoGame
	}
	return db.GameID(id), nil
}

func openTable(c *frame.Context) (frame.Page, error) {
	id, err := gameID(c)
	if err != nil {
		return nil, err
	}
	stay, err := viewer.Sit(c.Session, id)
	if err != nil {
		return nil, err
	}
	t := stay.Table()
	_, view, err := findGame(string(t.Name))
	if err != nil {
		stay.Leave()
		return nil, err
	}
	p := &table{c: c, stay: stay, board: view, chat: chat{c: c, room: stay.Room()}}
	if !c.Restore(&p.tableState) {
		p.tableState = tableState{Revision: t.Revision, Round: t.Round(), Next: t.Next, Replay: t.Over() && !t.Seated, Ply: len(t.Position().History())}
	}
	p.Replay = p.Replay && t.Over()
	p.goTo(t, p.Round, p.Ply, p.Better)
	p.feed.Next(t)
	if p.Revision != t.Revision {
		p.news = append(p.news, p.lastMove(t))
	}
	if p.Round < t.Round() && !t.Over() {
		p.Round = t.Round() - 1
		p.holdRound(t)
	}
	return p, nil
}

func (p *table) Close() { p.stay.Leave() }

// Unchanged spares a second drawing when the session signals the move that this very page has made.
func (p *table) Unchanged() bool { return reflect.DeepEqual(p.stay.Table(), p.shown) }

// catchUp takes in what has happened at the table.
func (p *table) catchUp() viewer.Table {
	t := p.stay.Table()
	if t.Revision != p.Revision {
		p.Revision, p.Selection, p.hint, p.fresh = t.Revision, "", nil, false
	}
	for _, e := range p.feed.Next(t) {
		switch e.Kind {
		case viewer.Moved:
			p.fresh = true
		case viewer.RoundOver:
			p.Round = e.Round
			p.holdRound(t)
		case viewer.Said:
			if e.Line.From != p.c.Session.Me().ID { // on a phone the chat is out of sight
				p.c.Notify(viewer.Line{Text: p.tell(t, e), Tone: viewer.Quiet})
			}
		default:
		}
		p.news = append(p.news, p.tell(t, e))
	}
	if !p.Replay && (t.Over() || !p.moveOn.IsZero() && !time.Now().Before(p.moveOn)) {
		p.nextRound(t)
	}
	return t
}

// holdRound keeps a round that has ended on show: until a tap, or for a moment where nobody can be waited for.
func (p *table) holdRound(t viewer.Table) {
	if !t.Seated || t.Clock.Timed() && !t.Clock.Correspondence {
		p.moveOn = time.Now().Add(viewer.LingerFor)
	}
}

func (p *table) nextRound(t viewer.Table) { p.Round, p.moveOn = t.Round(), time.Time{} }

func (p *table) Act(m frame.Message) error {
	if isChat(m) {
		return p.chat.act(m)
	}
	t := p.catchUp()
	ctx := p.c.Request.Context()
	switch action := viewer.Action(m.Do); action {
	case "pick":
		return p.pick(t, m)
	case "next-round":
		p.nextRound(t)
		p.news = append(p.news, p.c.Status(t, p.Round).Text)
	case viewer.Hint:
		p.seekHint()
	case viewer.ChangeLevel:
		level, err := engine.ParseLevel(m.Value)
		if err != nil || t.Next != 0 {
			return err
		}
		return p.stay.ChangeLevel(ctx, level)
	case viewer.Review, "step", "round", "better", "leave-replay":
		p.steer(t, m)
	case viewer.Undo, viewer.Restart, viewer.GoBack, viewer.NewDeal, viewer.TakeBack, viewer.Grant:
		if m.Revision == t.Revision { // or else it has been done already
			return p.stay.Do(ctx, action)
		}
	default:
		return p.stay.Do(ctx, action)
	}
	return nil
}

// pick ignores a tap on a position that has gone, so that one that is sent again can't make a second move.
func (p *table) pick(t viewer.Table, m frame.Message) error {
	scene := p.scene(t)
	if m.Revision != t.Revision || !scene.CanMove {
		return nil
	}
	selection, move, refusal := p.board.Pick(scene, m.Value)
	p.Selection, p.fresh = selection, false
	if move == nil {
		return refusal
	}
	if err := p.stay.Play(m.Revision, move); !errors.Is(err, lobby.ErrStale) {
		return err
	}
	return nil
}

func (p *table) seekHint() {
	if p.seeking {
		return
	}
	p.seeking = true
	revision := p.Revision
	p.c.Background(func(ctx context.Context, post func(func())) {
		move, err := p.stay.Hint(ctx)
		post(func() {
			p.seeking = false
			switch {
			case errors.Is(err, context.Canceled) || revision != p.Revision:
			case err != nil:
				p.c.Notify(viewer.Line{Text: p.c.Refusal(err), Tone: viewer.Warning})
			default:
				p.hint, p.Selection = move, ""
			}
		})
	})
}

// scene is the board as it is shown.
func (p *table) scene(t viewer.Table) board.Scene {
	s := board.Scene{
		Position: t.Match.Rounds[p.Round], Side: t.Side(p.Round), Names: p.c.Names(t.Game, t.Match, p.Round),
		CanMove: t.YourTurn() && p.Round == t.Round(), Hint: p.hint, Selection: p.Selection, Fresh: p.fresh,
	}
	switch better := p.review.rounds[p.Round].Remark(p.Ply).Better; {
	case p.Replay && p.Better && better != nil:
		s.Position, s.Hint = games.Rewind(s.Position, p.Ply-1), better
	case p.Replay:
		s.Position = games.Rewind(s.Position, p.Ply)
	}
	return s
}

// tell puts an event into words for a screen reader.
func (p *table) tell(t viewer.Table, e viewer.Event) string {
	status := ""
	if e.Latest && !t.Over() && p.Round == t.Round() && (t.YourTurn() || !t.Seated) {
		status = " " + p.c.Status(t, e.Round).Text
	}
	switch e.Kind {
	case viewer.Moved:
		return p.moveLine(t.Players[e.By], e.Position) + status
	case viewer.Undone:
		return p.c.T("web.table.undone") + status
	case viewer.RoundOver:
		return p.c.RoundResult(t, e.Round)
	case viewer.Said:
		return p.c.Marked(viewer.Speaker(e.Line)) + ": " + e.Line.Text
	case viewer.Dealt:
		return status
	default:
		return p.c.Status(t, t.Round()).Text
	}
}

// moveLine says who has made a position's last move, and what it was.
func (p *table) moveLine(by viewer.Player, after games.Position) string {
	moves := after.History()
	return p.c.Name(by) + ": " + p.board.Describe(p.c.Printer, games.Rewind(after, len(moves)-1), moves[len(moves)-1]) + "."
}

// lastMove tells someone who has been away how the game stands.
func (p *table) lastMove(t viewer.Table) string {
	status, made := p.c.Status(t, t.Round()).Text, len(t.Position().History())
	if made == 0 {
		return status
	}
	by := t.Match.SeatOf(games.Rewind(t.Position(), made-1).Turn(), t.Round())
	return p.moveLine(t.Players[by], t.Position()) + " " + status
}
