package lobby

import (
	"encoding/json"
	"errors"
	"io"

	"boneyard/db"
	"boneyard/games"
)

// Rename changes the player's name.
func (s *Session) Rename(name string) error {
	if s.Me().Guest {
		return ErrGuest
	}
	return s.lobby.rename(s.Me().ID, name)
}

// ChangeSettings stores the player's settings as change leaves them. It may call change more than once.
func (s *Session) ChangeSettings(change func(*db.Settings)) error {
	return s.lobby.changePlayer(s.Me().ID, func(p *db.Player) error {
		change(&p.Settings)
		return nil
	})
}

// ChangeLearning is ChangeSettings for the player's progress in lessons, drills and puzzles.
func (s *Session) ChangeLearning(change func(*db.Learning)) error {
	return s.lobby.changePlayer(s.Me().ID, func(p *db.Player) error {
		change(&p.Learning)
		return nil
	})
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
func (s *Session) Export(w io.Writer) error {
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
	for _, o := range s.Offers() {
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
		page, err = s.Games(me.ID, before, 100)
		lines = nil
		for _, g := range page {
			seat, _ := g.SeatOf(me.ID)
			lines, before = append(lines, line{Game: &g, Opponent: g.Seats[seat.Other()].Name}), g.ID
		}
	}
	return err
}

// Delete forfeits the player's games, removes the account for good, and ends its sessions with ErrDeleted.
func (s *Session) Delete() error {
	id := s.Me().ID
	if err := s.lobby.erase(id, db.Forfeited); err != nil {
		return err
	}
	s.lobby.endSessions(id, "", ErrDeleted)
	return nil
}

// erase ends a player's games in that way, and deletes the player. It goes round again if a game began meanwhile.
func (l *Lobby) erase(id db.PlayerID, how db.Ending) error {
	for erased := false; !erased; {
		if err := l.endGames(id, how); err != nil {
			return err
		}
		err := l.write(func(tx *db.Tx) error {
			unfinished, err := tx.UnfinishedGames(id)
			if erased = len(unfinished) == 0; err != nil || !erased {
				return err
			}
			return tx.DeletePlayer(id)
		})
		if err != nil {
			return err
		}
	}
	l.dropOffers(id)
	return nil
}

func (l *Lobby) endGames(id db.PlayerID, how db.Ending) error {
	unfinished, err := l.unfinished(id)
	for _, g := range unfinished {
		seat, _ := g.SeatOf(id)
		err := l.atTable(g.ID, func(t *table, s *Snapshot) error { return t.lose(s, seat, how) })
		if err != nil && !errors.Is(err, games.ErrOver) {
			return err
		}
	}
	return err
}

// dropOffers takes the offers by and to a player out of the lobby.
func (l *Lobby) dropOffers(id db.PlayerID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, o := range l.offers {
		if o.Maker == id || o.Invited == id {
			l.withdraw(o)
			l.tellMaker(o, Event{Kind: Withdrawn, Err: ErrGone})
		}
	}
}
