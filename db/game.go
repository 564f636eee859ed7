package db

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"boneyard/games"
)

// GameID identifies a game for good. Later games have higher ids, and none has 0.
type GameID uint64

// Game is a game or a whole match, finished or not. Its records are the truth: the other fields
// hold what they can't say, and the little that lists need in order not to replay them.
type Game struct {
	ID      GameID        `json:"id"`
	Name    games.Name    `json:"game"`
	Options games.Options `json:"options"`
	Seats   [2]Seat       `json:"seats"`
	Starter games.Seat    `json:"starter"`
	Records []string      `json:"records"`
	Turn    games.Seat    `json:"turn"`
	Points  [2]int        `json:"points,omitzero"`
	// Revision grows with each move, take-back and ending.
	Revision int `json:"revision,omitempty"`
	// Reached is the most moves that both seats have made. A take-back doesn't lower it.
	Reached int `json:"reached,omitempty"`
	// ProvenAt is the number of moves in the current round after which Master first had a proven win, or 0.
	ProvenAt int `json:"proven_at,omitempty"`
	// Code is the table code by which the players met, if they did.
	Code string `json:"code,omitempty"`

	Clock Clock `json:"clock,omitzero"`
	// Left is each seat's time, and Counted the uptime up to which that, or a solitaire's time, has been counted.
	// During a pause, Counted is when the pause ends.
	Left    [2]time.Duration `json:"left_ns,omitzero"`
	Counted Uptime           `json:"counted_ns,omitempty"`

	Started time.Time `json:"started"`
	// Changed is the time of the last move, or of the end.
	Changed time.Time  `json:"changed"`
	Ending  Ending     `json:"ending,omitempty"`
	Winner  games.Seat `json:"winner"`

	Rated bool `json:"rated,omitempty"`
	// Casual is set if the players chose that the game should count on no leaderboard and for no rating.
	Casual bool `json:"casual,omitempty"`
	// Target is the points that win the match, if that is not the game's usual number.
	Target  int     `json:"target,omitempty"`
	Fixture Fixture `json:"fixture,omitzero"`
	// Unscored is set for a game that counts for nothing: one from a given position, or against oneself.
	Unscored bool `json:"unscored,omitempty"`
	// FromRecord is set for a single round that began at a given position, after Given moves.
	FromRecord bool `json:"from_record,omitempty"`
	Given      int  `json:"given,omitempty"`

	Hints     int `json:"hints,omitempty"`
	TakeBacks int `json:"take_backs,omitempty"`

	Solitaire Solitaire `json:"solitaire,omitzero"`
}

// Seat is one side of a table: a person, the computer at a level, or nobody.
type Seat struct {
	// Player is 0 for the computer, and for a person who has been deleted.
	Player PlayerID `json:"player,omitempty"`
	Guest  bool     `json:"guest,omitempty"`
	Level  string   `json:"level,omitempty"`
	// Rating is the player's at the start of a rated game, and Gain what the game added to it.
	Rating      int  `json:"rating,omitempty"`
	Provisional bool `json:"provisional,omitempty"`
	Gain        int  `json:"gain,omitempty"`
	// Consulted is set if the player has asked the server's solver about the game while it was going on.
	Consulted bool `json:"consulted,omitempty"`
	// Defaulted is set if a tournament's game has no result because of this player, who therefore loses the bout.
	Defaulted bool `json:"defaulted,omitempty"`
	// Name and Bot are the player's today. They are looked up on reading, not stored.
	Name string `json:"-"`
	Bot  bool   `json:"-"`
}

// Solitaire is what is kept of a game for one.
type Solitaire struct {
	Par int `json:"par,omitempty"`
	// Shortest is set if Par is proven. A game from an earlier release may have a Par that was only the best found.
	Shortest bool `json:"shortest,omitempty"`
	// Difficulty is the one asked for, if any.
	Difficulty string `json:"difficulty,omitempty"`
	// Moves includes those that were undone.
	Moves int           `json:"moves,omitempty"`
	Undos int           `json:"undos,omitempty"`
	Time  time.Duration `json:"time_ns,omitempty"`
	// Day is set for a daily challenge.
	Day Day `json:"day,omitempty"`
}

// Clock is a time control. The zero value is untimed.
type Clock struct {
	Base      time.Duration `json:"base_ns"`
	Increment time.Duration `json:"increment_ns,omitempty"`
	// Correspondence gives Base afresh for every move.
	Correspondence bool `json:"correspondence,omitempty"`
}

// Timed reports whether there is a clock at all.
func (c Clock) Timed() bool { return c.Base > 0 }

// Ending is the stored name of the way that a game ended.
type Ending string

// The endings. All but Unfinished and Abandoned have a winner; a solitaire that is given up is won by seat 1.
const (
	Unfinished Ending = ""
	PlayedOut  Ending = "played-out"
	Resigned   Ending = "resigned"
	OutOfTime  Ending = "out-of-time"
	Forfeited  Ending = "forfeited"
	Abandoned  Ending = "abandoned"
)

// Status is how a game stands for one of its seats.
type Status string

// The statuses.
const (
	StatusPlaying   Status = "playing"
	StatusWon       Status = "won"
	StatusLost      Status = "lost"
	StatusAbandoned Status = "abandoned"
)

// Over reports whether the game has ended.
func (g Game) Over() bool { return g.Ending != Unfinished }

// InTournament reports whether the game is a bout of a tournament.
func (g Game) InTournament() bool { return g.Fixture != Fixture{} }

// Aided reports whether a hint or a take-back was used, or the winner had consulted the solver.
func (g Game) Aided() bool {
	return g.Hints+g.TakeBacks > 0 || g.Status(0) == StatusWon && g.Seats[0].Consulted || g.Status(1) == StatusWon && g.Seats[1].Consulted
}

// Status is how the game stands for a seat.
func (g Game) Status(seat games.Seat) Status {
	switch {
	case !g.Over():
		return StatusPlaying
	case g.Ending == Abandoned:
		return StatusAbandoned
	case g.Winner == seat:
		return StatusWon
	}
	return StatusLost
}

// BoutStatus is how the game counts for a seat in its tournament. It differs from Status if a player has defaulted.
func (g Game) BoutStatus(seat games.Seat) Status {
	switch {
	case g.Seats[seat].Defaulted:
		return StatusLost
	case g.Seats[seat.Other()].Defaulted:
		return StatusWon
	}
	return g.Status(seat)
}

// SeatOf finds a player's seat.
func (g Game) SeatOf(id PlayerID) (games.Seat, bool) {
	for i, s := range g.Seats {
		if s.Player == id {
			return games.Seat(i), true
		}
	}
	return 0, false
}

func (id GameID) key() key { return key{}.number(uint64(id)) }

func (g Game) rowKey() key { return g.ID.key() }

func (g Game) entries() []entry {
	var entries []entry
	for _, s := range g.Seats {
		if s.Player == 0 {
			continue
		}
		k := string(s.Player.key().number(uint64(g.ID)))
		entries = append(entries, entry{byPlayer, k})
		if !g.Over() {
			entries = append(entries, entry{unfinished, k})
		}
	}
	if g.Clock.Timed() && !g.Over() {
		entries = append(entries, entry{clocked, string(g.rowKey())})
	}
	if s := g.Solitaire; s.Day != "" && g.Status(0) == StatusWon && !g.Aided() && !g.Seats[0].Guest {
		k := dailyKey(s.Day, g.Name).number(uint64(s.Moves)).number(uint64(s.Time)).number(uint64(g.ID))
		entries = append(entries, entry{dailyResults, string(k)})
	}
	return entries
}

// NewGameID returns an unused id.
func (tx *Tx) NewGameID() (GameID, error) {
	id, err := tx.bucket(gameRows).NextSequence()
	return GameID(id), err
}

// PutGame stores a game.
func (tx *Tx) PutGame(g Game) error { return replace(tx, gameRows, g, false) }

// Game returns a game by id.
func (tx *Tx) Game(id GameID) (Game, error) { return tx.gameAt(id.key()) }

func (tx *Tx) gameAt(rowKey []byte) (Game, error) {
	g, err := get[Game](tx, gameRows, rowKey)
	if err != nil {
		return g, err
	}
	if !slices.Equal(g.rowKey(), rowKey) {
		return g, fmt.Errorf("%w: it has the id of another game", ErrBadRow)
	}
	return tx.named(g)
}

// named fills in the players' names of a row that is valid.
func (tx *Tx) named(g Game) (Game, error) {
	if err := g.validate(); err != nil {
		return g, err
	}
	for i, s := range g.Seats {
		if s.Player == 0 {
			continue
		}
		p, err := get[label](tx, players, s.Player.key())
		if errors.Is(err, ErrNotFound) {
			return g, fmt.Errorf("%w: there is no player %d", ErrBadRow, s.Player)
		} else if err != nil {
			return g, err
		}
		g.Seats[i].Name, g.Seats[i].Bot = p.Name, p.Bot
	}
	return g, nil
}

// label is the part of a player's row that lists show.
type label struct {
	Name       string
	Guest, Bot bool
}

// NameOf returns a player's name.
func (tx *Tx) NameOf(id PlayerID) (string, error) {
	p, err := get[label](tx, players, id.key())
	return p.Name, err
}

// GamesOf lists up to limit of a player's games, newest first. It starts below the id before, unless that is 0.
func (tx *Tx) GamesOf(id PlayerID, before GameID, limit int) ([]Game, error) {
	if before == 0 {
		before = math.MaxUint64
	}
	return collect(tx.descend(byPlayer, id.key(), uint64(before)), limit, tx.gameAt)
}

// UnfinishedGames lists the games that a player has yet to finish, newest first.
func (tx *Tx) UnfinishedGames(id PlayerID) ([]Game, error) {
	return collect(tx.descend(unfinished, id.key(), math.MaxUint64), everything, tx.gameAt)
}

// ClockedGames lists the unfinished games that have a clock.
func (tx *Tx) ClockedGames() ([]Game, error) {
	return collect(tx.ascend(clocked, nil), everything, tx.gameAt)
}

// ClockedIDs is ClockedGames by id alone, and has the games whose rows are bad too.
func (tx *Tx) ClockedIDs() ([]GameID, error) {
	return collect(tx.ascend(clocked, nil), everything, func(rowKey []byte) (GameID, error) {
		if len(rowKey) != len(GameID(0).key()) {
			return 0, ErrBadRow
		}
		return GameID(binary.BigEndian.Uint64(rowKey)), nil
	})
}

// LatestGames lists up to limit of everybody's games, newest first.
func (tx *Tx) LatestGames(limit int) ([]Game, error) {
	return collect(tx.descend(gameRows, nil, math.MaxUint64), limit, func(value []byte) (Game, error) {
		g, err := decode[Game](value)
		if err != nil {
			return g, err
		}
		return tx.named(g)
	})
}
