package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"boneyard/db"
	"boneyard/games"
)

// table is a game in memory. It is open while someone visits it or a live clock runs, and is otherwise only in the store.
// Whoever holds its lock is its one owner; readers take the snapshot and no lock.
type table struct {
	lobby    *Lobby
	game     games.Game
	snapshot atomic.Pointer[Snapshot]

	mu         sync.Mutex
	closed     bool
	players    []*Visit
	spectators map[*Visit]struct{}
	chore      chore              // what the table is doing by itself
	stopChore  context.CancelFunc // ends that
	relaying   bool               // a goroutine is waking the spectators
	unrelayed  bool               // they have yet to hear of the latest snapshot
}

// errClosed tells that a table closed while its caller was on the way. The game can be opened again.
var errClosed = errors.New("the table is closed")

// act lets f change a copy of the snapshot, and shows that to everyone unless f fails. If f changes the game,
// it must save it. A panic closes this table and no other.
func (t *table) act(f func(*Snapshot) error) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return errClosed
	}
	defer func() {
		if r := recover(); r != nil {
			t.fail(r)
			err = ErrBroken
		}
	}()
	before := t.snapshot.Load()
	next := *before
	next.retime(&t.lobby.time)
	err = f(&next)
	if err == nil {
		next.retime(&t.lobby.time)
		t.show(before, &next)
	}
	if s := t.snapshot.Load(); len(t.players)+len(t.spectators) == 0 && !s.needsWatching() {
		t.close()
	} else {
		t.plan(s)
	}
	return err
}

func (t *table) locked(f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	f()
}

func (t *table) fail(panicked any) {
	t.lobby.logPanic(panicked)
	broken := *t.snapshot.Load()
	broken.Trouble = ErrBroken
	t.snapshot.Store(&broken)
	for _, v := range t.players {
		v.session.wake()
	}
	for v := range t.spectators {
		v.session.wake()
	}
	t.close()
}

func (t *table) close() {
	if t.closed {
		return
	}
	t.closed = true
	t.stopChore()
	l, s := t.lobby, t.snapshot.Load()
	l.locked(func() {
		delete(l.tables, s.ID)
		if s.Running() {
			l.deadlines[s.ID] = s.deadline()
		}
		l.stir()
	})
}

// show publishes a snapshot. Players hear of it at once, and spectators from a goroutine that takes its time.
func (t *table) show(before, s *Snapshot) {
	t.snapshot.Store(s)
	// What only spectators did is not worth the players' redraw, but for the first to come and the last to go.
	crowd := before.Spectators != s.Spectators && min(before.Spectators, s.Spectators) > 0
	if !crowd && slices.Equal(before.chat[gallery], s.chat[gallery]) {
		for _, v := range t.players {
			v.session.wake()
		}
	}
	t.unrelayed = len(t.spectators) > 0
	if t.unrelayed && !t.relaying {
		t.relaying = true
		t.lobby.spawn(t.relay)
	}
	if before.Version != s.Version || before.Away != s.Away {
		t.tellLobby(before, s)
	}
}

func (t *table) relay() {
	for sessions := t.nextToRelay(); sessions != nil; sessions = t.nextToRelay() {
		wakeGently(t.lobby.ctx, sessions)
	}
}

// nextToRelay is the spectators, if there is news for them. If there is none, the relay is over.
func (t *table) nextToRelay() (sessions []*Session) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.unrelayed && !t.closed {
		for v := range t.spectators {
			sessions = append(sessions, v.session)
		}
	}
	t.unrelayed, t.relaying = false, sessions != nil
	return sessions
}

// tellLobby keeps the overview and the players' other screens up to date.
func (t *table) tellLobby(before, s *Snapshot) {
	l := t.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if before.Away != s.Away || before.Over() != s.Over() {
		l.stir()
	}
	l.wake(s.Seats[0].Player)
	l.wake(s.Seats[1].Player)
	if before.Version != s.Version && s.BetweenPeople() && !s.Over() && !s.Away[s.Turn].IsZero() {
		l.tell(s.Seats[s.Turn].Player, Event{Kind: YourTurn, Game: s.ID, Name: s.Seats[s.Turn.Other()].Name})
		l.callMover(s)
	}
}

func (l *Lobby) callMover(s *Snapshot) {
	opponent := s.Seats[s.Turn.Other()]
	l.call(s.Seats[s.Turn].Player, Call{Kind: MoveCall, Name: opponent.Name, Bot: opponent.Bot, Game: s.Name, ID: s.ID})
}

// save stores the game in s as its next revision. A result, its points, its ratings and any other changes are one
// transaction.
func (t *table) save(s *Snapshot, also ...change) error {
	s.Revision++
	s.Version, s.Changed, s.turnBegan, s.stuck = s.Revision, time.Now(), time.Now(), false
	s.TakeBack = [2]Plea{}
	if !s.Over() {
		return t.put(s)
	}
	var (
		scored db.Game
		bout   db.Bout
	)
	if s.InTournament() {
		also = append(also, boutResult(&scored, s.resigned, &bout))
	}
	result := func(tx *db.Tx) error {
		scored = s.Game
		if err := score(tx, &scored); err != nil {
			return err
		}
		return cmp.Or(tx.PutGame(scored), resultNews(tx, scored))
	}
	if err := t.lobby.write(together(append([]change{result}, also...)...), s.Seats[0].Player, s.Seats[1].Player); err != nil {
		return err
	}
	s.Game = scored
	t.lobby.time.set(storeWorks)
	t.lobby.finished.Add(1)
	if s.InTournament() {
		t.lobby.boutEnded(s.Fixture.Code, bout)
	}
	if makesNews(s.Game) || s.Solitaire.Day != "" {
		t.lobby.spawn(t.lobby.reloadNews)
	}
	return nil
}

// put stores the row of an unfinished game. That a move can be stored is what lets the clocks run.
func (t *table) put(s *Snapshot) error {
	err := t.lobby.write(func(tx *db.Tx) error { return tx.PutGame(s.Game) })
	if err == nil {
		t.lobby.time.set(storeWorks)
	}
	return err
}

// note stores a change of the time alone. If that fails, at worst a restart will charge a player less.
func (t *table) note(s *Snapshot) {
	if t.lobby.ctx.Err() == nil {
		_ = t.lobby.write(func(tx *db.Tx) error { return tx.PutGame(s.Game) })
	}
}
