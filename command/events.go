package command

import (
	"strings"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

// notice is any of the small events. Its text is the message line.event.<event>.
type notice struct {
	Event string    `json:"event"`
	Name  string    `json:"name,omitempty"`
	Text  string    `json:"text,omitempty"`
	Move  string    `json:"move,omitempty"`
	ID    db.GameID `json:"id,omitempty"`

	cause error
}

func (n notice) text(say *locale.Printer) string {
	return say.T("line.event."+n.Event, "Name", n.Name, "Text", n.Text, "Move", n.Move, "ID", n.ID, "Cause", say.Error(n.cause))
}

type waiting struct {
	Event string `json:"event"`
	Table string `json:"table"`

	offer lobby.Offer
	join  string
}

func (w waiting) text(say *locale.Printer) string {
	text := say.T("line.waiting", "Join", w.join, "Code", w.Table)
	if w.offer.Challenged != "" {
		text = say.T("line.waiting-for", "Name", w.offer.Challenged)
	}
	if wait := time.Until(w.offer.NotBefore); wait > 0 {
		text += "\n" + say.T("wait.slowed", "Seconds", int(wait.Seconds())+1)
	}
	if w.offer.Clock.Correspondence {
		text += "\n" + say.T("line.offer-stands")
	}
	return text
}

type legalMoves struct {
	Event string   `json:"event"`
	Moves []string `json:"moves"`
}

func (l legalMoves) text(say *locale.Printer) string { return listMoves(say, l.Moves) }

// outlook is what is proven of a game against the computer, or that a solitaire is lost.
type outlook struct {
	Event  string         `json:"event"`
	Result engine.Verdict `json:"result"`
	// Back is the number of moves that `back` would keep.
	Back *int `json:"back,omitempty"`

	solo bool
}

func newOutlook(snap *lobby.Snapshot) outlook {
	o := outlook{Event: "outlook", Result: snap.Outlook, solo: snap.Solo}
	if snap.Solo && snap.Back >= 0 {
		o.Back = &snap.Back
	}
	return o
}

func (o outlook) text(say *locale.Printer) string {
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
	Event  string  `json:"event"`
	Record string  `json:"record"`
	Points *[2]int `json:"points"`
	Won    bool    `json:"won"`
	Scored int     `json:"scored"`

	winner string
}

func (t *table) newRound(snap *lobby.Snapshot, n int, last position) round {
	seat, _ := t.visit.Seat()
	outcome := last.position.Outcome()
	winner := snap.Match.SeatOf(outcome.Winner, n)
	return round{"round", last.Record, last.Points, winner == seat, outcome.Points, seatName(snap.Seats[winner])}
}

func (r round) text(say *locale.Printer) string {
	return say.N("line.round-over", r.Scored, "Name", r.winner, "Mine", r.Points[0], "Theirs", r.Points[1])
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

	summary []message
}

func (t *table) newResult(snap *lobby.Snapshot) result {
	seat, seated := t.visit.Seat()
	r := result{Event: "result", Status: snap.Status(seat), Ending: snap.Ending}
	say := func(id string, pairs ...any) { r.summary = append(r.summary, message{id, pairs}) }
	if r.Status != db.StatusAbandoned {
		r.Winner = seatName(snap.Seats[snap.Winner])
	}
	if traits(snap.Position()).Target > 0 {
		r.Points = mine(seat, snap.Points)
	}

	switch solitaire := snap.Solitaire; {
	case snap.Solo && r.Status == db.StatusWon:
		say("line.result.solved", "Moves", solitaire.Moves, "Time", wholeSeconds(solitaire.Time))
		if solitaire.Day != "" && seated && !snap.Aided() {
			r.Share = t.share(solitaire.Day, snap.Name, message{"line.share-deal", []any{
				"Moves", solitaire.Moves, "Par", solitaire.Par, "Time", wholeSeconds(solitaire.Time),
			}})
		}
	case seated || r.Winner == "":
		say("line.result." + string(r.Status))
	default:
		say("line.result.winner", "Name", r.Winner)
	}
	if snap.Ending != db.PlayedOut && snap.Ending != db.Abandoned {
		say("line.ending." + string(snap.Ending))
	}
	if me := snap.Seats[seat]; seated && snap.Rated && r.Status != db.StatusAbandoned {
		r.Rating = me.Rating + me.Gain
		say("line.result.rating", "Before", me.Rating, "After", r.Rating)
	}
	return r
}

func (r result) text(say *locale.Printer) string {
	var sentences []string
	for _, m := range r.summary {
		sentences = append(sentences, m.text(say))
	}
	return strings.TrimSpace(strings.Join(sentences, " ") + "\n" + r.Share)
}
