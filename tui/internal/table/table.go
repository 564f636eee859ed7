// Package table is the screen of a game being played or watched, and the channel that picks games to watch.
package table

import (
	"context"
	"slices"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// table is a game being played or watched.
type table struct {
	*ui.Env
	stay *viewer.Stay
	// now is the table as it is on show, and feed tells what has happened since it was last looked at.
	now  viewer.Table
	feed viewer.Feed
	// channel is set if the table was picked for the player to watch, and should give way to the next when it ends.
	channel bool
	view    board.View
	// round is the round on show. It stays behind the table's until the player has seen how it ended.
	round int
	// lingering is when the round on show gives way by itself.
	lingering time.Time
	hinted    games.Move
	// heard is the number of the last line of chat that needs no more showing.
	heard            int
	moveLog, chatLog ui.Log
}

// Visit goes to a game's table. A table that is on the stack is left first, so that a player is at one at a time.
func Visit(e *ui.Env, id db.GameID) { visit(e, id, false) }

func visit(e *ui.Env, id db.GameID, channel bool) {
	ui.Fetch(e, func(s *lobby.Session) (*viewer.Stay, error) {
		stay, err := viewer.Sit(s, id)
		if gone := e.Work.Context().Err(); err == nil && gone != nil { // no screen is left to do the leaving
			stay.Leave()
			return nil, gone
		}
		return stay, err
	}, func(stay *viewer.Stay) {
		now := stay.Table()
		t := &table{Env: e, stay: stay, now: now, channel: channel, view: board.For(now.Name).NewView(), round: now.Round()}
		t.feed.Next(now)
		if other, atTable := ui.Find[*table](e.Stack); atTable {
			e.Stack.Remove(other)
		}
		e.Stack.Push(t)
		t.greet()
	})
}

// newcomer reports whether the player is about to play a person at a game that they have never finished.
func (t *table) newcomer() bool {
	s := t.now
	return s.Seated && s.BetweenPeople() && !s.Begun && !s.Over() && len(t.Session.Me().Careers[s.Name].Tallies) == 0
}

// greet offers a newcomer the rules before any clock runs, and tells a guest how to get back to their seat.
func (t *table) greet() {
	var words []string
	if t.newcomer() {
		words = append(words, t.T("table.newcomer"))
	}
	if t.newcomer() && t.now.Clock.Timed() {
		words = append(words, t.T("table.clocks-wait"))
	}
	tone := viewer.Prompting
	if code := lobby.ReturnCode(t.Session.Me()); code != "" && t.Engaged() {
		words, tone = append(words, t.T("guest.at-table", "Code", code)), viewer.Loud
	}
	if len(words) > 0 {
		t.Prompt.Say(tone, strings.Join(words, " "))
	}
}

// Open goes to a game's table, or replays it if it is over.
func Open(e *ui.Env, id db.GameID) {
	ui.Fetch(e, func(s *lobby.Session) (db.Game, error) { return s.Tables().Game(id) }, func(g db.Game) {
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
	of := replayOf(e, viewer.GameOf(g, e.Session.Me().ID), match)
	of.Picked = picked
	e.Go.Replay(of)
}

func replayOf(e *ui.Env, g viewer.Game, m games.Match) ui.Replay {
	return ui.Replay{Match: m, Names: [2]string{e.Name(g.Players[0]), e.Name(g.Players[1])}, Seat: g.Seat}
}

func (t *table) Close() {
	t.Do(func(*lobby.Session) error {
		t.stay.Leave()
		return nil
	})
}

// Table is the table as it is on show.
func (t *table) Table() viewer.Table { return t.now }

// Engaged reports whether another person is playing against this one now.
func (t *table) Engaged() bool { return t.now.Engaged() }

func (t *table) Leave() {
	if t.Engaged() {
		t.Confirm(t.T("table.leave"), t.T("table.leave-about"), t.Stack.Pop)
	} else {
		t.depart()
		if t.channel { // or the channel would only pick another
			t.Stack.Pop()
		}
	}
}

func (t *table) Refresh() {
	before := t.now
	t.now = t.stay.Table()
	switch {
	case t.now.Broken():
		t.Stack.Pop()
		t.Prompt.Fail(t.now.Trouble)
		return
	case t.now.Next != before.Next:
		t.Stack.Pop()
		visit(t.Env, t.now.Next, t.channel)
		return
	case t.now.Revision != before.Revision:
		t.hinted = nil
	}
	switch called := slices.ContainsFunc(t.feed.Next(t.now), t.callsForAMove); {
	case called && t.now.BetweenPeople():
		t.Prompt.Call(viewer.Dotted(t.T("inbox.title-move"), t.Name(t.now.Opponent())))
	case called:
		t.Prompt.Ring()
	}
	t.linger()
	if top, _ := ui.Top[*table](t.Stack); top != t {
		return
	}
	t.view.Show(board.Scene{
		Position: t.now.Match.Rounds[t.round], Side: t.now.Side(t.round), Names: t.Names(t.now.Game, t.now.Match, t.round),
		CanMove: t.now.YourTurn() && !t.behind(), Hint: t.hinted,
	})
}

func (t *table) callsForAMove(e viewer.Event) bool {
	return e.Kind == viewer.Moved && e.By != t.now.Seat && t.now.YourTurn()
}

// behind reports whether a finished round is on show while the next has been dealt.
func (t *table) behind() bool { return t.round < t.now.Round() }

// linger moves on from a finished round or game whose time on show is up.
func (t *table) linger() {
	s := t.now
	if s.Over() {
		t.catchUp()
	}
	due := t.behind() && (s.Clock.Timed() || !s.Seated) || t.channel && (s.Over() || s.Deserted) || t.boutOver()
	switch {
	case !due:
		t.lingering = time.Time{}
	case t.lingering.IsZero():
		t.lingering = time.Now().Add(viewer.LingerFor)
	case time.Now().Before(t.lingering):
	case t.behind():
		t.catchUp()
		t.lingering = time.Time{}
	default:
		t.depart()
	}
}

// boutOver reports whether the player's own tournament game has ended, so that the standings come next.
func (t *table) boutOver() bool { return t.now.Seated && t.now.Over() && t.now.Tournament != "" }

func (t *table) depart() {
	t.Stack.Pop()
	if t.boutOver() {
		t.Go.Tournament(t.now.Tournament)
	}
}

func (t *table) catchUp() { t.round = t.now.Round() }

// WakeAt is when a clock next shows another figure, a round gives way, or the opponent's absence goes a stage further.
func (t *table) WakeAt() time.Time {
	return ui.Earliest(t.now.NextFigure(time.Now()), t.now.Expires(), t.lingering)
}

func (t *table) Press(k keys.Key) bool {
	t.markHeard()
	if t.behind() {
		if k == keys.Enter || k == keys.Space {
			t.catchUp()
			t.Stack.Refresh()
		}
		return k == keys.Enter || k == keys.Space
	}
	return t.take(t.view.Key(k)) || t.scrollLogs(k)
}

func (t *table) Click(p canvas.Point) {
	t.markHeard()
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

func (t *table) play(m games.Move) {
	seen := t.now.Revision
	t.Do(func(*lobby.Session) error { return t.stay.Play(seen, m) })
}

func (t *table) Help() []keys.Help {
	switch {
	case t.behind():
		return []keys.Help{ui.Hint(keys.Enter, t.T("key.go-on"))}
	case t.now.Over():
		return nil
	}
	return t.view.Keys(t.Look)
}

func (t *table) askHint() {
	think := func(ctx context.Context, _ *lobby.Session) (games.Move, error) { return t.stay.Hint(ctx) }
	ui.Await(t.Env, t.T("table.thinking-hint"), think, func(m games.Move) { t.hinted = m })
}
