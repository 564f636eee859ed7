package lobby

import (
	"errors"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/internal/fault"
)

// read runs a query in a transaction of its own.
func read[T any](l *Lobby, query func(*db.Tx) (T, error)) (result T, err error) {
	err = l.cfg.Store.View(func(tx *db.Tx) error {
		result, err = query(tx)
		return err
	})
	return result, err
}

// change is a part of a transaction.
type change func(*db.Tx) error

// write commits a change, and then updates what the lobby shows of the players that it changed.
func (l *Lobby) write(apply change, changed ...db.PlayerID) error {
	l.time.touch()
	if err := l.commit(apply); err != nil {
		return err
	}
	for _, id := range changed {
		l.reload(id)
	}
	return nil
}

// commit runs a transaction, which also stores the uptime. A refusal comes back as it is; any other failure is
// logged, and becomes ErrNotSaved. If the store itself is slow or fails, the clocks stop.
func (l *Lobby) commit(apply change) error {
	watchdog := time.AfterFunc(slowWrite, func() { l.time.set(storeSlow) })
	defer watchdog.Stop()
	var own error // of this change, as against the store's
	err := l.cfg.Store.Update(func(tx *db.Tx) error {
		own = apply(tx)
		if own != nil {
			return own
		}
		return tx.PutUptime(l.time.now())
	})
	if err == nil || errors.As(err, new(*fault.Cause)) {
		return err
	}
	if _, state := l.time.read(); own != nil || state != storeFails { // an outage is logged once
		l.cfg.Log.Error("write to the store", "error", err)
	}
	if own == nil {
		l.time.set(storeFails)
	}
	return ErrNotSaved
}

// changePlayer stores a player as change leaves it.
func (l *Lobby) changePlayer(id db.PlayerID, change func(*db.Player) error) error {
	if id == anonymous {
		return ErrGuest
	}
	return l.write(func(tx *db.Tx) error { return tx.ChangePlayer(id, change) }, id)
}

// reload reads a player who is online afresh.
func (l *Lobby) reload(id db.PlayerID) {
	var m *member
	l.locked(func() { m = l.members[id] })
	if m == nil {
		return
	}
	m.reloading.Lock()
	defer m.reloading.Unlock()
	p, err := l.player(id)
	if err != nil {
		return
	}
	l.locked(func() { l.update(m, &p) })
}

func (l *Lobby) player(id db.PlayerID) (db.Player, error) {
	return read(l, func(tx *db.Tx) (db.Player, error) { return tx.Player(id) })
}

func (l *Lobby) playerNamed(name string) (db.Player, error) {
	p, err := read(l, func(tx *db.Tx) (db.Player, error) { return tx.PlayerNamed(name) })
	return p, missing(err, ErrNoPlayer.With(fault.Quote(name)))
}

// unfinished lists a player's unfinished games, less those that are set aside.
func (l *Lobby) unfinished(id db.PlayerID) ([]db.Game, error) {
	return read(l, func(tx *db.Tx) ([]db.Game, error) { return l.unfinishedIn(tx, id) })
}

func (l *Lobby) unfinishedIn(tx *db.Tx, id db.PlayerID) ([]db.Game, error) {
	rows, err := tx.UnfinishedGames(id)
	return slices.DeleteFunc(rows, func(g db.Game) bool { return l.aside.has(g.ID) }), err
}

// missing replaces db.ErrNotFound with a refusal.
func missing(err, refusal error) error {
	if errors.Is(err, db.ErrNotFound) {
		return refusal
	}
	return err
}
