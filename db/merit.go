package db

import (
	"cmp"
	"time"

	"boneyard/games"
	"boneyard/games/all"
)

// This file says which results count on the leaderboards. It is here, and not in the lobby, because the indexes
// and the migration from format 1 follow the same rules.

const (
	// OpeningMoves is the number of moves that each side makes in the opening.
	OpeningMoves = 3
	// NewAccountAge is the age until which an account is too new to vouch for another's rating.
	NewAccountAge = 7 * 24 * time.Hour
	// ProvingGames is the number of earned games against older accounts that an established rating takes.
	ProvingGames = 5
	// SettledDeviation is the most doubt that an established rating may have.
	SettledDeviation = 110
)

// Alone is the key of the earned tally of a solitaire.
const Alone = "solo"

// Against is the key of the earned tally that the game belongs in: People, the computer's level, or Alone.
func (g Game) Against() string {
	if all.TraitsOf(g.Name).Solo {
		return Alone
	}
	return cmp.Or(g.Seats[1].Level, People)
}

// Standard reports whether the game is on its standard board, or of its standard variant.
func (g Game) Standard() bool {
	game, err := all.Find(g.Name)
	if err != nil {
		return false
	}
	standard, err := game.Complete(games.Options{})
	return err == nil && g.Options == standard
}

// Earned reports whether the game's result counts on the leaderboards.
func (g Game) Earned() bool {
	switch {
	case !g.Over() || g.Ending == Abandoned || g.Unscored || g.Casual || g.Aided() || !g.Standard():
		return false
	case g.Seats[0].Guest || g.Seats[1].Guest: // a guest may be the winner's own second connection
		return false
	}
	return g.Ending == PlayedOut || g.Against() != Alone && g.Reached >= OpeningMoves
}

// Earn adds a seat's result to the career's earned tallies, if it counts. A person's game against a program
// counts for the program alone.
func (c *Career) Earn(g Game, seat games.Seat) {
	if !g.Earned() || g.Seats[seat.Other()].Bot && !g.Seats[seat].Bot {
		return
	}
	if c.Earned == nil {
		c.Earned = map[string]Tally{}
	}
	t := c.Earned[g.Against()]
	t.Points += g.Points[seat]
	if g.Winner == seat {
		t.Won++
	} else {
		t.Lost++
	}
	c.Earned[g.Against()] = t
}

// Trust is how far a rating can be believed. A leaderboard ranks by it first.
type Trust uint8

// The degrees of trust, the highest first.
const (
	// Established is a settled rating that has been tried against accounts that were not new.
	Established Trust = iota
	// Settled is a rating of little doubt, but won from new accounts.
	Settled
	// Guessed is a rating of few games, or of none lately.
	Guessed
)

// Trust is how far the rating can be believed.
func (r Rating) Trust() Trust {
	switch {
	case r.Games == 0 || r.Deviation > SettledDeviation:
		return Guessed
	case r.Proven < ProvingGames:
		return Settled
	}
	return Established
}
