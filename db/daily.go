package db

import (
	"time"

	"boneyard/games"
	"boneyard/games/all"
)

// Day is a UTC date, such as "2026-03-01".
type Day string

// DayOf is the UTC date of a moment.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// Daily is one game's challenge of one day. It is stored so that it stays the same when the engines change.
type Daily struct {
	Record string `json:"record"`
	// Answer is the winning move of a puzzle.
	Answer string `json:"answer,omitempty"`
	// Par and Shortest belong to the deal of a solitaire.
	Par      int  `json:"par,omitempty"`
	Shortest bool `json:"shortest,omitempty"`
}

// DailyProgress is a player's part in the daily challenges.
type DailyProgress struct {
	// Day is the day that Attempts are of.
	Day      Day                    `json:"day,omitempty"`
	Attempts map[games.Name]Attempt `json:"attempts,omitempty"`
	// Streak counts the days in a row, up to LastSolved, on which a challenge was solved.
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
	LastSolved Day `json:"last_solved,omitempty"`
	// Earlier is the latest streaks before that one, oldest first. A challenge that is finished late may join them up.
	Earlier []Run `json:"earlier,omitempty"`
}

// Run is some days in a row.
type Run struct {
	Last Day `json:"last"`
	Days int `json:"days"`
}

// Attempt is a player's go at one daily challenge.
type Attempt struct {
	Solved bool `json:"solved,omitempty"`
	// Tries counts the answers to a puzzle, and Revealed is set once the player has asked to see it.
	Tries    int  `json:"tries,omitempty"`
	Revealed bool `json:"revealed,omitempty"`
	// Aided is set if the player has asked the server's solver about the challenge before finishing it.
	Aided bool `json:"aided,omitempty"`
	// Game is the game in which a solitaire's deal is played.
	Game GameID `json:"game,omitempty"`
}

func dailyKey(day Day, game games.Name) key { return key{}.text(string(day)).text(string(game)) }

// Daily returns a day's challenge.
func (tx *Tx) Daily(day Day, game games.Name) (Daily, error) {
	return get[Daily](tx, dailies, dailyKey(day, game))
}

// PutDaily stores a day's challenge.
func (tx *Tx) PutDaily(day Day, game games.Name, d Daily) error {
	return put(tx, dailies, dailyKey(day, game), d)
}

// DailyRanking lists the best unaided solves of one game's deal of a day, by moves and then by time.
func (tx *Tx) DailyRanking(day Day, game games.Name, limit int) ([]Game, error) {
	return collect(tx.ascend(dailyResults, dailyKey(day, game)), limit, func(rowKey []byte) (Game, error) {
		g, err := tx.gameAt(rowKey)
		if err != nil {
			return g, err
		}
		p, err := tx.Player(g.Seats[0].Player)
		if err == nil && (!p.ranked() || p.Bot) {
			return g, ErrNotFound
		}
		return g, err
	})
}

// DailyResults is DailyRanking for the first game that has a daily deal.
func (tx *Tx) DailyResults(day Day, limit int) ([]Game, error) {
	return tx.DailyRanking(day, all.With(games.DailyDeal)[0].Name(), limit)
}
