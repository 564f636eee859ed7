package db

import (
	"errors"

	"boneyard/games"
)

// Rivalry is the head-to-head score of a player against one opponent in one game.
type Rivalry struct {
	Opponent PlayerID   `json:"opponent"`
	Game     games.Name `json:"game"`
	Won      int        `json:"won,omitempty"`
	Lost     int        `json:"lost,omitempty"`
	// Started is set if the player started their latest game.
	Started bool `json:"started,omitempty"`
	// Name, Guest and Bot are the opponent's. Rivalries looks them up.
	Name       string `json:"-"`
	Guest, Bot bool   `json:"-"`
}

func rivalryKey(player, opponent PlayerID, game games.Name) key {
	return player.key().number(uint64(opponent)).text(string(game))
}

// Rivalry returns a head-to-head score, and whether the two have met in that game.
func (tx *Tx) Rivalry(player, opponent PlayerID, game games.Name) (r Rivalry, met bool, err error) {
	r, err = get[Rivalry](tx, rivalries, rivalryKey(player, opponent, game))
	if errors.Is(err, ErrNotFound) {
		return Rivalry{Opponent: opponent, Game: game}, false, nil
	}
	return r, true, err
}

// PutRivalry stores a player's rivalry, and its mirror image for the opponent.
func (tx *Tx) PutRivalry(player PlayerID, r Rivalry) error {
	mirror := Rivalry{Opponent: player, Game: r.Game, Won: r.Lost, Lost: r.Won, Started: !r.Started}
	if err := put(tx, rivalries, rivalryKey(r.Opponent, player, r.Game), mirror); err != nil {
		return err
	}
	return put(tx, rivalries, rivalryKey(player, r.Opponent, r.Game), r)
}

// Rivalries lists all of a player's head-to-head scores.
func (tx *Tx) Rivalries(player PlayerID) ([]Rivalry, error) {
	return collect(tx.ascend(rivalries, player.key()), everything, func(value []byte) (Rivalry, error) {
		r, err := decode[Rivalry](value)
		if err != nil {
			return r, err
		}
		opponent, err := get[label](tx, players, r.Opponent.key())
		r.Name, r.Guest, r.Bot = opponent.Name, opponent.Guest, opponent.Bot
		return r, err
	})
}

func (tx *Tx) deleteRivalries(player PlayerID) error {
	all, err := tx.Rivalries(player)
	for _, r := range all {
		b := tx.bucket(rivalries)
		err = errors.Join(err, b.Delete(rivalryKey(player, r.Opponent, r.Game)), b.Delete(rivalryKey(r.Opponent, player, r.Game)))
	}
	return err
}
