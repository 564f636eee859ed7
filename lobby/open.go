package lobby

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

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

// open returns a game's table. Only one caller at a time loads a game, and a table is dropped only after its last
// write, so what is loaded is never out of date.
func (l *Lobby) open(id db.GameID) (*table, error) {
	t, err, _ := l.opening.Do(strconv.FormatUint(uint64(id), 10), func() (any, error) {
		var t *table
		l.locked(func() { t = l.tables[id] })
		if t != nil {
			return t, nil
		}
		t, err := l.load(id)
		if err != nil {
			return nil, err
		}
		return t, l.add(t)
	})
	if err != nil {
		return nil, err
	}
	return t.(*table), nil
}

func (l *Lobby) add(t *table) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return ErrShutdown
	}
	id := t.snapshot.Load().ID
	l.tables[id] = t
	delete(l.deadlines, id)
	return nil
}

func (l *Lobby) load(id db.GameID) (*table, error) {
	row, match, err := l.replay(id)
	if err != nil {
		return nil, err
	}
	game, err := all.Find(row.Name)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	s := &Snapshot{Game: row, Solo: game.Traits().Solo, Version: row.Revision, Outlook: engine.Unknown, grace: l.cfg.Grace}
	s.setMatch(match)
	s.Away[0] = now
	if s.BetweenPeople() {
		s.Away[1] = now
	}
	s.retime(&l.time)
	t := &table{lobby: l, game: game, spectators: map[*Visit]struct{}{}, stopChore: func() {}}
	t.snapshot.Store(s)
	return t, nil
}

// replay reads a game and its match. A game that can't be replayed is set aside.
func (l *Lobby) replay(id db.GameID) (row db.Game, match games.Match, err error) {
	row, err = read(l, func(tx *db.Tx) (db.Game, error) { return tx.Game(id) })
	if err == nil {
		match, err = row.Match()
	}
	if !errors.Is(err, db.ErrBadRow) {
		return row, match, missing(err, ErrNoGame)
	}
	if l.aside.add(id) {
		l.cfg.Log.Error("a game is set aside", "game", id, "error", err)
	}
	return row, match, ErrSetAside.With(id)
}

func (l *Lobby) openTables() []*table {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Values(l.tables))
}

// setAside is the games that have been found not to replay. They stay in the store as they are, but are in nobody's
// way: no clock runs in them, and they are not among a player's unfinished games.
type setAside struct {
	mu    sync.Mutex
	games map[db.GameID]bool
}

// add reports whether the game is news.
func (a *setAside) add(id db.GameID) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	known := a.games[id]
	a.games[id] = true
	return !known
}

func (a *setAside) has(id db.GameID) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.games[id]
}

func (a *setAside) count() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.games)
}
