package lobby

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// Identity is what the transport knows of a client.
type Identity struct {
	// Key is the fingerprint of a key that the client has proven. With none, the client is a guest.
	Key db.Fingerprint
	// User is the name that the client gave. It is made safe here, and names a new account.
	User string
	// Address is shown to admins.
	Address string
	Admin   bool
	// MayRegister, if set, is asked before an account is made.
	MayRegister func() bool
}

// member is a player who is online, by one connection or several.
type member struct {
	player atomic.Pointer[db.Player]
	chat   *rate.Limiter
	// requests slows down what bothers others or guesses at codes.
	requests *rate.Limiter
	sessions []*Session // guarded by the lobby
}

func (m *member) wake() {
	for _, s := range m.sessions {
		s.wake()
	}
}

func (m *member) end(cause error) {
	for _, s := range m.sessions {
		s.end(cause)
	}
}

// Session is one connection's presence in the lobby. It is safe for concurrent use.
type Session struct {
	lobby    *Lobby
	member   *member
	identity Identity
	since    time.Time
	ctx      context.Context
	end      context.CancelCauseFunc
	changed  chan struct{}
	pace     atomic.Int64
	closing  sync.Once

	// Guarded by the lobby.
	events []Event
	visits []*Visit
	offer  *offer // the offer that lasts only as long as this session
	paired pairing
}

// pairing is the seat last given to a session. It matters when a player's two connections play each other.
type pairing struct {
	game db.GameID
	seat games.Seat
}

// Connect admits a client. A key that is new becomes an account. The caller must Close the session.
func (l *Lobby) Connect(id Identity) (*Session, error) {
	if l.ctx.Err() != nil {
		return nil, ErrShutdown
	}
	player, err := l.account(id)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// Reading again under the lock means that a ban or a deletion either shows here, or finds this session.
	p, err := l.player(player)
	switch {
	case l.ctx.Err() != nil:
		return nil, ErrShutdown
	case err != nil:
		return nil, missing(err, ErrDeleted)
	case p.Banned:
		return nil, ErrBanned
	case !p.Guest && !slices.Contains(p.Keys, id.Key):
		return nil, ErrKeyRemoved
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
func (l *Lobby) account(id Identity) (db.PlayerID, error) {
	if id.Key != "" {
		p, err := read(l, func(tx *db.Tx) (db.Player, error) { return tx.PlayerWithKey(id.Key) })
		if !errors.Is(err, db.ErrNotFound) {
			return p.ID, err
		}
		if id.MayRegister != nil && !id.MayRegister() {
			return 0, ErrNoSignUp
		}
	}
	var p db.Player
	err := l.write(func(tx *db.Tx) (err error) {
		if p, err = tx.PlayerWithKey(id.Key); !errors.Is(err, db.ErrNotFound) {
			return err
		}
		p = db.Player{Guest: id.Key == "", Created: time.Now()}
		if p.ID, err = tx.NewPlayerID(); err != nil {
			return err
		}
		p.Name = guestName(p.ID)
		if !p.Guest {
			p.Keys, p.Name = []db.Fingerprint{id.Key}, freeName(tx, id.User, p.ID)
		}
		return tx.PutPlayer(p)
	})
	return p.ID, err
}

// Close leaves every table and the lobby. An account's games wait for its return; a guest's are forfeited.
func (s *Session) Close() { s.closing.Do(s.leave) }

func (s *Session) leave() {
	l, m, me := s.lobby, s.member, s.Me()
	s.end(nil)
	l.mu.Lock()
	visits := slices.Clone(s.visits)
	l.withdraw(s.offer)
	delete(l.browsers, s)
	if m.sessions = slices.DeleteFunc(m.sessions, func(other *Session) bool { return other == s }); len(m.sessions) == 0 {
		delete(l.members, me.ID)
		l.declineChallenges(me)
		l.outdate()
	}
	l.mu.Unlock()
	for _, v := range visits {
		v.Leave()
	}
	if me.Guest && l.ctx.Err() == nil {
		_ = l.erase(me.ID, db.Forfeited) // a failure is logged, and the next start tries again
	}
}

// Me is the player as stored. The caller must not change its maps and slices.
func (s *Session) Me() db.Player { return *s.member.player.Load() }

// Key is the key that this connection has proven.
func (s *Session) Key() db.Fingerprint { return s.identity.Key }

// Done is closed when the lobby ends the session, or Close is called.
func (s *Session) Done() <-chan struct{} { return s.ctx.Done() }

// Err says why the lobby ended the session. It is nil before that, and after a plain Close.
func (s *Session) Err() error {
	if cause := context.Cause(s.ctx); !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

// Changed signals that something this session can see may have changed: its events, its player, its games,
// a table that it visits or, while it browses, the overview. Signals merge, so read all of these afresh.
func (s *Session) Changed() <-chan struct{} { return s.changed }

func (s *Session) wake() { signal(s.changed) }

// Busy reports whether the session is playing, watching or waiting for an opponent, and so is not idle.
func (s *Session) Busy() bool {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.offer != nil || slices.ContainsFunc(s.visits, func(v *Visit) bool { return !v.Snapshot().Over() })
}

// SetPace makes the computer take at least that long over a move against this session, so that eyes can follow.
func (s *Session) SetPace(d time.Duration) { s.pace.Store(int64(d)) }

// Client names the player to the engines' pool.
func (s *Session) Client() engine.Client { return clientOf(s.Me().ID) }

func clientOf(id db.PlayerID) engine.Client { return engine.Client(strconv.FormatUint(uint64(id), 10)) }
