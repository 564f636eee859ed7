package lobby

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// table is a game in memory. It is open while someone visits it or its clock runs, and is otherwise only in the store.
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

// open returns a game's table. A table is dropped only after its last write, so loading under the lock is safe.
func (l *Lobby) open(id db.GameID) (*table, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return nil, ErrShutdown
	}
	if t := l.tables[id]; t != nil {
		return t, nil
	}
	row, err := read(l, func(tx *db.Tx) (db.Game, error) { return tx.Game(id) })
	if err != nil {
		return nil, missing(err, ErrNoGame)
	}
	game, err := all.Find(row.Name)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	s := &Snapshot{Game: row, Solo: game.Traits().Solo, Since: now, Outlook: engine.Unknown}
	if s.Match, err = row.Match(); err != nil {
		return nil, err
	}
	s.Away[0] = now
	if s.BetweenPeople() {
		s.Away[1] = now
	}
	t := &table{lobby: l, game: game, spectators: map[*Visit]struct{}{}, stopChore: func() {}}
	t.snapshot.Store(s)
	l.tables[id] = t
	return t, nil
}

// atTable acts on a game, whether its table is open or not.
func (l *Lobby) atTable(id db.GameID, f func(*table, *Snapshot) error) error {
	for {
		t, err := l.open(id)
		if err != nil {
			return err
		}
		if err := t.act(func(s *Snapshot) error { return f(t, s) }); !errors.Is(err, errClosed) {
			return err
		}
	}
}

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
	if err = f(&next); err == nil {
		t.show(before, &next)
	}
	if s := t.snapshot.Load(); len(t.players)+len(t.spectators) == 0 && !s.Running() {
		t.close()
	} else {
		t.plan(s)
	}
	return err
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
	l := t.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.tables, t.snapshot.Load().ID)
	l.outdate()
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
	if t.unrelayed = len(t.spectators) > 0; t.unrelayed && !t.relaying {
		t.relaying = true
		t.lobby.spawn(t.relay)
	}
	if before.Version != s.Version || before.Away != s.Away {
		t.tellLobby(before, s)
	}
}

func (t *table) relay() {
	for {
		t.mu.Lock()
		if !t.unrelayed || t.closed {
			t.relaying = false
			t.mu.Unlock()
			return
		}
		t.unrelayed = false
		sessions := make([]*Session, 0, len(t.spectators))
		for v := range t.spectators {
			sessions = append(sessions, v.session)
		}
		t.mu.Unlock()
		wakeGently(t.lobby.ctx, sessions)
	}
}

// tellLobby keeps the overview and the players' other screens up to date.
func (t *table) tellLobby(before, s *Snapshot) {
	l := t.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if before.Away != s.Away || before.Over() != s.Over() {
		l.outdate()
	}
	for _, seat := range s.Seats {
		if m := l.members[seat.Player]; m != nil {
			m.wake()
		}
	}
	if before.Version != s.Version && s.BetweenPeople() && !s.Over() && !s.Away[s.Turn].IsZero() {
		l.tell(s.Seats[s.Turn].Player, Event{Kind: YourTurn, Game: s.ID, Name: s.Seats[s.Turn.Other()].Name})
	}
}

// save stores the game in s as its next version. A result, its points and its ratings are one transaction.
func (t *table) save(s *Snapshot) error {
	s.Version++
	s.Changed, s.Trouble = time.Now(), nil
	if !s.Over() {
		return t.lobby.write(func(tx *db.Tx) error { return tx.PutGame(s.Game) })
	}
	err := t.lobby.write(func(tx *db.Tx) error {
		if err := score(tx, &s.Game, s.Solo); err != nil {
			return err
		}
		return tx.PutGame(s.Game)
	}, s.Seats[0].Player, s.Seats[1].Player)
	if err == nil {
		t.lobby.finished.Add(1)
	}
	return err
}
