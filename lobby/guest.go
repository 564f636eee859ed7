package lobby

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"math"
	"slices"
	"strings"
	"time"

	"boneyard/db"
)

// How long a guest who has gone is kept. One with no game, tournament or browser is deleted at once.
const (
	GuestLifetime        = 24 * time.Hour
	BrowserGuestLifetime = 30 * 24 * time.Hour
	// MaxGuests is the most guests that are kept. Beyond that, those who have been gone longest are deleted early.
	MaxGuests  = 10_000
	sweepEvery = 10 * time.Minute
)

const browserPrefix = "browser:"

// BrowserKey is the key that a browser's cookie stands for. It is a hash, so the store gives no cookie away.
func BrowserKey(cookie string) db.Fingerprint {
	sum := sha256.Sum256([]byte(cookie))
	return db.Fingerprint(browserPrefix + base64.RawStdEncoding.EncodeToString(sum[:]))
}

// IsBrowser reports whether a key is a browser's.
func IsBrowser(key db.Fingerprint) bool { return strings.HasPrefix(string(key), browserPrefix) }

// newReturnCode is 40 random bits. It has no 0, 1, 8 or 9, which a reader could take for letters.
func newReturnCode() string { return strings.ToLower(rand.Text()[:8]) }

// plainCode drops what a person may add to a code in typing it.
func plainCode(code string) string {
	return strings.ToLower(strings.NewReplacer("-", "", " ", "").Replace(code))
}

// ReturnCode is the code by which a guest is known again, or empty for an account. It is as secret as a key.
func ReturnCode(p db.Player) string {
	if !p.Guest || len(p.Code) < 4 {
		return ""
	}
	return p.Code[:4] + "-" + p.Code[4:]
}

func (l *Lobby) guestWithCode(code string) (db.Player, error) {
	p, err := read(l, func(tx *db.Tx) (db.Player, error) { return tx.GuestWithCode(plainCode(code)) })
	return p, missing(err, ErrLinkCode)
}

// Return makes this session that of the guest whose return code is given, with their name and their games. It
// leaves the session's tables. For a browser to be that guest for good, use Link.
func (a Account) Return(code string) error {
	l, s := a.lobby, a.session
	if !s.member().requests.Allow() {
		return ErrSlowDown
	}
	guest, err := l.guestWithCode(code)
	switch {
	case err != nil:
		return err
	case guest.Banned:
		return ErrBanned
	case guest.ID == s.Me().ID:
		return nil
	}
	s.switching.Lock()
	defer s.switching.Unlock()
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	s.depart()
	l.locked(func() { l.admit(s, guest) })
	l.reload(guest.ID)
	return nil
}

// Keep makes an account of a guest who has a browser, with their name and their games.
func (a Account) Keep() error {
	s := a.session
	switch me := s.Me(); {
	case !me.Guest:
		return nil
	case len(me.Keys) == 0:
		return ErrGuest
	case s.identity.MayRegister != nil && !s.identity.MayRegister():
		return ErrNoSignUp
	}
	defer a.lobby.showName(s.Me().ID)
	return a.lobby.changePlayer(s.Me().ID, func(p *db.Player) error {
		becomeAccount(p)
		return nil
	})
}

// becomeAccount starts the account's age afresh, since guests cost nothing to make and to leave lying.
func becomeAccount(p *db.Player) {
	p.Guest, p.Code, p.Seen, p.Created = false, "", time.Time{}, time.Now()
	if reserved(p.Name) {
		p.Name = "player." + strings.TrimPrefix(p.Name, guestPrefix)
	}
}

// seeOff is for a guest whose last session has closed. It keeps those who have something to come back to.
func (l *Lobby) seeOff(guest db.Player) {
	// A failure is logged, and the sweep comes to this guest in the end.
	if l.hasNothing(guest) {
		_ = l.erase(guest.ID, db.Forfeited)
		return
	}
	_ = l.changePlayer(guest.ID, func(p *db.Player) error {
		if p.Guest {
			p.Seen = time.Now()
		}
		return nil
	})
}

// hasNothing reports whether a guest has no way back, or nothing to come back to.
func (l *Lobby) hasNothing(guest db.Player) bool {
	played, err := read(l, func(tx *db.Tx) ([]db.Game, error) { return tx.GamesOf(guest.ID, 0, 1) })
	entered := slices.ContainsFunc(l.openMeetings(), func(m *meeting) bool {
		_, in := m.snapshot.Load().Entrant(guest.ID)
		return in
	})
	return len(guest.Keys) == 0 && (guest.Code == "" || err == nil && len(played) == 0 && !entered)
}

// sweep deletes the guests who have stayed away too long, and the challenges that have waited too long, until the
// lobby closes.
func (l *Lobby) sweep() {
	for sleep(l.ctx, sweepEvery) {
		l.dropStaleChallenges()
		guests, _ := read(l, (*db.Tx).Guests) // the next sweep tries again
		slices.SortFunc(guests, func(a, b db.Player) int { return lastSeen(b).Compare(lastSeen(a)) })
		for i, guest := range guests {
			if l.ctx.Err() != nil || i < MaxGuests && !expired(guest) || l.online(guest.ID) {
				continue
			}
			if err := l.erase(guest.ID, db.Forfeited); err == nil {
				l.endSessions(guest.ID, "", ErrDeleted) // should they have come back just now
			}
		}
	}
}

func lastSeen(guest db.Player) time.Time {
	if guest.Seen.IsZero() {
		return guest.Created
	}
	return guest.Seen
}

func expired(guest db.Player) bool {
	if slices.ContainsFunc(guest.Keys, IsBrowser) {
		return time.Since(lastSeen(guest)) > BrowserGuestLifetime
	}
	return time.Since(lastSeen(guest)) > GuestLifetime
}

func (l *Lobby) online(id db.PlayerID) (online bool) {
	l.locked(func() { online = l.members[id] != nil })
	return online
}

// anonymous is the id of someone who only looks. No stored player has it.
const anonymous db.PlayerID = math.MaxUint64

// Anonymous returns a session for looking and watching, which is nobody's: it is not online, nothing is stored of
// it, and it can't play or chat. The caller must Close it.
func (l *Lobby) Anonymous() *Session {
	s := l.newSession(Identity{})
	s.of.Store(l.newMember(db.Player{ID: anonymous, Guest: true}))
	return s
}

// IsAnonymous reports whether the session is from Lobby.Anonymous.
func (s *Session) IsAnonymous() bool { return s.Me().ID == anonymous }
