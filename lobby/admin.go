package lobby

import (
	"cmp"
	"io"
	"slices"
	"time"
	"unicode/utf8"

	"boneyard/db"
)

// Admin is the powers of an admin's session. Each use of one is logged.
type Admin struct{ session *Session }

// Admin returns the session's powers, or ErrNotAdmin.
func (s *Session) Admin() (Admin, error) {
	if !s.identity.Admin {
		return Admin{}, ErrNotAdmin
	}
	return Admin{s}, nil
}

// Connection describes a session to an admin.
type Connection struct {
	Name, Address string
	Key           db.Fingerprint
	Since         time.Time
	// Games lists the tables that it is at.
	Games []db.GameID
}

// Connections lists every session, oldest first.
func (a Admin) Connections() []Connection {
	l := a.session.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	var all []Connection
	for _, m := range l.members {
		for _, s := range m.sessions {
			c := Connection{Name: s.Me().Name, Address: s.identity.Address, Key: s.Key(), Since: s.since}
			for _, v := range s.visits {
				c.Games = append(c.Games, v.Snapshot().ID)
			}
			all = append(all, c)
		}
	}
	slices.SortFunc(all, func(a, b Connection) int { return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.Name, b.Name)) })
	return all
}

// upon applies a power to the player of that name.
func (a Admin) upon(name, power string, apply func(*Lobby, db.Player) error) error {
	l := a.session.lobby
	p, err := l.playerNamed(name)
	if err == nil {
		err = apply(l, p)
	}
	if err == nil {
		l.cfg.Log.Info("admin", "admin", a.session.Me().Name, "did", power, "player", p.Name)
	}
	return err
}

// Kick ends a player's sessions.
func (a Admin) Kick(name string) error {
	return a.upon(name, "kick", func(l *Lobby, p db.Player) error {
		if l.endSessions(p.ID, "", ErrKicked) == 0 {
			return ErrOffline.With(p.Name)
		}
		return nil
	})
}

// Ban shuts out all of an account's keys, and takes it off the leaderboards and its offers out of the lobby.
// Its games against people end with no result.
func (a Admin) Ban(name string) error {
	return a.upon(name, "ban", func(l *Lobby, p db.Player) error {
		if p.ID == a.session.Me().ID {
			return ErrYourself
		}
		if err := l.setBanned(p.ID, true); err != nil {
			return err
		}
		err := l.endGames(p.ID, db.Abandoned, func(g db.Game) bool { return g.Against() == db.People })
		l.endSessions(p.ID, "", ErrBanned)
		l.dropOffers(func(o *offer) bool { return o.involves(p.ID) })
		l.showName(p.ID)
		l.locked(func() {
			l.chat = slices.DeleteFunc(slices.Clone(l.chat), func(line Line) bool { return line.From == p.ID })
		})
		return err
	})
}

// Unban lifts a ban.
func (a Admin) Unban(name string) error {
	return a.upon(name, "unban", func(l *Lobby, p db.Player) error { return l.setBanned(p.ID, false) })
}

func (l *Lobby) setBanned(id db.PlayerID, banned bool) error {
	return l.write(func(tx *db.Tx) error {
		if banned {
			if err := tx.DeleteOffersOf(id); err != nil {
				return err
			}
		}
		return tx.ChangePlayer(id, func(p *db.Player) error {
			p.Banned = banned
			return nil
		})
	}, id)
}

// Unrank takes a player off every leaderboard. They can go on playing, and keep their results.
func (a Admin) Unrank(name string) error { return a.setUnranked(name, "unrank", true) }

// Rank puts a player back on the leaderboards.
func (a Admin) Rank(name string) error { return a.setUnranked(name, "rank", false) }

func (a Admin) setUnranked(name, power string, unranked bool) error {
	return a.upon(name, power, func(l *Lobby, p db.Player) error {
		return l.changePlayer(p.ID, func(p *db.Player) error {
			p.Unranked = unranked
			return nil
		})
	})
}

// Rename changes a player's name.
func (a Admin) Rename(name, to string) error {
	return a.upon(name, "rename", func(l *Lobby, p db.Player) error { return l.rename(p.ID, to) })
}

// Announce sends a line to everyone who is online.
func (a Admin) Announce(text string) error {
	l := a.session.lobby
	if limit := l.cfg.Limits.ChatLength; utf8.RuneCountInString(text) > limit {
		return ErrLongChat.With(limit)
	}
	text = plainLine(text)
	l.cfg.Log.Info("admin", "admin", a.session.Me().Name, "did", "announce", "text", text)
	l.mu.Lock()
	defer l.mu.Unlock()
	for id := range l.members {
		l.tell(id, Event{Kind: Announced, Text: text})
	}
	return nil
}

// Backup writes a copy of the store.
func (a Admin) Backup(w io.Writer) error {
	l := a.session.lobby
	l.cfg.Log.Info("admin", "admin", a.session.Me().Name, "did", "backup")
	return l.cfg.Store.Backup(w)
}
