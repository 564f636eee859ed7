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

// Connect admits a client. An SSH key that is new becomes an account. The caller must Close the session.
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
	s := l.newSession(id)
	l.admit(s, p)
	return s, nil
}

func (l *Lobby) newSession(id Identity) *Session {
	s := &Session{lobby: l, identity: id, since: time.Now(), changed: make(chan struct{}, 1)}
	s.ctx, s.end = context.WithCancelCause(context.Background())
	return s
}

func (l *Lobby) newMember(p db.Player) *member {
	perMinute := l.cfg.Limits.ChatPerMinute
	m := &member{
		chat:     rate.NewLimiter(rate.Limit(perMinute)/60, min(perMinute, 5)),
		requests: rate.NewLimiter(rate.Every(3*time.Second), 10),
	}
	m.player.Store(&p)
	return m
}

// admit makes a session one of a player's. It needs the lobby's lock.
func (l *Lobby) admit(s *Session, p db.Player) {
	m := l.members[p.ID]
	if m == nil {
		m = l.newMember(p)
		l.members[p.ID] = m
		l.stir()
	}
	m.sessions = append(m.sessions, s)
	s.of.Store(m)
	s.shownOf = nil
}

// Known reports whether a key is some player's.
func (l *Lobby) Known(key db.Fingerprint) bool {
	_, err := read(l, func(tx *db.Tx) (db.Player, error) { return tx.PlayerWithKey(key) })
	return err == nil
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
	var displaced db.PlayerID
	err = l.write(func(tx *db.Tx) (err error) {
		p, err = tx.PlayerWithKey(id.Key)
		if errors.Is(err, db.ErrNotFound) { // unless another connection has just made it
			p, displaced, err = register(tx, id)
		}
		return err
	})
	if err == nil {
		l.showName(displaced)
	}
	return p, err
}

// register makes a player. If an account takes a guest's name, it returns that guest too.
func register(tx *db.Tx, id Identity) (p db.Player, displaced db.PlayerID, err error) {
	p = db.Player{Guest: id.Key == "" || IsBrowser(id.Key), Created: time.Now()}
	p.ID, err = tx.NewPlayerID()
	if err != nil {
		return p, 0, err
	}
	if id.Key != "" {
		p.Keys = []db.Fingerprint{id.Key}
	}
	name := safeName(id.User, MaxName)
	switch nameless := name == "" || reserved(name); {
	case p.Guest && nameless:
		p.Name = guestName(p.ID)
	case nameless:
		p.Name = freeName(tx, "player", p.ID)
	case p.Guest:
		p.Name = freeName(tx, name, p.ID)
	default:
		displaced, err = displaceGuest(tx, name)
		p.Name = freeName(tx, name, p.ID)
	}
	if p.Guest {
		p.Code = newReturnCode()
	}
	return p, displaced, cmp.Or(err, tx.PutPlayer(p))
}
