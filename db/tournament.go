package db

import (
	"math"
	"time"

	"boneyard/games"
)

// TournamentID identifies a tournament for good. Later ones have higher ids.
type TournamentID uint64

// Format is the way that a tournament pairs and scores.
type Format string

// The formats.
const (
	RoundRobin Format = "round-robin"
	Arena      Format = "arena"
)

// Stage is how far a tournament has come.
type Stage string

// The stages.
const (
	Coming    Stage = "coming"
	Running   Stage = "running"
	Finished  Stage = "finished"
	Cancelled Stage = "cancelled"
)

// Over reports whether a tournament will have no more games.
func (s Stage) Over() bool { return s == Finished || s == Cancelled }

// Plan is what the maker of a tournament chooses.
type Plan struct {
	Name    string        `json:"name,omitempty"`
	Format  Format        `json:"format"`
	Game    games.Name    `json:"game"`
	Options games.Options `json:"options"`
	Clock   Clock         `json:"clock"`
	// Target is the points that win a match, if that is not the game's usual number.
	Target int  `json:"target,omitempty"`
	Casual bool `json:"casual,omitempty"`
	// Double has the players of a round robin meet twice. Length is how long an arena goes on pairing.
	Double bool          `json:"double,omitempty"`
	Length time.Duration `json:"length_ns,omitempty"`
	// At is when it starts by itself. With none it waits for its maker.
	At time.Time `json:"at,omitzero"`
	// Weekly repeats it at the same time on the clocks of Zone, which is a name such as "Europe/Kyiv", or empty for UTC.
	Weekly bool   `json:"weekly,omitempty"`
	Zone   string `json:"zone,omitempty"`
}

// Tournament is a tournament without its bouts. Its standings follow from those, and are not stored.
type Tournament struct {
	ID    TournamentID `json:"id"`
	Code  string       `json:"code"`
	Maker PlayerID     `json:"maker"`
	Plan
	Stage Stage     `json:"stage"`
	Made  time.Time `json:"made"`
	// Started is when it began, and Closes the uptime at which an arena stops pairing.
	Started time.Time `json:"started,omitzero"`
	Closes  Uptime    `json:"closes_ns,omitempty"`
	// Entrants are in the order in which they came.
	Entrants []Entrant `json:"entrants,omitempty"`
	// Reminded is set once the entrants have been told that it is about to start.
	Reminded bool `json:"reminded,omitempty"`
	// Next is the code of next week's, once this one is over. Missed counts the weeks in a row that had no game.
	Next   string `json:"next,omitempty"`
	Missed int    `json:"missed,omitempty"`
}

// Entrant is a player in a tournament.
type Entrant struct {
	Player PlayerID `json:"player"`
	// Paused is set while they are not to be paired, and Withdrawn once they have left.
	Paused    bool `json:"paused,omitempty"`
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// Bout is a meeting of two entrants. The first of them moves first.
type Bout struct {
	// Number counts the bouts of a tournament from 0, in the order in which they were paired.
	Number  int         `json:"number"`
	Players [2]PlayerID `json:"players"`
	// Game is 0 for a bout that was decided without play.
	Game GameID `json:"game,omitempty"`
	// Over with no Winner means that nobody gets a point.
	Over   bool     `json:"over,omitempty"`
	Winner PlayerID `json:"winner,omitempty"`
	// Missing is a player who did not come to the game, or did not come back.
	Missing PlayerID `json:"missing,omitempty"`
}

// Fixture is a game's place in a tournament. The zero value is none.
type Fixture struct {
	Tournament TournamentID `json:"tournament"`
	Code       string       `json:"code"`
	Bout       int          `json:"bout"`
}

// Trophy is a place on the podium of a tournament.
type Trophy struct {
	Code    string     `json:"code"`
	Name    string     `json:"name,omitempty"`
	Format  Format     `json:"format"`
	Game    games.Name `json:"game"`
	Place   int        `json:"place"`
	Players int        `json:"players"`
	At      time.Time  `json:"at"`
}

func (id TournamentID) key() key { return key{}.number(uint64(id)) }

// NewTournamentID returns an unused id.
func (tx *Tx) NewTournamentID() (TournamentID, error) {
	id, err := tx.bucket(tournaments).NextSequence()
	return TournamentID(id), err
}

// PutTournament stores a tournament.
func (tx *Tx) PutTournament(t Tournament) error {
	if err := put(tx, tournamentCodes, key{}.text(t.Code), t.ID); err != nil {
		return err
	}
	return put(tx, tournaments, t.ID.key(), t)
}

// Tournament returns the tournament of a code.
func (tx *Tx) Tournament(code string) (Tournament, error) {
	id, err := get[TournamentID](tx, tournamentCodes, key{}.text(code))
	if err != nil {
		return Tournament{}, err
	}
	return get[Tournament](tx, tournaments, id.key())
}

// Tournaments lists up to limit of the tournaments that are wanted, newest first.
func (tx *Tx) Tournaments(limit int, wanted func(Tournament) bool) ([]Tournament, error) {
	return collect(tx.descend(tournaments, nil, math.MaxUint64), limit, func(value []byte) (Tournament, error) {
		t, err := decode[Tournament](value)
		if err == nil && !wanted(t) {
			err = ErrNotFound
		}
		return t, err
	})
}

// PutBout stores a bout.
func (tx *Tx) PutBout(of TournamentID, b Bout) error {
	return put(tx, bouts, of.key().number(uint64(b.Number)), b)
}

// Bout returns the bout that a game is played for.
func (tx *Tx) Bout(f Fixture) (Bout, error) {
	return get[Bout](tx, bouts, f.Tournament.key().number(uint64(f.Bout)))
}

// Bouts lists a tournament's bouts, in order.
func (tx *Tx) Bouts(of TournamentID) ([]Bout, error) {
	return collect(tx.ascend(bouts, of.key()), everything, decode[Bout])
}
