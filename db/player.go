package db

import (
	"errors"
	"slices"
	"time"

	"boneyard/games"
)

// PlayerID identifies a player for good. It is never 0, and never used again.
type PlayerID uint64

// Fingerprint identifies an SSH key, or a browser.
type Fingerprint string

// Player is an account, or a guest.
type Player struct {
	ID    PlayerID      `json:"id"`
	Name  string        `json:"name"`
	Keys  []Fingerprint `json:"keys,omitempty"`
	Guest bool          `json:"guest,omitempty"`
	// Code is the secret by which a guest is known again, and Seen is when they last left.
	Code     string     `json:"code,omitempty"`
	Seen     time.Time  `json:"seen,omitzero"`
	Banned   bool       `json:"banned,omitempty"`
	Created  time.Time  `json:"created"`
	Settings Settings   `json:"settings,omitzero"`
	Muted    []PlayerID `json:"muted,omitempty"`
	Blocked  []PlayerID `json:"blocked,omitempty"`
	// Following has the player's friends.
	Following []PlayerID `json:"following,omitempty"`
	// Bot is set, for good, on the account of a program.
	Bot bool `json:"bot,omitempty"`
	// Topic is the secret on which the player is called when they are not connected, if they want to be.
	Topic string `json:"topic,omitempty"`
	// Trophies has the latest places on a podium, oldest first.
	Trophies []Trophy `json:"trophies,omitempty"`
	// Unranked is set by an admin, and keeps the player off every leaderboard.
	Unranked bool   `json:"unranked,omitempty"`
	Aborts   Aborts `json:"aborts,omitzero"`

	Careers  map[games.Name]Career `json:"careers,omitempty"`
	Daily    DailyProgress         `json:"daily,omitzero"`
	Learning Learning              `json:"learning,omitzero"`
}

// Aborts counts the games against people that a player has lately left before they had begun.
type Aborts struct {
	Count int       `json:"count"`
	Last  time.Time `json:"last"`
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
	// Notify lets the terminal raise a notification when it is the player's turn.
	Notify bool `json:"notify,omitempty"`
	// Zone is a time zone's name, such as "Europe/Kyiv".
	Zone string `json:"zone,omitempty"`
}

// Learning is what a player has done outside of games.
type Learning struct {
	Lessons  []string                `json:"lessons,omitempty"`
	Puzzles  int                     `json:"puzzles,omitempty"`
	Training map[games.Name]Training `json:"training,omitempty"`
}

// Training is a player's work on the puzzles of one game.
type Training struct {
	Rating Rating `json:"rating,omitzero"`
	// Studied has, for some of the player's latest games, how many moves from the end have no mistake left to learn from.
	Studied map[GameID]int `json:"studied,omitempty"`
}

// Career is a player's results in one game.
type Career struct {
	// Tallies is keyed by the computer's level, by People, or by the variant of a solitaire.
	Tallies map[string]Tally `json:"tallies,omitempty"`
	// Unaided counts the games with no help of any kind.
	Unaided Tally `json:"unaided,omitzero"`
	// Earned counts the games that leaderboards count. It is keyed by Game.Against.
	Earned map[string]Tally `json:"earned,omitempty"`
	Rating Rating           `json:"rating,omitzero"`
	// OwesSecond is set if the player left a game in which they were to move second, before it had begun.
	OwesSecond bool `json:"owes_second,omitempty"`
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
	// Proven counts the earned games against accounts that were not new.
	Proven int `json:"proven,omitempty"`
	// History is the rating after each of the latest games, oldest first.
	History []int `json:"history,omitempty"`
}

func (id PlayerID) key() key { return key{}.number(uint64(id)) }

func (p Player) rowKey() key { return p.ID.key() }

func (p Player) entries() []entry {
	entries := slices.Concat(p.rankEntries(), p.nameEntries(), p.puzzleEntries())
	for _, k := range p.Keys {
		entries = append(entries, entry{byKey, string(key{}.text(string(k)))})
	}
	if p.Guest {
		entries = append(entries, entry{guests, string(p.rowKey())})
	}
	if p.Code != "" {
		entries = append(entries, entry{byKey, string(codeKey(p.Code))})
	}
	return entries
}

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

// PlayerWithKey returns the owner of a key.
func (tx *Tx) PlayerWithKey(k Fingerprint) (Player, error) {
	return tx.playerAt(tx.bucket(byKey).Get(key{}.text(string(k))))
}

func codeKey(code string) key { return key{}.text("").text(code) }

// GuestWithCode returns the guest who has a code.
func (tx *Tx) GuestWithCode(code string) (Player, error) {
	return tx.playerAt(tx.bucket(byKey).Get(codeKey(code)))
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

// ForgetGames takes a player out of up to limit of their games, and reports whether any are left.
// Opponents keep those games, with an empty seat, and the others are deleted.
func (tx *Tx) ForgetGames(id PlayerID, limit int) (more bool, err error) {
	rowKeys, err := collect(tx.ascend(byPlayer, id.key()), limit, func(rowKey []byte) (key, error) { return slices.Clone(rowKey), nil })
	if err != nil {
		return false, err
	}
	for _, rowKey := range rowKeys {
		if err := tx.forgetGame(id, rowKey); err != nil {
			return false, err
		}
	}
	return len(rowKeys) == limit, nil
}

func (tx *Tx) forgetGame(id PlayerID, rowKey key) error {
	g, err := get[Game](tx, gameRows, rowKey)
	if errors.Is(err, ErrBadRow) || errors.Is(err, ErrNotFound) {
		k := append(id.key(), rowKey...)
		return errors.Join(tx.bucket(byPlayer).Delete(k), tx.bucket(unfinished).Delete(k))
	}
	if err != nil {
		return err
	}
	for i := range g.Seats {
		if g.Seats[i].Player == id {
			g.Seats[i].Player = 0
		}
	}
	return replace(tx, gameRows, g, g.Seats[0].Player == 0 && g.Seats[1].Player == 0)
}

// DeletePlayer removes a player and all that is theirs alone, and forgets their games.
func (tx *Tx) DeletePlayer(id PlayerID) error {
	if _, err := tx.ForgetGames(id, everything); err != nil {
		return err
	}
	if err := tx.deleteRivalries(id); err != nil {
		return err
	}
	if err := tx.DeleteOffersOf(id); err != nil {
		return err
	}
	return replace(tx, players, Player{ID: id}, true)
}
