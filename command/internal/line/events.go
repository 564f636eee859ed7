package line

import (
	"strings"
	"time"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

// describe is what line mode says of an event. While arriving, the player has yet to see the board.
func (t *table) describe(e viewer.Event, arriving bool) kit.Answer {
	g := t.told
	switch e.Kind {
	case viewer.RoundOver:
		return newRound(g, e)
	case viewer.Proven:
		return newOutlook(g)
	case viewer.Troubled:
		return notice{Event: "trouble", Words: g.Trouble.Error(), cause: g.Trouble}
	case viewer.Said:
		return chat(e.Line)
	case viewer.Pleaded:
		return notice{Event: "takeback", Name: g.Opponent().Name}
	case viewer.Denied:
		return notice{Event: "refused", Name: g.Opponent().Name}
	case viewer.Left:
		return notice{Event: "away", Name: g.Opponent().Name}
	case viewer.MayClaim:
		return notice{Event: "claimable", Name: g.Opponent().Name}
	case viewer.Returned:
		return notice{Event: "back", Name: g.Opponent().Name}
	case viewer.Finished:
		return t.newResult()
	case viewer.Dealt, viewer.Moved, viewer.Undone:
		return t.newPosition(e, arriving)
	}
	return kit.Message{}
}

// notice is any of the small events. Its text is the message line.event.<event>.
type notice struct {
	Event string    `json:"event"`
	Name  string    `json:"name,omitempty"`
	Words string    `json:"text,omitempty"`
	Move  string    `json:"move,omitempty"`
	ID    db.GameID `json:"id,omitempty"`
	Bot   bool      `json:"bot,omitempty"`

	cause error
}

func chat(l lobby.Line) notice { return notice{Event: "chat", Name: l.Name, Words: l.Text, Bot: l.Bot} }

func (n notice) Text(say viewer.Voice) string {
	marked := say.Marked(viewer.Player{Name: n.Name, Bot: n.Bot})
	return say.T("line.event."+n.Event, "Name", marked, "Handle", n.Name, "Text", n.Words, "Move", n.Move, "ID", n.ID, "Cause", say.Error(n.cause))
}

type waiting struct {
	Event string `json:"event"`
	Table string `json:"table"`
	URL   string `json:"url,omitempty"`
	Rated bool   `json:"rated"`
	// Stands is set if the offer outlasts the command.
	Stands bool `json:"stands,omitempty"`

	offer lobby.Offer
}

func (w waiting) Text(say viewer.Voice) string {
	lines := []string{say.T("line.waiting", "Join", say.Join, "Code", w.Table)}
	if w.offer.Challenged != "" {
		lines[0] = say.T("line.waiting-for", "Name", w.offer.Challenged)
	} else if w.URL != "" {
		lines = append(lines, say.T("command.in-browser", "URL", w.URL))
	}
	if delay := say.Delay(w.offer); delay != "" {
		lines = append(lines, delay)
	}
	if w.Rated {
		lines = append(lines, say.T("line.will-be-rated"))
	} else {
		lines = append(lines, say.T("line.will-be-casual"))
	}
	if w.Stands && w.offer.Challenged != "" {
		lines = append(lines, say.T("line.challenge-stands", "Name", w.offer.Challenged))
	} else if w.Stands {
		lines = append(lines, say.T("line.offer-stands"))
	}
	return strings.Join(lines, "\n")
}

// guest gives a guest who sits down their way back to the seat.
type guest struct {
	Event string `json:"event"`
	Code  string `json:"code"`
}

func (g guest) Text(say viewer.Voice) string {
	return say.T("line.guest", "Join", say.Join, "Code", g.Code)
}

type legalMoves struct {
	Event string   `json:"event"`
	Moves []string `json:"moves"`
}

func (l legalMoves) Text(say viewer.Voice) string { return kit.ListMoves(say, l.Moves) }

// outlook is what is proven of a game against the computer, or that a solitaire is lost.
type outlook struct {
	Event  string         `json:"event"`
	Result engine.Verdict `json:"result"`
	// Back is the number of moves that `back` would keep.
	Back *int `json:"back,omitempty"`

	solo bool
}

func newOutlook(t viewer.Table) outlook {
	o := outlook{Event: "outlook", Result: t.Outlook, solo: t.Traits.Solo}
	if t.Can(viewer.GoBack) {
		o.Back = &t.Back
	}
	return o
}

func (o outlook) Text(say viewer.Voice) string {
	switch {
	case o.Back != nil:
		return say.T("line.outlook.dead-end") + " " + say.T("line.outlook.go-back")
	case o.solo:
		return say.T("line.outlook.dead-end")
	}
	return say.T("line.outlook." + string(o.Result))
}

// round ends a round of a match. Points is the match's score with it, and Scored what its winner got.
type round struct {
	Event  string `json:"event"`
	Record string `json:"record"`
	Points [2]int `json:"points"`
	Won    bool   `json:"won"`
	Scored int    `json:"scored"`

	ended games.Position
	// names is the players' names, by side.
	names [2]string
}

func newRound(t viewer.Table, e viewer.Event) round {
	r := round{Event: "round", Record: e.Position.Record(), Points: e.Score, Won: e.By == t.Seat, Scored: e.Position.Outcome().Points, ended: e.Position}
	for seat, p := range t.Players {
		r.names[t.Match.SideOf(games.Seat(seat), e.Round)] = p.Handle()
	}
	return r
}

func (r round) Text(say viewer.Voice) string {
	score := say.N("line.round-over", r.Scored, "Name", r.names[r.ended.Outcome().Winner], "Mine", r.Points[0], "Theirs", r.Points[1])
	return strings.TrimSpace(games.WhyOver(r.ended).Text(say, r.names) + "\n" + score)
}

// result ends a game or a match. A spectator's Status is the first player's.
type result struct {
	Event  string    `json:"event"`
	Status db.Status `json:"status"`
	Ending db.Ending `json:"ending"`
	Winner string    `json:"winner,omitempty"`
	Points *[2]int   `json:"points,omitempty"`
	Rating int       `json:"rating,omitempty"`
	// Share is a line to paste to friends, after a daily challenge.
	Share string `json:"share,omitempty"`

	game viewer.Game
}

func (t *table) newResult() result {
	g := t.told.Game
	r := result{Event: "result", Status: g.Status, Ending: g.Ending, Points: kit.Points(g.Name, g.Score()), game: g}
	if g.Decided() {
		r.Winner = g.Players[g.Winner].Handle()
	}
	if g.Decided() && g.Rated && g.Seated {
		r.Rating = g.Me().Rating + g.Gain
	}
	if g.Status == db.StatusWon && t.told.Can(viewer.Share) {
		r.Share = t.share(g.Solitaire.Day)
	}
	return r
}

func (r result) Text(say viewer.Voice) string {
	var text string
	g := r.game
	switch {
	case g.Traits.Solo && g.Status == db.StatusWon:
		text = say.T("line.result.solved", "Moves", g.Solitaire.Moves, "Time", g.Solitaire.Time.Round(time.Second))
	case g.Traits.Solo && g.Decided():
		return say.Result(g)
	case g.Seated || r.Winner == "":
		text = say.T("line.result." + string(r.Status))
	default:
		text = say.T("line.result.winner", "Name", r.Winner)
	}
	if g.Decided() && g.Ending != db.PlayedOut {
		text += " " + say.T("line.ending."+string(g.Ending))
	}
	if r.Rating != 0 {
		text += " " + say.T("line.result.rating", "Before", g.Me().Rating, "After", r.Rating)
	}
	return strings.TrimSpace(text + "\n" + r.Share)
}
