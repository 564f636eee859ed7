package db

import (
	"time"

	"boneyard/games"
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
}

// Attempt is a player's go at one daily challenge.
type Attempt struct {
	Solved bool `json:"solved,omitempty"`
	// Tries counts the answers to a puzzle, and Revealed is set once the player has asked to see it.
	Tries    int  `json:"tries,omitempty"`
	Revealed bool `json:"revealed,omitempty"`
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

// DailyResults lists the best unaided solves of a day's deal, by moves and then by time.
func (tx *Tx) DailyResults(day Day, limit int) ([]Game, error) {
	return collect(tx.ascend(dailyResults, key{}.text(string(day))), limit, tx.gameAt)
}
