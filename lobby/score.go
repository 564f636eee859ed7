package lobby

import (
	"cmp"
	"math"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby/internal/glicko"
)

const (
	initialRating = 1500
	// provisionalAbove is the deviation above which a rating is marked as a guess.
	provisionalAbove = 110
	// ratingPeriod is the idle time that adds one period's doubt. Each game is rated at once, as a period of its own.
	ratingPeriod = 7 * 24 * time.Hour
	ratingsKept  = 60
)

// RatingOf is a player's rating in a game, and whether it is still provisional.
func RatingOf(p db.Player, game games.Name) (rating int, provisional bool) {
	r := strength(p.Careers[game].Rating, time.Now())
	return round(r.Value), r.Deviation > provisionalAbove
}

func round(x float64) int { return int(math.Round(x)) }

func strength(r db.Rating, now time.Time) glicko.Rating {
	if r.Games == 0 {
		return glicko.Initial()
	}
	idle := float64(now.Sub(r.Updated)) / float64(ratingPeriod)
	return glicko.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}.Idle(idle)
}

// score adds a game that has just ended to its players' careers, and notes their gains in it.
func score(tx *db.Tx, g *db.Game, solo bool) error {
	if g.Ending == db.Abandoned || g.Unscored {
		return nil
	}
	before, err := strengths(tx, g)
	if err != nil {
		return err
	}
	for i := range g.Seats {
		seat := games.Seat(i)
		if g.Seats[seat].Player == 0 {
			continue
		}
		err := tx.ChangePlayer(g.Seats[seat].Player, func(p *db.Player) error {
			career := tallied(p.Careers[g.Name], g, seat, solo)
			if g.Rated {
				after := before[seat].After(glicko.Result{Opponent: before[seat.Other()], Won: g.Winner == seat})
				career.Rating = rerated(career.Rating, after, g.Changed)
				g.Seats[seat].Gain = round(after.Value) - round(before[seat].Value)
			}
			if day := g.Solitaire.Day; day != "" && g.Winner == seat {
				solvedDaily(p, day, g.Name)
			}
			p.Careers[g.Name] = career
			return nil
		})
		if err != nil {
			return err
		}
	}
	return scoreRivalry(tx, g)
}

func strengths(tx *db.Tx, g *db.Game) (ratings [2]glicko.Rating, err error) {
	if !g.Rated {
		return ratings, nil
	}
	for i, seat := range g.Seats {
		p, err := tx.Player(seat.Player)
		if err != nil {
			return ratings, err
		}
		ratings[i] = strength(p.Careers[g.Name].Rating, g.Changed)
	}
	return ratings, nil
}

func rerated(old db.Rating, r glicko.Rating, now time.Time) db.Rating {
	return db.Rating{
		Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility,
		Games: old.Games + 1, Updated: now, History: appendBounded(old.History, round(r.Value), ratingsKept),
	}
}

func tallied(c db.Career, g *db.Game, seat games.Seat, solo bool) db.Career {
	add := func(t db.Tally) db.Tally {
		t.Points += g.Points[seat]
		if g.Winner != seat {
			t.Lost++
			return t
		}
		t.Won++
		if s := g.Solitaire; solo && !g.Aided() {
			t.FewestMoves, t.Fastest = min(cmp.Or(t.FewestMoves, s.Moves), s.Moves), min(cmp.Or(t.Fastest, s.Time), s.Time)
		}
		return t
	}
	against := cmp.Or(g.Seats[1].Level, db.People)
	if solo {
		against = g.Options.Variant
	}
	if c.Tallies == nil {
		c.Tallies = map[string]db.Tally{}
	}
	c.Tallies[against] = add(c.Tallies[against])
	if !g.Aided() {
		c.Unaided = add(c.Unaided)
	}
	return c
}

func scoreRivalry(tx *db.Tx, g *db.Game) error {
	winner, loser := g.Seats[g.Winner].Player, g.Seats[g.Winner.Other()].Player
	if winner == 0 || loser == 0 {
		return nil
	}
	r, _, err := tx.Rivalry(winner, loser, g.Name)
	if err != nil {
		return err
	}
	r.Won++
	return tx.PutRivalry(winner, r)
}
