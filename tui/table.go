package tui

import (
	"errors"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// lingerFor is how long a finished round stays on show where nobody can be waited for: on a clock, or for spectators.
const lingerFor = 5 * time.Second

// table is a game being played or watched.
type table struct {
	*app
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

// visit goes to a game's table. A table that is on the stack is left first, so that a player is at one at a time.
func (a *app) visit(id db.GameID) *table {
	stay, err := a.session.Visit(id)
	if a.failed(err) {
		return nil
	}
	snap := stay.Snapshot()
	t := &table{app: a, stay: stay, snap: snap, view: board.For(snap.Name).NewView(), round: len(snap.Match.Rounds) - 1}
	t.seat, t.seated = stay.Seat()
	if _, atTable := onStack[*table](a); atTable || t.seated && !snap.FromRecord {
		a.goHome()
	}
	a.push(t)
	return t
}

// openGame goes to a game's table, or replays it if it is over.
func (a *app) openGame(id db.GameID) {
	switch g, err := a.session.Game(id); {
	case a.failed(err):
	case g.Over():
		a.replayGame(g)
	default:
		a.visit(id)
	}
}

func (t *table) close() { t.stay.Leave() }

// engaged reports whether another person is playing against this one now.
func (t *table) engaged() bool {
	return t.seated && t.snap.BetweenPeople() && !t.snap.Over() && !t.snap.Clock.Correspondence
}

func (t *table) leave() {
	if t.engaged() {
		t.confirm(t.T("table.leave"), t.T("table.leave-about"), t.pop)
	} else {
		t.popWithChannel()
	}
}

func (t *table) refresh() {
	before := t.snap
	t.snap, t.chat = t.stay.Snapshot(), t.stay.Chat()
	s := t.snap
	switch {
	case errors.Is(s.Trouble, lobby.ErrBroken):
		t.pop()
		t.failed(s.Trouble)
		return
	case s.Next != before.Next:
		t.follow(s.Next)
		return
	case s.Version != before.Version:
		t.hinted = nil
		if t.stay.MyTurn(s) && !t.stay.MyTurn(before) {
			t.ring()
		}
	}
	if t.linger(); t.top() != t {
		return
	}
	scene := board.Scene{
		Position: s.Match.Rounds[t.round], Side: s.Match.SideOf(t.seat, t.round),
		CanMove: t.stay.MyTurn(s) && !t.behind(), Hint: t.hinted,
	}
	for i, seat := range s.Seats {
		scene.Names[s.Match.SideOf(games.Seat(i), t.round)] = t.seatName(seat)
	}
	t.view.Show(scene)
}

// follow goes on to the rematch.
func (t *table) follow(id db.GameID) {
	t.pop()
	if next := t.visit(id); next != nil {
		next.channel = t.channel
	}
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
		t.lingering = time.Now().Add(lingerFor)
	case time.Now().Before(t.lingering):
	case t.behind():
		t.catchUp()
		t.lingering = time.Time{}
	default:
		t.pop()
	}
}

func (t *table) catchUp() { t.round = len(t.snap.Match.Rounds) - 1 }

// wakeAt is when a clock next shows another figure, a round gives way, or the game can be claimed.
func (t *table) wakeAt() time.Time {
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

func (t *table) key(k keys.Key) bool {
	if n := len(t.chat); n > 0 {
		t.heard = t.chat[n-1].Number
	}
	if t.behind() {
		if k == keys.Enter || k == keys.Space {
			t.do(t.catchUp)
		}
		return k == keys.Enter || k == keys.Space
	}
	return t.take(t.view.Key(k))
}

func (t *table) click(p canvas.Point) {
	if t.behind() {
		t.do(t.catchUp)
	} else {
		t.take(t.view.Click(p))
	}
}

func (t *table) take(r board.Reply) bool {
	if r.Move != nil {
		t.do(func() { t.failed(t.stay.Play(r.Move)) })
	}
	t.failed(r.Refusal)
	return r.Handled
}

func (t *table) help() []keys.Help {
	switch {
	case t.behind():
		return []keys.Help{hint(keys.Enter, t.T("key.next-round"))}
	case t.snap.Over():
		return nil
	}
	return t.view.Keys(t.Look)
}

func (t *table) askHint() {
	await(t.app, t.T("table.thinking-hint"), t.stay.Hint, func(m games.Move) {
		t.hinted = m
		t.say(t.T("table.hint", "Move", m))
	})
}
