package lobby

import (
	"slices"

	"boneyard/db"
)

const maxListed = 500

// Mute hides a player's chat, or shows it again.
func (a Account) Mute(name string, on bool) error {
	other, err := a.other(name)
	if err != nil {
		return err
	}
	return a.lobby.write(a.listed(other, on, func(p *db.Player) *[]db.PlayerID { return &p.Muted }), a.session.Me().ID)
}

// Block keeps two players from seeing or reaching each other wherever a game can start, and ends the challenges
// between them. With on unset, it lifts that.
func (a Account) Block(name string, on bool) error {
	other, err := a.other(name)
	if err != nil {
		return err
	}
	me := a.session.Me().ID
	between := func(o db.Offer) bool {
		return on && (o.Maker == me && o.Invited == other || o.Maker == other && o.Invited == me)
	}
	err = a.lobby.write(together(
		a.listed(other, on, func(p *db.Player) *[]db.PlayerID { return &p.Blocked }),
		func(tx *db.Tx) error { return tx.DeleteOffers(between) },
	), me)
	if err == nil {
		a.lobby.dropOffers(func(o *offer) bool { return between(o.Offer.Offer) })
	}
	return err
}

func (a Account) other(name string) (db.PlayerID, error) {
	other, err := a.lobby.playerNamed(name)
	if err == nil && other.ID == a.session.Me().ID {
		err = ErrYourself
	}
	return other.ID, err
}

// listed is the change that puts another player on one of this player's lists, or takes them off.
func (a Account) listed(other db.PlayerID, on bool, field func(*db.Player) *[]db.PlayerID) change {
	return func(tx *db.Tx) error {
		return tx.ChangePlayer(a.session.Me().ID, func(p *db.Player) error {
			list := field(p)
			*list = slices.DeleteFunc(*list, func(id db.PlayerID) bool {
				_, err := tx.NameOf(id) // guests and deleted players drop out
				return id == other || err != nil
			})
			switch {
			case on && len(*list) >= maxListed:
				return ErrListFull.With(maxListed)
			case on:
				*list = append(*list, other)
			}
			return nil
		})
	}
}

// Names looks up the names of players, such as those muted or blocked. It skips those who are gone.
func (a Account) Names(ids []db.PlayerID) ([]string, error) {
	return read(a.lobby, func(tx *db.Tx) (names []string, _ error) {
		for _, id := range ids {
			if name, err := tx.NameOf(id); err == nil {
				names = append(names, name)
			}
		}
		return names, nil
	})
}
