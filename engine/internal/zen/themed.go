package zen

import "slices"

// themedPlan is for the variants whose goals can be listed. It rules out goals, and then looks for a good line, or
// failing that for any. Ever slower searches shorten the line, so a solver that is stopped early still has a good
// one. The last search is exact.
var themedPlan = []tactic{
	surveyForward,
	surveyBackward,
	untilSolved(capped(300_000, guided(40))),
	untilSolved(guided(12)),
	shortcut,
	capped(200_000, ifLineIsShort(breadthFirst)),
	capped(65_000, guided(64)),
	shortcut,
	capped(400_000, guided(96)),
	shortcut,
	breadthFirst,
}

// ifLineIsShort skips a tactic unless a short line is known.
func ifLineIsShort(t tactic) tactic {
	const short = 12
	return func(s *solver) func() bool {
		if s.improves(short) {
			return nil
		}
		return t(s)
	}
}

// surveyForward keeps only the goals that the start may reach.
func surveyForward(s *solver) func() bool {
	s.fromStart.explore(&s.catalog, &s.exchanges, []layout{s.start}, nil)
	s.goals = slices.DeleteFunc(slices.Clone(s.goals), func(l layout) bool { return !s.fromStart.allows(&l) })
	s.lost = len(s.goals) == 0
	return nil
}

// surveyBackward finds the couples that may lie on a way from the start to a goal.
//
//	start ---> ( fromStart ( toGoal ) ) <--- goals, with the moves played backwards
//
// Every layout on such a way follows from the start, so nothing is lost by keeping to fromStart.
// If the start has a couple outside toGoal, it leads to no goal.
func surveyBackward(s *solver) func() bool {
	s.undo.reverse(&s.exchanges, &s.fromStart)
	s.toGoal.explore(&s.catalog, &s.undo, s.goals, &s.fromStart)
	s.lost = !s.toGoal.allows(&s.start)
	return nil
}

// guided searches from both ends, each steered towards the other by a compass. The greater the cost of a move,
// the shorter the lines, and the longer the search.
//
// A front that runs out before they meet has seen all that its end connects to, which proves the puzzle lost.
func guided(moveCost int) tactic {
	steer := func(c *compass, r *reach) func(*layout, int) (int, bool) {
		c.set(r)
		return func(l *layout, depth int) (int, bool) {
			cost, ok := c.guess(l)
			return (cost + depth*moveCost) / 4, ok
		}
	}
	return func(s *solver) func() bool {
		ahead, behind := s.fronts()
		ahead.rank, behind.rank = steer(&s.compasses[0], &s.toGoal), steer(&s.compasses[1], &s.fromStart)
		return func() bool {
			starting := ahead.enterRoots() || behind.enterRoots()
			switch {
			case starting:
			case ahead.open.len == 0 || behind.open.len == 0:
				s.lost = s.line == nil
				return false
			default:
				ahead.advance()
				ahead, behind = behind, ahead
			}
			return true
		}
	}
}

// breadthFirst finds a shortest line, by a breadth-first search from both ends.
//
//	start |---- a moves ---->|<---- b moves ----| goals
//
// When the fronts have reached all that lies within a and b moves of their ends, they have met on every line of
// up to a+b moves. So a known line of a+b+1 moves or fewer is a shortest one.
func breadthFirst(s *solver) func() bool {
	ahead, behind := s.fronts()
	ahead.rank = func(l *layout, depth int) (int, bool) { return depth, s.toGoal.allows(l) }
	behind.rank = ahead.rank
	f, depth := ahead, 0
	return func() bool {
		starting := ahead.enterRoots() || behind.enterRoots()
		switch {
		case starting:
		case ahead.open.len == 0 || behind.open.len == 0 || !s.improves(ahead.open.rank()+behind.open.rank()+1):
			s.exhausted()
			return false
		case f.open.rank() > depth:
			// Each layer is finished before the next is begun, on the side where it is smaller.
			f = ahead
			if behind.open.len < ahead.open.len {
				f = behind
			}
			depth = f.open.rank()
		default:
			f.advance()
		}
		return true
	}
}
