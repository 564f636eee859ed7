package lobby

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"boneyard/db"
	"boneyard/games"
)

// Account is a session's way to its player's name, settings, keys and lists.
type Account service

// Rename changes the player's name.
func (a Account) Rename(name string) error {
	return a.lobby.rename(a.session.Me().ID, name)
}

// ChangeSettings stores the player's settings as change leaves them. It may call change more than once.
func (a Account) ChangeSettings(change func(*db.Settings)) error {
	return a.lobby.changePlayer(a.session.Me().ID, func(p *db.Player) error {
		change(&p.Settings)
		return nil
	})
}

// ChangeLearning is ChangeSettings for the player's progress in lessons, drills and puzzles.
func (a Account) ChangeLearning(change func(*db.Learning)) error {
	return a.lobby.changePlayer(a.session.Me().ID, func(p *db.Player) error {
		change(&p.Learning)
		return nil
	})
}

// DeclareBot marks the account as a program's, for good. It leaves the queue for a quick match.
func (a Account) DeclareBot() error {
	l, me := a.lobby, a.session.Me()
	if me.Guest {
		return ErrGuest
	}
	queued := func(o db.Offer) bool { return o.Maker == me.ID && o.Public }
	err := l.write(func(tx *db.Tx) error {
		return cmp.Or(tx.DeleteOffers(queued), tx.ChangePlayer(me.ID, func(p *db.Player) error {
			p.Bot = true
			return nil
		}))
	})
	if err == nil {
		l.dropOffers(func(o *offer) bool { return queued(o.Offer.Offer) })
		l.showName(me.ID)
	}
	return err
}

// endSessions ends a player's sessions that came with a key, or with no key given, all of them.
func (l *Lobby) endSessions(id db.PlayerID, key db.Fingerprint, cause error) (ended int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if m := l.members[id]; m != nil {
		for _, s := range m.sessions {
			if key == "" || s.Key() == key {
				s.end(cause)
				ended++
			}
		}
	}
	return ended
}

// Export writes all that is stored of the player as JSON lines: the player, then each rivalry, offer and game.
func (a Account) Export(w io.Writer) error {
	s := a.session
	type line struct {
		Player   *db.Player  `json:"player,omitempty"`
		Rivalry  *db.Rivalry `json:"rivalry,omitempty"`
		Offer    *db.Offer   `json:"offer,omitempty"`
		Game     *db.Game    `json:"game,omitempty"`
		Opponent string      `json:"opponent,omitempty"`
	}
	me, out := s.Me(), json.NewEncoder(w)
	rivalries, err := read(s.lobby, func(tx *db.Tx) ([]db.Rivalry, error) { return tx.Rivalries(me.ID) })
	lines := []line{{Player: &me}}
	for _, r := range rivalries {
		lines = append(lines, line{Rivalry: &r, Opponent: r.Name})
	}
	for _, o := range s.Pairing().Offers() {
		lines = append(lines, line{Offer: &o.Offer})
	}
	// Games are read a page at a time, so that a slow reader holds no transaction open.
	for before := db.GameID(0); err == nil && len(lines) > 0; {
		for _, l := range lines {
			if err := out.Encode(l); err != nil {
				return err
			}
		}
		var page []db.Game
		page, err = s.Tables().Games(me.ID, before, 100)
		lines = nil
		for _, g := range page {
			seat, _ := g.SeatOf(me.ID)
			lines, before = append(lines, line{Game: &g, Opponent: g.Seats[seat.Other()].Name}), g.ID
		}
	}
	return err
}

// Delete forfeits the player's games, removes the account for good, and ends its sessions with ErrDeleted.
func (a Account) Delete() error {
	id := a.session.Me().ID
	if err := a.lobby.erase(id, db.Forfeited); err != nil {
		return err
	}
	a.lobby.endSessions(id, "", ErrDeleted)
	return nil
}

// erase ends a player's games in that way, and deletes the player. It forgets a long history a part at a time, so
// as not to hold up other players' moves, and it ends any game that has begun meanwhile.
func (l *Lobby) erase(id db.PlayerID, how db.Ending) error {
	const gamesAtOnce = 200
	for erased := false; !erased; {
		if err := l.endGames(id, how, func(db.Game) bool { return true }); err != nil {
			return err
		}
		err := l.write(func(tx *db.Tx) error {
			erased = false
			unfinished, err := l.unfinishedIn(tx, id)
			if err != nil || len(unfinished) > 0 {
				return err
			}
			more, err := tx.ForgetGames(id, gamesAtOnce)
			if err != nil || more {
				return err
			}
			erased = true
			return tx.DeletePlayer(id)
		})
		if err != nil {
			return err
		}
	}
	l.dropOffers(func(o *offer) bool { return o.involves(id) })
	l.showInMeetings(id)
	if slices.ContainsFunc(l.latestNews(), func(n News) bool { return n.Player == id || n.Other == id }) {
		l.reloadNews()
	}
	return nil
}

// endGames ends those of a player's games that are wanted, as lost by that player in some way.
func (l *Lobby) endGames(id db.PlayerID, how db.Ending, wanted func(db.Game) bool) error {
	unfinished, err := l.unfinished(id)
	for _, g := range unfinished {
		if !wanted(g) {
			continue
		}
		seat, _ := g.SeatOf(id)
		err := l.atTable(g.ID, func(t *table, s *Snapshot) error { return t.lose(s, seat, how) })
		if err != nil && !errors.Is(err, games.ErrOver) && !errors.Is(err, ErrSetAside) {
			return err
		}
	}
	return err
}
