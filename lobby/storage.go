package lobby

import (
	"errors"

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

// write runs a transaction, and then updates what the lobby shows of the players that it changed.
// A refusal comes back as it is; any other failure is logged, and becomes ErrNotSaved.
func (l *Lobby) write(apply func(*db.Tx) error, changed ...db.PlayerID) error {
	err := l.cfg.Store.Update(apply)
	switch {
	case errors.As(err, new(*fault.Cause)):
		return err
	case err != nil:
		l.cfg.Log.Error("write to the store", "error", err)
		return ErrNotSaved
	}
	for _, id := range changed {
		l.reload(id)
	}
	return nil
}

// changePlayer stores a player as change leaves it.
func (l *Lobby) changePlayer(id db.PlayerID, change func(*db.Player) error) error {
	return l.write(func(tx *db.Tx) error { return tx.ChangePlayer(id, change) }, id)
}

// reload reads under the lobby's lock, so that an older reading never replaces a newer one.
func (l *Lobby) reload(id db.PlayerID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	m := l.members[id]
	if m == nil {
		return
	}
	if p, err := l.player(id); err == nil {
		old := m.player.Swap(&p)
		m.wake()
		if old.Name != p.Name {
			l.outdate()
		}
	}
}

func (l *Lobby) player(id db.PlayerID) (db.Player, error) {
	return read(l, func(tx *db.Tx) (db.Player, error) { return tx.Player(id) })
}

func (l *Lobby) playerNamed(name string) (db.Player, error) {
	p, err := read(l, func(tx *db.Tx) (db.Player, error) { return tx.PlayerNamed(name) })
	return p, missing(err, ErrNoPlayer.With(fault.Quote(name)))
}

func (l *Lobby) unfinished(id db.PlayerID) ([]db.Game, error) {
	return read(l, func(tx *db.Tx) ([]db.Game, error) { return tx.UnfinishedGames(id) })
}

// missing replaces db.ErrNotFound with a refusal.
func missing(err, refusal error) error {
	if errors.Is(err, db.ErrNotFound) {
		return refusal
	}
	return err
}
