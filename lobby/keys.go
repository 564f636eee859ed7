package lobby

import (
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"time"

	"boneyard/db"
)

// LinkLifetime is how long a code for linking a key is good for.
const LinkLifetime = 10 * time.Minute

const maxKeys = 20

type link struct {
	player  db.PlayerID
	expires time.Time
}

// LinkCode returns a code with which one more key can join this account, once. It replaces any earlier code.
func (a Account) LinkCode() (string, error) {
	l, me := a.lobby, a.session.Me()
	if a.session.IsAnonymous() {
		return "", ErrGuest
	}
	code := strings.ToLower(rand.Text()[:12])
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.links, func(_ string, k link) bool { return k.player == me.ID || time.Now().After(k.expires) })
	l.links[code] = link{me.ID, time.Now().Add(LinkLifetime)}
	return code[:4] + "-" + code[4:8] + "-" + code[8:], nil
}

// Link moves this session's key to the player who made the code, or to the guest whose return code it is, and ends
// the session with ErrLinked. An SSH key makes an account of a guest. If that leaves the key's own player with no
// key, that player is deleted; unless discard is set, Link refuses with ErrLinkLoses where they have games.
func (a Account) Link(code string, discard bool) error {
	l, s, me := a.lobby, a.session, a.session.Me()
	switch {
	case !slices.Contains(me.Keys, s.Key()):
		return ErrGuest
	case !s.member().requests.Allow():
		return ErrSlowDown
	}
	played, err := s.Tables().Games(me.ID, 0, 1)
	if err != nil {
		return err
	}
	last := len(me.Keys) == 1
	target, err := l.spend(plainCode(code), func(target db.PlayerID) error {
		switch {
		case target == me.ID:
			return ErrYourself
		case last && len(played) > 0 && !discard:
			return ErrLinkLoses.With(me.Name)
		}
		return nil
	})
	if err != nil {
		return err
	}
	owner, err := l.moveKey(s.Key(), me.ID, target)
	if err != nil {
		return err
	}
	if last {
		err = l.erase(me.ID, db.Forfeited)
	}
	// The new key's own account may have displaced the very guest whom it now joins.
	if err == nil && last && owner.Guest && strings.TrimRight(owner.Name, "0123456789") == me.Name && l.rename(target, me.Name) == nil {
		owner.Name = me.Name
	}
	l.showName(target)
	l.endSessions(me.ID, s.Key(), ErrLinked.With(owner.Name))
	return err
}

// spend finds whose code it is. If check agrees, a code for linking is used up.
func (l *Lobby) spend(code string, check func(db.PlayerID) error) (db.PlayerID, error) {
	if guest, err := l.guestWithCode(code); err == nil {
		return guest.ID, check(guest.ID)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	k := l.links[code]
	if time.Now().After(k.expires) {
		return 0, ErrLinkCode
	}
	if err := check(k.player); err != nil {
		return 0, err
	}
	delete(l.links, code)
	return k.player, nil
}

// moveKey returns the key's new owner, as they were before.
func (l *Lobby) moveKey(key db.Fingerprint, from, to db.PlayerID) (owner db.Player, err error) {
	err = l.write(func(tx *db.Tx) error {
		err := tx.ChangePlayer(from, func(p *db.Player) error {
			p.Keys = slices.DeleteFunc(p.Keys, func(k db.Fingerprint) bool { return k == key })
			return nil
		})
		if err != nil {
			return err
		}
		return missing(tx.ChangePlayer(to, func(p *db.Player) error {
			if len(p.Keys) >= maxKeys {
				return ErrListFull.With(maxKeys)
			}
			owner, p.Keys = *p, append(p.Keys, key)
			if p.Guest && !IsBrowser(key) {
				becomeAccount(p)
			}
			return nil
		}), ErrLinkCode)
	}, from, to)
	return owner, err
}

// RemoveKey takes a key from the account, and ends the sessions that came with it.
func (a Account) RemoveKey(key db.Fingerprint) error {
	s := a.session
	err := s.lobby.changePlayer(s.Me().ID, func(p *db.Player) error {
		switch i := slices.Index(p.Keys, key); {
		case i < 0:
			return ErrNoKey
		case len(p.Keys) == 1:
			return ErrLastKey
		default:
			p.Keys = slices.Delete(p.Keys, i, i+1)
			return nil
		}
	})
	if err == nil {
		s.lobby.endSessions(s.Me().ID, key, ErrKeyRemoved)
		s.lobby.mu.Lock()
		defer s.lobby.mu.Unlock()
		// The removed key must not get back in by a code that it made.
		maps.DeleteFunc(s.lobby.links, func(_ string, k link) bool { return k.player == s.Me().ID })
	}
	return err
}
