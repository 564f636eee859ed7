package zen

import "slices"

// themedPlan is for the variants whose goals can be listed. It rules out goals, and then looks for a good line, or
// failing that for any, so that a solver that is stopped early has one. The exact search comes last. It starts over
// several times, since each attempt teaches it weights that make the next one smaller.
var themedPlan = slices.Concat(
	[]tactic{surveyForward, surveyBackward},
	[]tactic{untilSolved(capped(300_000, guided(40))), untilSolved(guided(12)), shortcut},
	exactPlan,
)

var exactPlan = func() (plan []tactic) {
	for _, thousands := range []uint64{1, 2, 4, 8, 16, 32, 64, 128, 512, 2048} {
		plan = append(plan, capped(1000*thousands, exact), reweigh)
	}
	return append(plan, exact)
}()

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
