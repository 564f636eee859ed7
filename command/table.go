package command

import (
	"context"
	"errors"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
)

// table is line mode at a table, in a seat or as a spectator.
type table struct {
	*lineMode
	visit *lobby.Visit

	// What the player has been told so far.
	told    *lobby.Snapshot
	chat    int
	absence absence
}

// visit stays at a table until its game is over, or the player leaves.
func (m *lineMode) visit(ctx context.Context, id db.GameID) error {
	visit, err := m.Session.Visit(id)
	if err != nil {
		return err
	}
	defer visit.Leave()
	t := &table{lineMode: m, visit: visit}
	t.greet(visit.Snapshot())

	for {
		snap := visit.Snapshot()
		t.narrate(snap)
		alarm := t.watchOpponent(snap)
		switch i := t.due(snap); {
		case snap.Over():
			t.emit(t.newResult(snap))
			return nil
		case errors.Is(snap.Trouble, lobby.ErrBroken):
			return snap.Trouble
		case i >= 0:
			err = t.obey(ctx, i)
		case m.exhausted() && t.mayLeave(snap):
			err = errLeft
		default:
			t.noteWaiting(snap)
			err = m.wait(ctx, alarm)
		}
		if errors.Is(err, errLeft) {
			t.sayGoodbye()
		}
		if err != nil {
			return err
		}
	}
}

// due is the index of the order to carry out now, or -1.
func (t *table) due(snap *lobby.Snapshot) int {
	if len(t.queue) == 0 {
		return -1
	}
	first := t.queue[0]
	when := first.meaning().timing
	if _, err := readMove(snap.Position(), first.line); when == onTurn && err != nil {
		when = unlessPiped // no turn will make a move of it
	}
	switch {
	case !t.seated() || t.visit.MyTurn(snap) || when == atOnce:
		return 0
	case when == unlessPiped && !first.piped && (snap.BetweenPeople() || snap.Trouble != nil):
		return 0
	}
	return slices.IndexFunc(t.queue, func(o order) bool { return o.meaning().timing == atOnce && !o.piped })
}

// noteWaiting explains the silence after a move that was typed out of turn.
func (t *table) noteWaiting(snap *lobby.Snapshot) {
	if len(t.queue) > 0 && !t.queue[0].piped && !t.queue[0].noted && snap.BetweenPeople() {
		t.queue[0].noted = true
		t.tell("line.queued")
	}
}

func (t *table) obey(ctx context.Context, i int) error {
	o := t.queue[i]
	t.queue = slices.Delete(t.queue, i, i+1)
	switch err := o.meaning().do(t, ctx, o.rest); {
	case errors.Is(err, errLeft):
		return err
	case err != nil && ctx.Err() == nil:
		t.refuse(err)
	}
	return ctx.Err()
}

// mayLeave holds a player whose input has ended until the computer has replied. A spectator needs no input,
// and so leaves only if it was Ctrl-D that ended it.
func (t *table) mayLeave(snap *lobby.Snapshot) bool {
	if !t.seated() {
		return t.Terminal != nil
	}
	return t.visit.MyTurn(snap) || snap.BetweenPeople() || snap.Trouble != nil
}

func (t *table) sayGoodbye() {
	if t.seated() && !t.Session.Me().Guest && t.Join != "" {
		t.tell("line.saved", "Join", t.Join, "ID", t.told.ID)
	}
}

// narrate tells all that has happened since the last snapshot that it was given.
func (t *table) narrate(snap *lobby.Snapshot) {
	if snap == t.told {
		return
	}
	before := t.told
	t.told = snap
	round, ply := firstUntold(before, snap)
	for ; round < len(snap.Match.Rounds); round, ply = round+1, 0 {
		p := snap.Match.Rounds[round]
		for n := ply; n <= len(p.History()); n++ {
			at := t.newPosition(snap, round, n, before)
			t.emit(at)
			if outcome := at.position.Outcome(); outcome.Over && at.Points != nil {
				t.emit(t.newRound(snap, round, at))
			}
		}
	}
	if snap.Outlook != engine.Unknown && !snap.Over() && (before == nil || before.Outlook != snap.Outlook) && t.seated() {
		t.emit(newOutlook(snap))
	}
	if snap.Trouble != nil && (before == nil || before.Trouble == nil) {
		t.emit(notice{Event: "trouble", Text: snap.Trouble.Error(), cause: snap.Trouble})
	}
	for _, said := range t.visit.Chat() {
		if said.Number > t.chat {
			t.chat = said.Number
			t.emit(notice{Event: "chat", Name: said.Name, Text: said.Text})
		}
	}
}

func (t *table) seated() bool {
	_, seated := t.visit.Seat()
	return seated
}

// firstUntold is the round, and the number of moves into it, of the first position that is new in snap.
// Snapshots merge, so there may be many. A game that is over on arrival is replayed from its start.
func firstUntold(before, snap *lobby.Snapshot) (round, ply int) {
	switch {
	case before == nil && snap.Over():
		return 0, 0
	case before == nil:
		return len(snap.Match.Rounds) - 1, len(snap.Position().History())
	}
	round = len(before.Match.Rounds) - 1
	old, now := before.Position().History(), snap.Match.Rounds[round].History()
	for ply < min(len(old), len(now)) && old[ply] == now[ply] {
		ply++
	}
	if ply < len(old) || snap.TakeBacks > before.TakeBacks { // moves were taken back
		return round, ply
	}
	return round, ply + 1
}

// absence is how far an opponent's being away has gone.
type absence uint8

const (
	present absence = iota
	away
	claimable
)

// noticeable is how long an opponent is away before that is news. It covers the moment of sitting down.
const noticeable = time.Second

// watchOpponent tells of the opponent's leaving and return. Its alarm rings when there will be more to tell.
func (t *table) watchOpponent(snap *lobby.Snapshot) <-chan time.Time {
	seat, _ := t.visit.Seat()
	claimAt, mayClaim := t.visit.ClaimAt(snap)
	name := snap.Seats[seat.Other()].Name
	if !t.visit.Deserted(snap) {
		if t.absence != present && !snap.Over() {
			t.emit(notice{Event: "back", Name: name})
		}
		t.absence = present
		return nil
	}
	if t.absence == present {
		if wait := min(time.Until(snap.Away[seat.Other()].Add(noticeable)), time.Until(claimAt)); wait > 0 {
			return time.After(wait)
		}
		t.absence = away
		t.emit(notice{Event: "away", Name: name})
	}
	if !mayClaim {
		t.absence = away
		return nil
	}
	if t.absence == away {
		if wait := time.Until(claimAt); wait > 0 {
			return time.After(wait)
		}
		t.absence = claimable
		t.emit(notice{Event: "claimable", Name: name})
	}
	return nil
}

// mine orders a pair of the seats' values as the visitor's, then the opponent's.
func mine[T any](seat games.Seat, pair [2]T) *[2]T { return &[2]T{pair[seat], pair[seat.Other()]} }
