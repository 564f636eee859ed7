package contest

import (
	"slices"

	"boneyard/db"
)

// Pair is two players, the first of whom moves first.
type Pair [2]db.PlayerID

// Unplayed lists the meetings that a round robin has yet to pair, those of the first leg first.
//
// Who moves first follows from the order of entry alone, so that a latecomer changes nothing for the others. Of two
// entrants it is the earlier if their places are an odd number apart, and otherwise the later. That gives each player
// as many first moves as second ones, give or take one. The second leg is the other way round.
func Unplayed(entrants []db.Entrant, double bool, bouts []db.Bout) []Pair {
	paired := make(map[Pair]bool, len(bouts))
	for _, b := range bouts {
		paired[b.Players] = true
	}
	var first, second []Pair
	for j, late := range entrants {
		for i, early := range entrants[:j] {
			p := Pair{early.Player, late.Player}
			if (j-i)%2 == 0 {
				p = p.reversed()
			}
			if !paired[p] {
				first = append(first, p)
			} else if double && !paired[p.reversed()] {
				second = append(second, p.reversed())
			}
		}
	}
	return append(first, second...)
}

func (p Pair) reversed() Pair { return Pair{p[1], p[0]} }

// PairRobin picks the meetings to start now, among those unplayed of players who are free. There are no rounds to
// wait for. Those who have played least go first, so a bye goes round.
func PairRobin(unplayed []Pair, bouts []db.Bout, free map[db.PlayerID]bool) (pairs []Pair) {
	played := map[db.PlayerID]int{}
	for _, b := range bouts {
		played[b.Players[0]]++
		played[b.Players[1]]++
	}
	ready := slices.DeleteFunc(slices.Clone(unplayed), func(p Pair) bool { return !free[p[0]] || !free[p[1]] })
	slices.SortStableFunc(ready, func(a, b Pair) int { return played[a[0]] + played[a[1]] - played[b[0]] - played[b[1]] })
	taken := map[db.PlayerID]bool{}
	for _, p := range ready {
		if !taken[p[0]] && !taken[p[1]] {
			pairs = append(pairs, p)
			taken[p[0]], taken[p[1]] = true, true
		}
	}
	return pairs
}
