package krot

import (
	"boneyard/engine/internal/bit"
	"boneyard/games"
)

// numberFeatures describes the hands after our move, for a half that shows n: a row for each number, and one for the
// stage. The row of a number x says who holds x-n and x-x, how many tiles with x each player has, and how few
// matching tiles each can leave the other by playing one of them.
func numberFeatures(ours, theirs tiles, n games.Pips, list []feature) []feature {
	ourScarce, theirScarce := ours.scarce(), theirs.scarce()
	// A tile that both players hold counts as one that neither does.
	owner := func(a, b games.Pips) int {
		return (bit.Of(ours.partners(a).has(b)) + 2*bit.Of(theirs.partners(a).has(b))) % 3
	}
	for x := range games.Pips(numbers) {
		link := owner(n, x)
		if x == n {
			link = 3
		}
		row := ((link*6+min(ours.holding(x), 5))*6+min(theirs.holding(x), 5))*3 + owner(x, x)
		row = (row*4+theirScarce.squeeze(ours.partners(x)))*4 + ourScarce.squeeze(theirs.partners(x))
		list = append(list, numberRows+feature(row))
	}
	return append(list, stageRows+feature(min(theirs.count(), 15)*2+(ours.count()+theirs.count())%2))
}

// scarcity is the numbers of which a hand has no tile, at most one, and at most two.
type scarcity [3]pipSet

func (t tiles) scarce() scarcity {
	var once, twice, thrice pipSet
	for n := range games.Pips(numbers) {
		s := t.partners(n)
		once, twice, thrice = once|s, twice|once&s, thrice|twice&s
	}
	return scarcity{^once, ^twice, ^thrice}
}

// squeeze counts the tiles of the hand that bear each of some numbers, and returns the least count, or 3 if that is less.
func (s *scarcity) squeeze(among pipSet) int {
	return 3 - bit.Of(among&s[0] != 0) - bit.Of(among&s[1] != 0) - bit.Of(among&s[2] != 0)
}
