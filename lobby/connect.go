package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"boneyard/db"
)

// Connect admits a client. A key that is new becomes an account. The caller must Close the session.
func (l *Lobby) Connect(id Identity) (*Session, error) {
	if l.ctx.Err() != nil {
		return nil, ErrShutdown
	}
	p, err := l.account(id)
	if err == nil {
		err = admissible(p, id)
	}
	if err != nil {
		return nil, err
	}
	s, err := l.join(p, id)
	if err != nil {
		return nil, err
	}
	// A ban or a deletion that came just now either has found this session, or shows in a second reading.
	l.reload(p.ID)
	p, err = l.player(p.ID)
	if err := cmp.Or(missing(err, ErrDeleted), admissible(p, id)); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func admissible(p db.Player, id Identity) error {
	switch {
	case p.Banned:
		return ErrBanned
	case !p.Guest && !slices.Contains(p.Keys, id.Key):
		return ErrKeyRemoved
	}
	return nil
}

func (l *Lobby) join(p db.Player, id Identity) (*Session, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return nil, ErrShutdown
	}
	m := l.members[p.ID]
	if m == nil {
		perMinute := l.cfg.Limits.ChatPerMinute
		m = &member{
			chat:     rate.NewLimiter(rate.Limit(perMinute)/60, min(perMinute, 5)),
			requests: rate.NewLimiter(rate.Every(3*time.Second), 10),
		}
		m.player.Store(&p)
		l.members[p.ID] = m
		l.outdate()
	}
	s := &Session{lobby: l, member: m, identity: id, since: time.Now(), changed: make(chan struct{}, 1)}
	s.ctx, s.end = context.WithCancelCause(context.Background())
	m.sessions = append(m.sessions, s)
	return s, nil
}

// account finds the player that a client is, or makes one.
func (l *Lobby) account(id Identity) (p db.Player, err error) {
	if id.Key != "" {
		p, err = read(l, func(tx *db.Tx) (db.Player, error) { return tx.PlayerWithKey(id.Key) })
		if !errors.Is(err, db.ErrNotFound) {
			return p, err
		}
		if id.MayRegister != nil && !id.MayRegister() {
			return p, ErrNoSignUp
		}
	}
	err = l.write(func(tx *db.Tx) (err error) {
		p, err = tx.PlayerWithKey(id.Key)
		if errors.Is(err, db.ErrNotFound) { // unless another connection has just made it
			p, err = register(tx, id)
		}
		return err
	})
	return p, err
}

func register(tx *db.Tx, id Identity) (db.Player, error) {
	number, err := tx.NewPlayerID()
	if err != nil {
		return db.Player{}, err
	}
	p := db.Player{ID: number, Name: guestName(number), Guest: id.Key == "", Created: time.Now()}
	if !p.Guest {
		p.Keys, p.Name = []db.Fingerprint{id.Key}, freeName(tx, id.User, p.ID)
	}
	return p, tx.PutPlayer(p)
}
