package db

import (
	"math"

	"boneyard/games"
)

// Measure is what a leaderboard's score is.
type Measure string

// The measures. Wins and Points count only unaided games.
const (
	Wins    Measure = "wins"
	Points  Measure = "points"
	Ratings Measure = "rating"
)

// Leaderboard ranks the players of a game by a measure. With no game, it ranks wins in all games.
type Leaderboard struct {
	Game    games.Name
	Measure Measure
}

// Standing is a row of a leaderboard. Equal scores share a rank.
type Standing struct {
	Rank   int
	Player Player
	Score  int
}

func (b Leaderboard) key() key { return key{}.text(string(b.Game)).text(string(b.Measure)) }

// scores is the player's score on each leaderboard that they stand on.
func (p Player) scores() map[Leaderboard]int {
	scores := map[Leaderboard]int{}
	if p.Guest || p.Banned {
		return scores
	}
	for game, c := range p.Careers {
		if c.Unaided != (Tally{}) {
			scores[Leaderboard{"", Wins}] += c.Unaided.Won
			scores[Leaderboard{game, Wins}] = c.Unaided.Won
			scores[Leaderboard{game, Points}] = c.Unaided.Points
		}
		if c.Rating.Games > 0 {
			scores[Leaderboard{game, Ratings}] = int(math.Round(c.Rating.Value))
		}
	}
	return scores
}

func (p Player) rankEntries() []entry {
	var entries []entry
	for b, score := range p.scores() {
		entries = append(entries, entry{ranks, string(b.key().number(uint64(math.MaxInt32 - int64(score))).number(uint64(p.ID)))})
	}
	return entries
}

// Top lists the first rows of a leaderboard.
func (tx *Tx) Top(b Leaderboard, limit int) ([]Standing, error) {
	best, err := collect(tx.ascend(ranks, b.key()), limit, tx.playerAt)
	standings := make([]Standing, len(best))
	for i, p := range best {
		standings[i] = Standing{i + 1, p, p.scores()[b]}
		if i > 0 && standings[i].Score == standings[i-1].Score {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings, err
}
