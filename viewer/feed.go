package viewer

import (
	"slices"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// EventKind says what an Event tells.
type EventKind uint8

// The kinds of event.
const (
	// Dealt is the start of a round. Moved and Undone are the positions after a move and after a take-back.
	Dealt EventKind = iota
	Moved
	Undone
	// RoundOver follows the last move of a round of a match, and has the same fields.
	RoundOver
	// Proven tells that the Table has a new Outlook, and Troubled that it has Trouble.
	Proven
	Troubled
	Said
	// Left, MayClaim and Returned follow the opponent's Absence.
	Left
	MayClaim
	Returned
	// Pleaded tells that the opponent asks to take a move back, and Denied that they have refused the viewer that.
	Pleaded
	Denied
	// Finished is the end of the game. Nothing but chat follows it.
	Finished
)

// Event is something that has happened at a table.
type Event struct {
	Kind EventKind

	// Position is as the event left it, in a Round counted from 0. Latest is set unless more has happened since.
	Position games.Position
	Round    int
	Latest   bool
	// Score is the points of the match by then: the viewer's, and the opponent's.
	Score [2]int
	// By is the seat that has moved, or that has won the round.
	By games.Seat

	// Line is what was said.
	Line lobby.Line
}

// Feed tells what has happened between one look at a table and the next. Its zero value has seen nothing: it begins
// with the position as it stands, or replays a game that is over.
type Feed struct {
	told *Table
	// heard is the number of the last line of chat.
	heard int
	// proven is the outlook last told. It is news again only after a take-back, or in a new round.
	proven engine.Verdict
}

// Next returns the events that lead from the last table to this one, in order.
func (f *Feed) Next(t Table) []Event {
	before := f.told
	f.told = &t
	events := positions(before, t)
	if before == nil {
		before = &Table{}
	}
	if slices.ContainsFunc(events, func(e Event) bool { return e.Kind == Undone || e.Kind == Dealt }) {
		f.proven = engine.Unknown
	}
	add := func(kind EventKind, happened bool) {
		if happened {
			events = append(events, Event{Kind: kind})
		}
	}
	if t.Outlook != engine.Unknown {
		add(Proven, t.Outlook != f.proven)
		f.proven = t.Outlook
	}
	add(Troubled, t.Trouble != nil && before.Trouble == nil)
	for _, line := range t.Chat {
		if line.Number > f.heard {
			f.heard = line.Number
			events = append(events, Event{Kind: Said, Line: line})
		}
	}
	add(Left, t.Absence != Present && before.Absence == Present)
	add(MayClaim, t.Absence == Claimable && before.Absence != Claimable)
	add(Returned, t.Absence == Present && before.Absence != Present && !t.Over())
	add(Pleaded, t.Can(Grant) && !before.Can(Grant))
	add(Denied, t.denied() && !before.denied())
	add(Finished, t.Over() && !before.Over())
	return events
}

// positions tells of each position that is new. There may be many, since a table's changes merge.
func positions(before *Table, t Table) (events []Event) {
	if before != nil && before.Revision == t.Revision {
		return nil
	}
	round, ply, undone := firstUntold(before, t)
	for ; round <= t.Round(); round, ply = round+1, 0 {
		whole := t.Match.Rounds[round]
		if ply > len(whole.History()) {
			continue
		}
		p := games.Rewind(whole, ply)
		for {
			events = append(events, t.eventsAt(p, round, undone)...)
			undone = false
			made := len(p.History())
			if made == len(whole.History()) {
				break
			}
			p = games.MustPlay(p, whole.History()[made])
		}
	}
	return events
}

func (t Table) eventsAt(p games.Position, round int, undone bool) []Event {
	sofar, ply := t.Match, len(p.History())
	sofar.Rounds = sofar.Rounds[:round+1]
	e := Event{Kind: Dealt, Position: p, Round: round, Latest: round == t.Round() && ply == len(t.Position().History())}
	isMatch := all.TraitsOf(t.Name).Target > 0
	if isMatch {
		points := sofar.With(p).Points()
		e.Score = [2]int{points[t.Seat], points[t.Seat.Other()]}
	}
	if undone {
		e.Kind = Undone
	} else if ply > 0 {
		e.Kind, e.By = Moved, t.Match.SeatOf(games.Rewind(p, ply-1).Turn(), round)
	}
	if !isMatch || !p.Outcome().Over {
		return []Event{e}
	}
	over := e
	over.Kind, over.By = RoundOver, t.Match.SeatOf(p.Outcome().Winner, round)
	return []Event{e, over}
}

// firstUntold finds the first position that is new: its round, the moves made in that, and whether it came about by
// taking moves back.
func firstUntold(before *Table, t Table) (round, ply int, undone bool) {
	switch {
	case before == nil && t.Over():
		return 0, 0, false
	case before == nil:
		return t.Round(), len(t.Position().History()), false
	}
	round = before.Round()
	old, now := before.Position().History(), t.Match.Rounds[round].History()
	for ply < min(len(old), len(now)) && old[ply] == now[ply] {
		ply++
	}
	if ply < len(old) || t.snap.TakeBacks > before.snap.TakeBacks {
		return round, ply, true
	}
	return round, ply + 1, false
}

func (t Table) denied() bool { return t.Seated && t.snap.TakeBack[t.Seat] == lobby.Refused }
