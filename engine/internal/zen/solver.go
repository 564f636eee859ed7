package zen

import (
	"context"
	"math"
	"slices"

	"boneyard/engine/internal/search"
	"boneyard/games/zen"
)

// A tactic is one search. It starts on an empty table, and returns its step: a short piece of work that reports
// whether there is more to do. It returns nil if it has nothing to add to what the solver knows.
type tactic func(*solver) (step func() bool)

// solverBytes is more than a solver takes beside its table.
const solverBytes = 2 << 20

// solver works on one puzzle by a plan of tactics. It can stop between any two steps, and go on later.
type solver struct {
	puzzle
	table
	// room is the most layouts that the table may hold.
	room node
	// barred is layouts that no line may pass through.
	barred []layout
	// wanted is the lengths that are of use. The solver stops once the shortest line is proven to have none of them.
	wanted span

	plan  []tactic
	step  func() bool
	nodes uint64
	// children is the buffer of expand.
	children []layout

	// line is the best way to a goal that is known, from the start on.
	line          []layout
	lost, optimal bool
	// least is a number of moves that every line is proven to take.
	least int

	// goals is the layouts that meet the theme, in ascending order, less those that are ruled out.
	goals []layout
	// What the surveys found: the couples that may follow from the start, those of them that may lead to a goal,
	// and the moves played backwards.
	fromStart, toGoal reach
	undo              exchanges
	compasses         [2]compass
	// What the exact search goes by, what its halves last went through, and the rules that the weights keep to.
	weights weights
	tallies [2]tally
	limits  []limit
}

// begin starts afresh on a position that is not solved.
func (s *solver) begin(p *zen.Position, room node) {
	s.load(p)
	s.room, s.barred, s.wanted, s.step, s.nodes = room, nil, anyLength, nil, 0
	s.line, s.lost, s.optimal, s.least = nil, false, false, s.mendsLeft(&s.start)
	s.weights, s.limits = weights{}, nil
	s.plan, s.goals = plainPlan, nil
	if goals, themed := goalLists[game{p.Variant(), p.Rules()}]; themed {
		s.plan, s.goals = themedPlan, goals()
	}
}

// run goes on until the query is answered or stopped, or the plan is spent.
func (s *solver) run(ctx context.Context, q search.Query) {
	first, told := s.nodes, search.Headway{}
	for ctx.Err() == nil && (q.MaxNodes == 0 || s.nodes-first < q.MaxNodes) && !s.finished() && (s.line == nil || q.Shortest) {
		before := s.nodes
		s.work()
		if q.Progress != nil {
			q.Progress.Add(s.nodes - before)
		}
		if now := (search.Headway{AtLeast: s.least, Found: max(len(s.line)-1, 0)}); now != told {
			told = now
			q.Gauge.Set(now)
		}
	}
}

// finished reports whether there is nothing left to learn, or no tactic left to learn it by.
func (s *solver) finished() bool {
	return s.lost || s.optimal || !s.wanted.meets(s.pars()) || s.step == nil && len(s.plan) == 0
}

// pars is the lengths that the shortest line may have, by what is known so far.
func (s *solver) pars() span {
	switch moves := len(s.line) - 1; {
	case s.line == nil:
		return span{s.least, math.MaxInt}
	case s.optimal:
		return span{moves, moves}
	default:
		return span{s.least, moves}
	}
}

// work starts the next tactic, or goes on a little with the current one.
func (s *solver) work() {
	if s.step == nil {
		s.reset()
		s.nodes++ // the start
		s.step, s.plan = s.plan[0](s), s.plan[1:]
		return
	}
	more := s.advance()
	if !more {
		s.step = nil
	}
}

// advance grows the table a little if that is due, and else takes a step of the tactic.
// It reports false once the tactic is finished or the table is full.
func (s *solver) advance() (more bool) {
	if s.last+headroom > s.room {
		return false
	}
	growing := s.grow()
	return growing || s.step()
}

func (s *solver) themed() bool { return s.goals != nil }

// solution is what is known of p, which must be the position that the solver began on.
func (s *solver) solution(p *zen.Position, nodes uint64) search.Solution {
	switch {
	case s.lost:
		return search.Solution{Verdict: search.Loss, Nodes: nodes}
	case s.line == nil:
		return search.Solution{Verdict: search.Unknown, Nodes: nodes}
	}
	line := s.moves(p, s.line)
	return search.Solution{Verdict: search.Win, Move: line[0], Nodes: nodes, Line: line, Optimal: s.optimal}
}

// expand lists what one move makes of l, if it changes a group at index from or later.
// The list holds good until the next call.
func (s *solver) expand(moves *exchanges, l *layout, from int) []layout {
	s.children = moves.successors(s.children[:0], l, from)
	if s.barred != nil {
		s.children = slices.DeleteFunc(s.children, func(l layout) bool { return slices.Contains(s.barred, l) })
	}
	s.nodes += uint64(len(s.children))
	return s.children
}

// improves reports whether a line of that many moves would be the best so far.
func (s *solver) improves(moves int) bool { return s.line == nil || moves < len(s.line)-1 }

// exhausted records that a search has seen every line that could improve on the best.
func (s *solver) exhausted() { s.lost, s.optimal = s.line == nil, s.line != nil }

// capped stops a tactic after that many nodes.
func capped(nodes uint64, t tactic) tactic {
	return func(s *solver) func() bool {
		end, step := s.nodes+nodes, t(s)
		if step == nil {
			return nil
		}
		return func() bool { return s.nodes < end && step() }
	}
}

// untilSolved stops a tactic, or skips it, once any line is known.
func untilSolved(t tactic) tactic {
	return func(s *solver) func() bool {
		if s.line != nil {
			return nil
		}
		step := t(s)
		if step == nil {
			return nil
		}
		return func() bool { return s.line == nil && step() }
	}
}
