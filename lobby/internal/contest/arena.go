package contest

import (
	"slices"

	"boneyard/db"
)

// Field is who can play in an arena now.
type Field struct {
	Free map[db.PlayerID]bool
	// Apart reports whether two players must not meet.
	Apart func(a, b db.PlayerID) bool
	// Repeat lets a player meet their last opponent again. It is for when there is nobody else to wait for.
	Repeat bool
}

// seeker is a free player, with what matters of their bouts.
type seeker struct {
	player, lastOpponent db.PlayerID
	// lastBout is -1 before the first, and firsts is their first moves less their second ones.
	lastBout, firsts int
	taken            bool
}

// PairArena pairs the free players. Whoever has waited longest goes first, and gets the nearest in the standings who
// was not their last opponent. The one who has moved first less often does so now.
func PairArena(standings []Row, bouts []db.Bout, field Field) (pairs []Pair) {
	seekers := seekersOf(standings, bouts, field.Free)
	queue := make([]int, len(seekers))
	for i := range queue {
		queue[i] = i
	}
	slices.SortStableFunc(queue, func(a, b int) int { return seekers[a].lastBout - seekers[b].lastBout })
	for _, i := range queue {
		if seekers[i].taken {
			continue
		}
		a, b := &seekers[i], nearest(seekers, i, field)
		if b == nil {
			continue
		}
		a.taken, b.taken = true, true
		if b.firsts < a.firsts {
			a, b = b, a
		}
		pairs = append(pairs, Pair{a.player, b.player})
	}
	return pairs
}

// seekersOf lists the free players in the order of the standings.
func seekersOf(standings []Row, bouts []db.Bout, free map[db.PlayerID]bool) (seekers []seeker) {
	place := make(map[db.PlayerID]int, len(free))
	for _, row := range standings {
		if free[row.Player] {
			place[row.Player] = len(seekers)
			seekers = append(seekers, seeker{player: row.Player, lastBout: -1})
		}
	}
	for _, b := range bouts {
		for side, player := range b.Players {
			if i, seeks := place[player]; seeks {
				s := &seekers[i]
				s.lastOpponent, s.lastBout, s.firsts = b.Players[1-side], b.Number, s.firsts+1-2*side
			}
		}
	}
	return seekers
}

// nearest looks up and down the standings from a seeker, one place at a time.
func nearest(seekers []seeker, from int, field Field) *seeker {
	me := seekers[from]
	for distance := 1; distance < len(seekers); distance++ {
		for _, i := range [2]int{from + distance, from - distance} {
			if i < 0 || i >= len(seekers) || seekers[i].taken {
				continue
			}
			other := &seekers[i]
			again := me.lastOpponent == other.player || other.lastOpponent == me.player
			if (!again || field.Repeat) && !field.Apart(me.player, other.player) {
				return other
			}
		}
	}
	return nil
}
