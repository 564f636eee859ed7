// Package contest scores and pairs tournaments. It is pure: all that it knows is the entrants and their bouts so far.
package contest

import (
	"cmp"
	"slices"

	"boneyard/db"
)

// An arena's win is worth arenaWin, or twice that once its winner has won hotAfter games in a row.
const (
	arenaWin = 2
	hotAfter = 2
)

// Row is an entrant's line of the standings. Those who can't be told apart share a Rank.
type Row struct {
	Player              db.PlayerID
	Rank                int
	Points, Games, Wins int
	// Hot is set in an arena for someone whose next win counts double.
	Hot bool
	// HeadToHead is a round robin's wins against those with the same points, and Berger its Sonneborn-Berger score:
	// the points of everyone beaten.
	HeadToHead, Berger int

	streak int
}

// Standings ranks the entrants, the leader first. Equals stay in the order in which they entered.
func Standings(format db.Format, entrants []db.Entrant, bouts []db.Bout) []Row {
	rows, of := make([]Row, len(entrants)), make(map[db.PlayerID]*Row, len(entrants))
	for i, e := range entrants {
		rows[i].Player, of[e.Player] = e.Player, &rows[i]
	}
	for _, b := range bouts {
		for _, player := range b.Players {
			if row := of[player]; row != nil && b.Winner != 0 {
				row.add(format, b.Winner == player)
			}
		}
	}
	if format == db.RoundRobin {
		breakTies(of, bouts)
	}
	order := func(a, b Row) int {
		return cmp.Or(b.Points-a.Points, b.HeadToHead-a.HeadToHead, b.Berger-a.Berger, b.Wins-a.Wins)
	}
	slices.SortStableFunc(rows, order)
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && order(rows[i], rows[i-1]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func (r *Row) add(format db.Format, won bool) {
	r.Games++
	switch {
	case !won:
		r.streak, r.Hot = 0, false
		return
	case format == db.RoundRobin:
		r.Points++
	case r.Hot:
		r.Points += 2 * arenaWin
	default:
		r.Points += arenaWin
	}
	r.Wins, r.streak = r.Wins+1, r.streak+1
	r.Hot = format == db.Arena && r.streak >= hotAfter
}

func breakTies(of map[db.PlayerID]*Row, bouts []db.Bout) {
	for _, b := range bouts {
		winner, loser := of[b.Winner], of[opponent(b, b.Winner)]
		if winner == nil || loser == nil {
			continue
		}
		winner.Berger += loser.Points
		if winner.Points == loser.Points {
			winner.HeadToHead++
		}
	}
}

func opponent(b db.Bout, of db.PlayerID) db.PlayerID {
	if b.Players[0] == of {
		return b.Players[1]
	}
	return b.Players[0]
}
