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
	// Key is the fingerprint of a key that the client has proven, or a BrowserKey. With none, or with a browser
	// that is new, the client is a guest.
	Key db.Fingerprint
	// User is the name that the client gave. It is made safe here, and names a new player.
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
	// reloading is held while the player is read, so that an older reading never replaces a newer one.
	reloading sync.Mutex
	chat      *rate.Limiter
	// requests slows down what bothers others or guesses at codes.
	requests *rate.Limiter
	sessions []*Session // guarded by the lobby
}

// update shows a member's player as newly read. It needs the lobby's lock.
func (l *Lobby) update(m *member, p *db.Player) {
	old := m.player.Swap(p)
	m.wake()
	if old.Name == p.Name && old.Guest == p.Guest && old.Bot == p.Bot && slices.Equal(old.Blocked, p.Blocked) {
		return
	}
	for _, o := range l.offers {
		if o.Maker == p.ID {
			o.maker = p
		}
	}
	l.outdate()
}

func (m *member) wake() {
	for _, s := range m.sessions {
		s.revision.Add(1)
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
	lobby *Lobby
	// of is whose session it is. That changes only when a guest returns, under switching.
	of        atomic.Pointer[member]
	switching sync.Mutex
	identity  Identity
	since     time.Time
	ctx       context.Context
	end       context.CancelCauseFunc
	changed   chan struct{}
	revision  atomic.Uint64
	pace      atomic.Int64
	listening atomic.Bool
	closing   sync.Once

	// Guarded by the lobby.
	events []Event
	visits []*Visit
	offer  *offer // the offer that lasts only as long as this session
	paired seating
	// attends is the code of the tournament whose games it will go to, empty for any, or nil for none.
	attends *string
	// shown is the overview as this player sees it, if that is not how everyone does.
	shown, shownOf *Overview
}

// service is what each of a session's services is made of.
type service struct {
	lobby   *Lobby
	session *Session
}

// Pairing finds the session a game.
func (s *Session) Pairing() Pairing { return Pairing{s.lobby, s} }

// Tables leads to the games.
func (s *Session) Tables() Tables { return Tables{s.lobby, s} }

// Account changes what is kept of the player.
func (s *Session) Account() Account { return Account{s.lobby, s} }

// Boards shows the leaderboards and the profiles.
func (s *Session) Boards() Boards { return Boards{s.lobby, s} }

// Study has the solvers, the puzzles and the daily challenges.
func (s *Session) Study() Study { return Study{s.lobby, s} }

// Club has the player's friends, and the club's news and chat.
func (s *Session) Club() Club { return Club{s.lobby, s} }

// Tournaments makes, joins and shows tournaments.
func (s *Session) Tournaments() Tournaments { return Tournaments{s.lobby, s} }

// seating is the seat last given to a session. It matters when a player's two connections play each other.
type seating struct {
	game db.GameID
	seat games.Seat
}

// Close leaves every table and the lobby. The player's games wait for their return.
func (s *Session) Close() {
	s.closing.Do(func() {
		s.end(nil)
		s.switching.Lock()
		defer s.switching.Unlock()
		s.depart()
		s.lobby.locked(func() { delete(s.lobby.browsers, s) })
	})
}

func (s *Session) member() *member { return s.of.Load() }

// depart parts the session from its player.
func (s *Session) depart() {
	l, m, me := s.lobby, s.member(), s.Me()
	last := false
	var visits []*Visit
	l.locked(func() {
		visits = slices.Clone(s.visits)
		l.withdraw(s.offer)
		m.sessions = slices.DeleteFunc(m.sessions, func(other *Session) bool { return other == s })
		last = len(m.sessions) == 0 && l.members[me.ID] == m
		if last {
			delete(l.members, me.ID)
			l.stir()
		}
	})
	for _, v := range visits {
		v.Leave()
	}
	if me.Guest && last && l.ctx.Err() == nil {
		l.seeOff(me)
	}
}

// Me is the player as stored. The caller must not change its maps and slices.
func (s *Session) Me() db.Player { return *s.member().player.Load() }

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

// Revision grows whenever the player, their games or their offers may have changed, but not for a change in the rest
// of the lobby. So a screen that shows both knows when it must read the store again.
func (s *Session) Revision() uint64 { return s.revision.Load() }

func (s *Session) wake() { signal(s.changed) }

// Listen says whether the session is there only to wait for something, with no input to give.
func (s *Session) Listen(on bool) { s.listening.Store(on) }

// Busy reports whether the session is playing, watching, listening or waiting for an opponent, and so is not idle.
func (s *Session) Busy() bool {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.listening.Load() || s.offer != nil || s.awaited() || slices.ContainsFunc(s.visits, func(v *Visit) bool { return !v.Snapshot().Over() })
}

// awaited reports whether the session attends a tournament that the player is in, and that has started or is about
// to. A session that attends just one is there for nothing else. It needs the lobby's lock.
func (s *Session) awaited() bool {
	for code, m := range s.lobby.meetings {
		t := m.snapshot.Load()
		if _, entered := t.Entrant(s.Me().ID); entered && s.attending(code) && (t.Stage == db.Running || t.Reminded || *s.attends == code) {
			return true
		}
	}
	return false
}

// avoids reports whether the player has blocked another, or is blocked by that one and that one is online.
func (s *Session) avoids(other db.PlayerID) bool {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	them := &db.Player{ID: other}
	if m := s.lobby.members[other]; m != nil {
		them = m.player.Load()
	}
	return avoid(s.member().player.Load(), them)
}

// Client names the player to the engines' pool.
func (s *Session) Client() engine.Client { return clientOf(s.Me().ID) }

func clientOf(id db.PlayerID) engine.Client { return engine.Client(strconv.FormatUint(uint64(id), 10)) }
