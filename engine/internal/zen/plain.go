package zen

import "math/bits"

// plainPlan is for the variant that asks only that every group be valid. Its two searches take turns, since
// greedy is the better at proving a loss, and aStar at finding a line with many moves that mend nothing.
var plainPlan = []tactic{
	capped(100_000, greedy),
	capped(1_000_000, aStar),
	untilSolved(greedy),
	aStar,
}

// greedy looks for any line, by way of the layouts with the least left to mend.
// If it runs out of layouts that are in no trap, the puzzle is lost.
func greedy(s *solver) func() bool {
	open := queue{table: &s.table}
	s.add(&s.start, noNode)
	open.push(s.last, 0)
	traps := trapper{solver: s, due: s.nodes + trapInterval}
	return func() bool {
		if open.len == 0 {
			s.exhausted()
			return false
		}
		n := open.pop()
		lost := traps.caught(n)
		if lost {
			return true
		}
		depth := min(s.at(n).depth, maxDepth-1) + 1
		children := s.expand(&s.exchanges, &s.at(n).layout, 0)
		for i := range children {
			l := &children[i]
			if known, free := s.find(l); known == noNode {
				child, left := s.put(free, entry{layout: *l, parent: n, depth: depth}), s.mendsLeft(l)
				if left == 0 {
					s.line = s.path(child)
					return false
				}
				open.push(child, int(depth)+3*left)
			}
		}
		return true
	}
}

// aStar finds a shortest line. It is A* with mendsLeft as its bound.
//
//	bound     3 --> 2 --> 2 --> 1 --> 0     4 moves: the start's bound, and 1 that is wasted
//	move      useful wasted useful useful
//
// A move lowers that bound by one or else is wasted, so a line is as long as the start's bound plus its wasted
// moves. Layouts enter the table in order of the moves wasted on the way to them: before one more is wasted,
// everything that follows from the table with no waste is entered. So the first solved layout is a nearest one.
func aStar(s *solver) func() bool {
	s.add(&s.start, noNode)
	// These point into the table. Layouts up to mended have had their useful moves made, and those up to wasted all
	// the others too. A layer is the layouts with the same number of wasted moves, and the current one ends at layerEnd.
	// Every line of up to length moves has been ruled out.
	var mended, wasted, layerEnd node
	length := s.mendsLeft(&s.start) - 1
	return func() bool {
		if mended < s.last {
			mended++
			return s.mend(mended)
		}
		if wasted == layerEnd {
			layerEnd = s.last
			length++
			s.least = max(s.least, length+1)
			if wasted == s.last || !s.improves(length+1) {
				s.exhausted()
				return false
			}
		}
		wasted++
		children := s.expand(&s.exchanges, &s.at(wasted).layout, 0)
		for i := range children {
			s.add(&children[i], wasted)
		}
		return true
	}
}

// mend enters what the useful moves make of a node. It returns false if one of them solves the puzzle.
func (s *solver) mend(n node) bool {
	l := &s.at(n).layout
	f := s.flawsOf(l)
	children := s.expand(&s.exchanges, l, maxGroups-bits.OnesCount16(uint16(f)))
	for i := range children {
		switch left := s.mendsLeft(&children[i]); {
		case left == 0:
			s.line, s.optimal = append(s.path(n), children[i]), true
			return false
		case left < int(s.mends[f]):
			s.add(&children[i], n)
		}
	}
	return true
}
