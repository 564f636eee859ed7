package db

import (
	"math"
	"strconv"

	"boneyard/games"
)

// Measure is what a leaderboard's score is.
type Measure string

// The measures. Wins and Points count only the games that are Earned.
const (
	Wins    Measure = "wins"
	Points  Measure = "points"
	Ratings Measure = "rating"
)

// Leaderboard ranks the players of a game by a measure. With no game, it ranks wins in all games.
type Leaderboard struct {
	Game    games.Name
	Measure Measure
	// Against narrows wins or points to those against People, against one level, or Alone. With none, they all count.
	Against string
	// Bots makes it the board of programs. People and programs are never on the same one.
	Bots bool
}

// Standing is a row of a leaderboard. Equal scores share a rank.
type Standing struct {
	Rank   int
	Player Player
	Score  int
}

func (b Leaderboard) key() key {
	return key{}.text(string(b.Game)).text(string(b.Measure)).text(b.Against).text(strconv.FormatBool(b.Bots))
}

func (p Player) ranked() bool { return !p.Guest && !p.Banned && !p.Unranked }

// scores is the player's score on each leaderboard that they stand on.
func (p Player) scores() map[Leaderboard]int {
	scores := map[Leaderboard]int{}
	if !p.ranked() {
		return scores
	}
	for game, c := range p.Careers {
		for opponent, t := range c.Earned {
			for _, against := range []string{opponent, ""} {
				scores[Leaderboard{"", Wins, against, p.Bot}] += t.Won
				scores[Leaderboard{game, Wins, against, p.Bot}] += t.Won
				scores[Leaderboard{game, Points, against, p.Bot}] += t.Points
			}
		}
		if c.Rating.Games > 0 {
			scores[Leaderboard{game, Ratings, "", p.Bot}] = int(math.Round(c.Rating.Value))
		}
	}
	return scores
}

// trust is the same for everyone, except on a board of ratings.
func (p Player) trust(b Leaderboard) Trust {
	if b.Measure != Ratings {
		return Established
	}
	return p.Careers[b.Game].Rating.Trust()
}

func (p Player) rankEntries() []entry {
	var entries []entry
	for b, score := range p.scores() {
		k := b.key().number(uint64(p.trust(b))).number(uint64(math.MaxInt32 - int64(score))).number(uint64(p.ID))
		entries = append(entries, entry{ranks, string(k)})
	}
	return entries
}

// Top lists the first rows of a leaderboard. A rating that is trusted more stands above one that is trusted less.
func (tx *Tx) Top(b Leaderboard, limit int) ([]Standing, error) {
	best, err := collect(tx.ascend(ranks, b.key()), limit, tx.playerAt)
	standings := make([]Standing, len(best))
	for i, p := range best {
		standings[i] = Standing{i + 1, p, p.scores()[b]}
		if i > 0 && standings[i].Score == standings[i-1].Score && p.trust(b) == best[i-1].trust(b) {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings, err
}
