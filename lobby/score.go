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
	// ratingPeriod is the idle time that adds one period's doubt. Each game is rated at once, as a period of its own.
	ratingPeriod = 7 * 24 * time.Hour
	ratingsKept  = 60
)

// RatingOf is a player's rating in a game, and whether it is still provisional.
func RatingOf(p db.Player, game games.Name) (rating int, provisional bool) {
	return round(strength(p.Careers[game].Rating, time.Now()).Value), trustIn(p, game) != db.Established
}

// trustIn is how far a player's rating can be believed today, with the doubt that idle weeks have added.
func trustIn(p db.Player, game games.Name) db.Trust {
	r := p.Careers[game].Rating
	r.Deviation = strength(r, time.Now()).Deviation
	return r.Trust()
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
func score(tx *db.Tx, g *db.Game) error {
	if g.Ending == db.Abandoned {
		return setNextStarter(tx, *g, g.Starter) // a game with no result doesn't use up the turn to start
	}
	if g.Unscored {
		return nil
	}
	var people [2]db.Player
	for i, seat := range g.Seats {
		if seat.Player == 0 {
			g.Rated = false
			continue
		}
		p, err := tx.Player(seat.Player)
		if err != nil {
			return err
		}
		people[i] = p
	}
	g.Rated = g.Rated && !g.Aided()
	for i := range people {
		if err := scoreSeat(tx, g, games.Seat(i), people); err != nil {
			return err
		}
	}
	return scoreRivalry(tx, g)
}

// scoreSeat is given both people as they were before the game.
func scoreSeat(tx *db.Tx, g *db.Game, seat games.Seat, people [2]db.Player) error {
	if people[seat].ID == 0 {
		return nil
	}
	return tx.ChangePlayer(people[seat].ID, func(p *db.Player) error {
		career := tallied(p.Careers[g.Name], g, seat)
		career.Earn(*g, seat)
		if g.Rated {
			before, _ := RatingOf(*p, g.Name)
			career.Rating = rerated(*g, seat, people)
			g.Seats[seat].Gain = round(career.Rating.Value) - before
		}
		p.Careers[g.Name] = career
		if day := g.Solitaire.Day; day != "" && g.Winner == seat {
			return solvedDaily(tx, p, day, g.Name, g.Seats[seat].Consulted)
		}
		return nil
	})
}

// rerated is a seat's rating after a game. Anyone can make new accounts, so those neither establish a rating nor
// move one that is established.
func rerated(g db.Game, seat games.Seat, people [2]db.Player) db.Rating {
	me, opponent := people[seat], people[seat.Other()]
	r := me.Careers[g.Name].Rating
	vouched := g.Started.Sub(opponent.Created) >= db.NewAccountAge
	if !vouched && trustIn(me, g.Name) == db.Established {
		return r
	}
	if vouched && g.Earned() {
		r.Proven++
	}
	return afterResult(r, glicko.Result{Opponent: strength(opponent.Careers[g.Name].Rating, g.Changed), Won: g.Winner == seat}, g.Changed)
}

func afterResult(r db.Rating, result glicko.Result, at time.Time) db.Rating {
	after := strength(r, at).After(result)
	r.Value, r.Deviation, r.Volatility = after.Value, after.Deviation, after.Volatility
	r.Games, r.Updated, r.History = r.Games+1, at, appendBounded(r.History, round(after.Value), ratingsKept)
	return r
}

func tallied(c db.Career, g *db.Game, seat games.Seat) db.Career {
	against := g.Against()
	solo := against == db.Alone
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
	if winner == 0 || loser == 0 || g.Aided() {
		return nil
	}
	r, _, err := tx.Rivalry(winner, loser, g.Name)
	if err != nil {
		return err
	}
	r.Won++
	return tx.PutRivalry(winner, r)
}
