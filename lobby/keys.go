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
	if me.Guest {
		return "", ErrGuest
	}
	code := strings.ToLower(rand.Text()[:12])
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.links, func(_ string, k link) bool { return k.player == me.ID || time.Now().After(k.expires) })
	l.links[code] = link{me.ID, time.Now().Add(LinkLifetime)}
	return code[:4] + "-" + code[4:8] + "-" + code[8:], nil
}

// Link moves this session's key to the account that made the code, and ends the session with ErrLinked.
// If that leaves the key's own account with no key, the account is deleted; unless discard is set, Link refuses
// with ErrLinkLoses where it has games.
func (a Account) Link(code string, discard bool) error {
	l, s, me := a.lobby, a.session, a.session.Me()
	switch {
	case me.Guest:
		return ErrGuest
	case !s.member.requests.Allow():
		return ErrSlowDown
	}
	code = strings.ToLower(strings.NewReplacer("-", "", " ", "").Replace(code))
	played, err := s.Tables().Games(me.ID, 0, 1)
	if err != nil {
		return err
	}
	last := len(me.Keys) == 1
	var k link
	l.locked(func() {
		k = l.links[code]
		switch {
		case time.Now().After(k.expires):
			err = ErrLinkCode
		case k.player == me.ID:
			err = ErrYourself
		case last && len(played) > 0 && !discard:
			err = ErrLinkLoses.With(me.Name)
		default:
			delete(l.links, code)
		}
	})
	if err != nil {
		return err
	}
	owner, err := l.moveKey(s.Key(), me.ID, k.player)
	if err != nil {
		return err
	}
	l.endSessions(me.ID, s.Key(), ErrLinked.With(owner))
	if last {
		return l.erase(me.ID, db.Forfeited)
	}
	return nil
}

func (l *Lobby) moveKey(key db.Fingerprint, from, to db.PlayerID) (owner string, err error) {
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
			p.Keys, owner = append(p.Keys, key), p.Name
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
