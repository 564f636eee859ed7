// Package table is the screen of a game being played or watched, and the channel that picks games to watch.
package table

import (
	"context"
	"errors"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
)

// table is a game being played or watched.
type table struct {
	*ui.Env
	stay   *lobby.Visit
	seat   games.Seat
	seated bool
	// channel is set if the table was picked for the player to watch, and should give way to the next when it ends.
	channel bool
	view    board.View
	snap    *lobby.Snapshot
	// round is the round on show. It stays behind the table's until the player has seen how it ended.
	round int
	// lingering is when the round on show gives way by itself.
	lingering time.Time
	hinted    games.Move
	chat      []lobby.Line
	// heard is the number of the last line of chat that needs no more showing.
	heard int
}

// Visit goes to a game's table. A table that is on the stack is left first, so that a player is at one at a time.
func Visit(e *ui.Env, id db.GameID) { visit(e, id, false) }

func visit(e *ui.Env, id db.GameID, channel bool) {
	ui.Fetch(e, func(s *lobby.Session) (*lobby.Visit, error) {
		stay, err := s.Visit(id)
		if gone := e.Work.Context().Err(); err == nil && gone != nil { // no screen is left to do the leaving
			stay.Leave()
			return nil, gone
		}
		return stay, err
	}, func(stay *lobby.Visit) {
		snap := stay.Snapshot()
		t := &table{Env: e, stay: stay, snap: snap, channel: channel, view: board.For(snap.Name).NewView(), round: len(snap.Match.Rounds) - 1}
		t.seat, t.seated = stay.Seat()
		if _, atTable := ui.Find[*table](e.Stack); atTable || t.seated && !snap.FromRecord {
			e.Stack.Home()
		}
		e.Stack.Push(t)
	})
}

// Open goes to a game's table, or replays it if it is over.
func Open(e *ui.Env, id db.GameID) {
	ui.Fetch(e, func(s *lobby.Session) (db.Game, error) { return s.Game(id) }, func(g db.Game) {
		if g.Over() {
			replay(e, g, false)
		} else {
			Visit(e, id)
		}
	})
}

func replay(e *ui.Env, g db.Game, picked bool) {
	match, err := g.Match()
	if err != nil {
		e.Prompt.Fail(err)
		return
	}
	seat, _ := g.SeatOf(e.Session.Me().ID)
	e.Go.Replay(ui.Replay{Match: match, Names: [2]string{e.SeatName(g.Seats[0]), e.SeatName(g.Seats[1])}, Seat: seat, Picked: picked})
}

func (t *table) Close() {
	t.Do(func(*lobby.Session) error {
		t.stay.Leave()
		return nil
	})
}

// Snapshot is the table as it is on show.
func (t *table) Snapshot() *lobby.Snapshot { return t.snap }

// Engaged reports whether another person is playing against this one now.
func (t *table) Engaged() bool {
	return t.seated && t.snap.BetweenPeople() && !t.snap.Over() && !t.snap.Clock.Correspondence
}

func (t *table) Leave() {
	if t.Engaged() {
		t.Confirm(t.T("table.leave"), t.T("table.leave-about"), t.Stack.Pop)
	} else {
		t.Stack.Pop()
		if t.channel { // or the channel would only pick another
			t.Stack.Pop()
		}
	}
}

func (t *table) Refresh() {
	before := t.snap
	t.snap, t.chat = t.stay.Snapshot(), t.stay.Chat()
	s := t.snap
	switch {
	case errors.Is(s.Trouble, lobby.ErrBroken):
		t.Stack.Pop()
		t.Prompt.Fail(s.Trouble)
		return
	case s.Next != before.Next:
		t.Stack.Pop()
		visit(t.Env, s.Next, t.channel)
		return
	case s.Version != before.Version:
		t.hinted = nil
		if t.stay.MyTurn(s) && !t.stay.MyTurn(before) {
			t.Prompt.Ring()
		}
	}
	t.linger()
	if top, _ := ui.Top[*table](t.Stack); top != t {
		return
	}
	scene := board.Scene{
		Position: s.Match.Rounds[t.round], Side: s.Match.SideOf(t.seat, t.round),
		CanMove: t.stay.MyTurn(s) && !t.behind(), Hint: t.hinted,
	}
	for i, seat := range s.Seats {
		scene.Names[s.Match.SideOf(games.Seat(i), t.round)] = t.SeatName(seat)
	}
	t.view.Show(scene)
}

// behind reports whether a finished round is on show while the next has been dealt.
func (t *table) behind() bool { return t.round < len(t.snap.Match.Rounds)-1 }

// linger moves on from a finished round or game whose time on show is up.
func (t *table) linger() {
	s := t.snap
	if s.Over() {
		t.catchUp()
	}
	deserted := !s.Away[0].IsZero() && (!s.BetweenPeople() || !s.Away[1].IsZero())
	switch due := t.behind() && (s.Running() || !t.seated) || t.channel && (s.Over() || deserted); {
	case !due:
		t.lingering = time.Time{}
	case t.lingering.IsZero():
		t.lingering = time.Now().Add(ui.LingerFor)
	case time.Now().Before(t.lingering):
	case t.behind():
		t.catchUp()
		t.lingering = time.Time{}
	default:
		t.Stack.Pop()
	}
}

func (t *table) catchUp() { t.round = len(t.snap.Match.Rounds) - 1 }

// WakeAt is when a clock next shows another figure, a round gives way, or the game can be claimed.
func (t *table) WakeAt() time.Time {
	s, now := t.snap, time.Now()
	var tick time.Time
	if left := s.TimeLeft(s.Turn, now); s.Running() && left > 0 {
		tick = s.Since.Add(s.Left[s.Turn] - nextFigure(left))
	}
	claim, claimable := t.stay.ClaimAt(s)
	if !claimable || claim.Before(now) {
		claim = time.Time{}
	}
	return earliest(tick, claim, t.lingering)
}

// earliest is the first of some moments, leaving out the zero ones.
func earliest(moments ...time.Time) (first time.Time) {
	for _, t := range moments {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}

func (t *table) Press(k keys.Key) bool {
	if n := len(t.chat); n > 0 {
		t.heard = t.chat[n-1].Number
	}
	if t.behind() {
		if k == keys.Enter || k == keys.Space {
			t.catchUp()
			t.Stack.Refresh()
		}
		return k == keys.Enter || k == keys.Space
	}
	return t.take(t.view.Key(k))
}

func (t *table) Click(p canvas.Point) {
	if t.behind() {
		t.catchUp()
		t.Stack.Refresh()
	} else {
		t.take(t.view.Click(p))
	}
}

func (t *table) take(r board.Reply) bool {
	if r.Move != nil {
		t.play(r.Move)
	}
	t.Prompt.Fail(r.Refusal)
	return r.Handled
}

func (t *table) play(m games.Move) { t.Do(func(*lobby.Session) error { return t.stay.Play(m) }) }

func (t *table) Help() []keys.Help {
	switch {
	case t.behind():
		return []keys.Help{ui.Hint(keys.Enter, t.T("key.next-round"))}
	case t.snap.Over():
		return nil
	}
	return t.view.Keys(t.Look)
}

func (t *table) askHint() {
	think := func(ctx context.Context, _ *lobby.Session) (games.Move, error) { return t.stay.Hint(ctx) }
	ui.Await(t.Env, t.T("table.thinking-hint"), think, func(m games.Move) {
		t.hinted = m
		t.Prompt.Say(ui.Remark, t.T("table.hint", "Move", m))
	})
}
