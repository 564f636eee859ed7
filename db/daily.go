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
	// Answer is the winning move of a puzzle. One that format 1 stored has no Theme or Rating.
	Answer string      `json:"answer,omitempty"`
	Theme  games.Theme `json:"theme,omitempty"`
	Rating int         `json:"rating,omitempty"`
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
	// Timed is set once a puzzle has been opened, which was at the uptime Opened. Time is how long its solve took.
	Timed  bool          `json:"timed,omitempty"`
	Opened Uptime        `json:"opened_ns,omitempty"`
	Time   time.Duration `json:"time_ns,omitempty"`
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

// puzzleEntries ranks the player's unaided solves of daily puzzles.
func (p Player) puzzleEntries() []entry {
	if !p.ranked() || p.Bot {
		return nil
	}
	var entries []entry
	for game, a := range p.Daily.Attempts {
		if a.Solved && a.Timed && !a.Aided && !a.Revealed {
			k := dailyKey(p.Daily.Day, game).number(uint64(a.Tries)).number(uint64(a.Time)).number(uint64(p.ID))
			entries = append(entries, entry{puzzleResults, string(k)})
		}
	}
	return entries
}

// PuzzleRanking lists those who have solved one game's puzzle of today unaided, by tries and then by time.
// A player's row holds only their latest day, so the rankings of earlier days are not whole.
func (tx *Tx) PuzzleRanking(today Day, game games.Name, limit int) ([]Player, error) {
	return collect(tx.ascend(puzzleResults, dailyKey(today, game)), limit, tx.playerAt)
}

// DailyResults is DailyRanking for the first game that has a daily deal.
func (tx *Tx) DailyResults(day Day, limit int) ([]Game, error) {
	return tx.DailyRanking(day, all.With(games.DailyDeal)[0].Name(), limit)
}
