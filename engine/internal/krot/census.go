package krot

import "boneyard/games"

// census describes the hands after our move, for a half that shows n: a row for each number, and one for the stage.
// The row of a number x says who holds x-n and x-x, how many tiles with x each player has, and how hard each can
// squeeze the other by playing one.
func census(ours, theirs tiles, n games.Pips, list []feature) []feature {
	ourScarce, theirScarce := ours.scarce(), theirs.scarce()
	// A tile that both players hold counts as one that neither does.
	owner := func(a, b games.Pips) int {
		return (bit(ours.partners(a).has(b)) + 2*bit(theirs.partners(a).has(b))) % 3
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

// squeeze is the fewest tiles that the hand has with one of some numbers, up to 3.
func (s *scarcity) squeeze(among pipSet) int {
	return 3 - bit(among&s[0] != 0) - bit(among&s[1] != 0) - bit(among&s[2] != 0)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
