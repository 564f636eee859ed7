package db

import (
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"boneyard/games"
)

// PlayerID identifies a player for good. It is never 0, and never used again.
type PlayerID uint64

// Fingerprint identifies an SSH key.
type Fingerprint string

// Player is an account, or a guest for the length of one connection.
type Player struct {
	ID       PlayerID      `json:"id"`
	Name     string        `json:"name"`
	Keys     []Fingerprint `json:"keys,omitempty"`
	Guest    bool          `json:"guest,omitempty"`
	Banned   bool          `json:"banned,omitempty"`
	Created  time.Time     `json:"created"`
	Settings Settings      `json:"settings,omitzero"`
	Muted    []PlayerID    `json:"muted,omitempty"`
	Blocked  []PlayerID    `json:"blocked,omitempty"`

	Careers  map[games.Name]Career `json:"careers,omitempty"`
	Daily    DailyProgress         `json:"daily,omitzero"`
	Learning Learning              `json:"learning,omitzero"`
}

// Settings are a player's preferences. An empty one is left to the client's terminal, or to the default.
type Settings struct {
	Language string `json:"language,omitempty"`
	Theme    string `json:"theme,omitempty"`
	// Colours is "256", "16" or "none".
	Colours string `json:"colours,omitempty"`
	// ASCII is "on" or "off".
	ASCII     string `json:"ascii,omitempty"`
	Digits    bool   `json:"digits,omitempty"`
	Chinese   bool   `json:"chinese,omitempty"`
	Bell      bool   `json:"bell,omitempty"`
	NoOutlook bool   `json:"no_outlook,omitempty"`
}

// Learning is what a player has done outside of games.
type Learning struct {
	Lessons []string `json:"lessons,omitempty"`
	Puzzles int      `json:"puzzles,omitempty"`
}

// Career is a player's results in one game.
type Career struct {
	// Tallies is keyed by the computer's level, by People, or by the variant of a solitaire.
	Tallies map[string]Tally `json:"tallies,omitempty"`
	// Unaided counts the games with no hint or take-back, which are those that leaderboards count.
	Unaided Tally  `json:"unaided,omitzero"`
	Rating  Rating `json:"rating,omitzero"`
	// ComputerStarts says who starts the next game against the computer.
	ComputerStarts bool `json:"computer_starts,omitempty"`
}

// People is the key of the tally of games against other people.
const People = "people"

// Tally counts results. A solitaire's solves count as won.
type Tally struct {
	Won    int `json:"won,omitempty"`
	Lost   int `json:"lost,omitempty"`
	Points int `json:"points,omitempty"`
	// FewestMoves and Fastest are the records of a solitaire.
	FewestMoves int           `json:"fewest_moves,omitempty"`
	Fastest     time.Duration `json:"fastest_ns,omitempty"`
}

// Rating is a Glicko-2 rating. It is the zero value until the first rated game.
type Rating struct {
	Value      float64   `json:"value"`
	Deviation  float64   `json:"deviation"`
	Volatility float64   `json:"volatility"`
	Games      int       `json:"games"`
	Updated    time.Time `json:"updated"`
	// History is the rating after each of the latest games, oldest first.
	History []int `json:"history,omitempty"`
}

func (id PlayerID) key() key { return key{}.number(uint64(id)) }

func (p Player) rowKey() key { return p.ID.key() }

func (p Player) entries() []entry {
	entries := append(p.rankEntries(), entry{byName, string(nameKey(p.Name))})
	for _, k := range p.Keys {
		entries = append(entries, entry{byKey, string(key{}.text(string(k)))})
	}
	if p.Guest {
		entries = append(entries, entry{guests, string(p.rowKey())})
	}
	return entries
}

// nameKey makes names that differ only in case or in width the same name.
func nameKey(name string) key { return key{}.text(cases.Fold().String(norm.NFKC.String(name))) }

// NewPlayerID returns an unused id.
func (tx *Tx) NewPlayerID() (PlayerID, error) {
	id, err := tx.bucket(players).NextSequence()
	return PlayerID(id), err
}

// Player returns a player by id.
func (tx *Tx) Player(id PlayerID) (Player, error) { return tx.playerAt(id.key()) }

func (tx *Tx) playerAt(rowKey []byte) (Player, error) {
	if rowKey == nil {
		return Player{}, ErrNotFound
	}
	return get[Player](tx, players, rowKey)
}

// PlayerNamed returns the player of that name, in any letter case.
func (tx *Tx) PlayerNamed(name string) (Player, error) {
	return tx.playerAt(tx.bucket(byName).Get(nameKey(name)))
}

// PlayerWithKey returns the owner of a key.
func (tx *Tx) PlayerWithKey(k Fingerprint) (Player, error) {
	return tx.playerAt(tx.bucket(byKey).Get(key{}.text(string(k))))
}

// Guests lists the stored guests.
func (tx *Tx) Guests() ([]Player, error) {
	return collect(tx.ascend(guests, nil), everything, tx.playerAt)
}

// PutPlayer stores a player. It fails if the name or a key is another's.
func (tx *Tx) PutPlayer(p Player) error { return replace(tx, players, p, false) }

// ChangePlayer stores a player as change leaves it.
func (tx *Tx) ChangePlayer(id PlayerID, change func(*Player) error) error {
	p, err := tx.Player(id)
	if err != nil {
		return err
	}
	if p.Careers == nil {
		p.Careers = map[games.Name]Career{}
	}
	if err := change(&p); err != nil {
		return err
	}
	return tx.PutPlayer(p)
}

// DeletePlayer removes a player and all that is theirs alone. Their opponents keep their games, with an empty seat.
func (tx *Tx) DeletePlayer(id PlayerID) error {
	played, err := tx.GamesOf(id, 0, everything)
	if err != nil {
		return err
	}
	for _, g := range played {
		for i := range g.Seats {
			if g.Seats[i].Player == id {
				g.Seats[i].Player = 0
			}
		}
		if err := replace(tx, gameRows, g, g.Seats[0].Player == 0 && g.Seats[1].Player == 0); err != nil {
			return err
		}
	}
	if err := tx.deleteRivalries(id); err != nil {
		return err
	}
	if err := tx.DeleteOffersOf(id); err != nil {
		return err
	}
	return replace(tx, players, Player{ID: id}, true)
}
