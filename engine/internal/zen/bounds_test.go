package zen

import (
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/engine/internal/bit"
	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

// plainSearch visits layouts breadth first, with no bound, until visit returns false. It reports whether it saw all.
func (z *puzzle) plainSearch(visit func(l layout, moves int) bool) bool {
	moves := map[layout]int{z.start: 0}
	for open := []layout{z.start}; len(open) > 0; open = open[1:] {
		if !visit(open[0], moves[open[0]]) {
			return false
		}
		for _, next := range z.successors(nil, &open[0], 0) {
			if _, seen := moves[next]; !seen {
				moves[next], open = moves[open[0]]+1, append(open, next)
			}
		}
	}
	return true
}

// reachable lists up to n of the layouts nearest the start.
func (z *puzzle) reachable(n int) (layouts []layout) {
	z.plainSearch(func(l layout, _ int) bool {
		layouts = append(layouts, l)
		return len(layouts) < n
	})
	return layouts
}

// plainSolve gives the verdict and the fewest moves, if a few thousand layouts are enough.
func plainSolve(p *zen.Position) (verdict search.Verdict, fewest int) {
	var z puzzle
	z.load(p)
	goals, themed := goalLists[game{p.Variant(), p.Rules()}]
	verdict, budget := search.Unknown, 3000
	if z.plainSearch(func(l layout, moves int) bool {
		solved := z.flawsOf(&l) == 0
		if solved && themed {
			_, solved = slices.BinarySearchFunc(goals(), l, compareLayouts)
		}
		budget--
		if solved {
			verdict, fewest = search.Win, moves
		}
		return !solved && budget > 0
	}) {
		verdict = search.Loss
	}
	return verdict, fewest
}

// checkLine fails unless a Win has a line that solves p.
func checkLine(t *testing.T, p *zen.Position, s search.Solution) {
	t.Helper()
	if s.Verdict != search.Win || !play(p, s.Line...).Solved() || len(s.Line) > 0 && s.Move != s.Line[0] {
		t.Fatalf("%s: %+v is no solution", p.Record(), s)
	}
}

func TestLossesAgreeWithPlainSearch(t *testing.T) {
	thinker, confirmed := New(testMemory), 0
	for o, r := range everyGame {
		for range trials(30) {
			p := wander(shuffle(o, r), r.IntN(5), r)
			if thinker.Solve(t.Context(), p, search.Query{MaxNodes: 11_000}).Verdict != search.Loss {
				continue
			}
			verdict, fewest := plainSolve(p)
			confirmed += bit.Of(verdict == search.Loss)
			if verdict == search.Win {
				t.Fatalf("%s is called lost, but %d moves solve it", p.Record(), fewest)
			}
		}
	}
	if confirmed < trials(10) {
		t.Errorf("only %d losses were confirmed", confirmed)
	}
}

// The positions are a few random moves away from the end of a solution.
func TestSolveAgreesWithPlainSearch(t *testing.T) {
	thinker := New(testMemory)
	compared := map[search.Verdict]int{}
	for o, r := range everyGame {
		for range trials(16) {
			p := shuffle(o, r)
			line := thinker.Solve(t.Context(), p, search.Query{MaxNodes: 50_000}).Line
			p = wander(play(p, line[:max(len(line)-1-r.IntN(6), 0)]...), r.IntN(4), r)
			verdict, fewest := plainSolve(p)
			compared[verdict]++
			if verdict == search.Unknown {
				continue
			}
			s := thinker.Solve(t.Context(), p, search.Query{Shortest: true})
			if s.Verdict != verdict || len(s.Line) != fewest || s.Optimal != (verdict == search.Win) {
				t.Fatalf("%s: got %+v, want %s in %d", p.Record(), s, verdict, fewest)
			}
			if verdict == search.Loss {
				continue
			}
			checkLine(t, p, s)
			var z puzzle
			z.load(p)
			if z.mendsLeft(&z.start) > fewest {
				t.Fatalf("%s: the bound is %d, but %d moves do", p.Record(), z.mendsLeft(&z.start), fewest)
			}
		}
	}
	if compared[search.Win] < trials(60) {
		t.Errorf("too few positions were compared: %v", compared)
	}
}

// The plans hand their exact searches a good line to beat. Here they get none.
func TestExactSearchesNeedNoHelp(t *testing.T) {
	thinker := New(testMemory)
	for o, r := range everyGame {
		for range trials(8) {
			p := shuffle(o, r)
			line := thinker.Solve(t.Context(), p, search.Query{MaxNodes: 50_000}).Line
			p = play(p, line[:max(len(line)-5, 0)]...)
			verdict, fewest := plainSolve(p)
			if verdict == search.Unknown {
				continue
			}
			s := thinker.fresh(p, thinker.room)
			s.plan = []tactic{aStar}
			if s.themed() {
				s.plan = append([]tactic{surveyForward, surveyBackward}, exactPlan...)
			}
			s.run(t.Context(), search.Query{Shortest: true})
			if got := s.solution(p, 0); got.Verdict != verdict || len(got.Line) != fewest || s.lost == s.optimal {
				t.Fatalf("%s: got %+v, want %s in %d", p.Record(), got, verdict, fewest)
			}
		}
	}
}

// mendsLeft is sound if it is 0 where nothing is left to mend and no move lowers it by more than 1.
// aStar also needs that no move raises it.
func TestMendsLeftFallsByAtMostOne(t *testing.T) {
	var z puzzle
	for o, r := range everyGame {
		for range trials(10) {
			z.load(shuffle(o, r))
			for _, l := range z.reachable(300) {
				if (z.mendsLeft(&l) == 0) != (z.flawsOf(&l) == 0) {
					t.Fatalf("%s: the bound is %d", z.spell(l), z.mendsLeft(&l))
				}
				for _, next := range z.successors(nil, &l, 0) {
					if fall := z.mendsLeft(&l) - z.mendsLeft(&next); fall != 0 && fall != 1 {
						t.Fatalf("the bound falls by %d from %s to %s", fall, z.spell(l), z.spell(next))
					}
				}
			}
		}
	}
}

func TestTrapsHoldOnlyLostLayouts(t *testing.T) {
	thinker, trapped := New(testMemory), 0
	r := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		s := thinker.fresh(shuffle(games.Options{Variant: "ten", Rules: "mixed"}, r), thinker.room)
		s.reset()
		layouts := s.reachable(500)
		for i := range layouts {
			s.add(&layouts[i], noNode)
		}
		traps := trapper{solver: s}
		for range 5 {
			traps.due = 0
			traps.caught(1 + node(r.IntN(len(layouts))))
		}
		// What is caught must stay caught whatever is played, and so never be solved.
		for _, l := range layouts {
			if !traps.holds(&l) {
				continue
			}
			trapped++
			for _, next := range s.successors(nil, &l, 0) {
				if !traps.holds(&next) || s.flawsOf(&next) == 0 {
					t.Fatalf("a move leads out of a trap, from %s to %s", s.spell(l), s.spell(next))
				}
			}
		}
	}
	if trapped == 0 {
		t.Error("no layout was trapped")
	}
}

func TestReachAllowsEveryWalkInBothDirections(t *testing.T) {
	var s solver
	for o, r := range everyGame {
		for range trials(20) {
			s.load(wander(shuffle(o, r), r.IntN(10), r))
			walk := []layout{s.start}
			for range r.IntN(300) {
				if next := s.successors(nil, &walk[len(walk)-1], 0); len(next) > 0 {
					walk = append(walk, next[r.IntN(len(next))])
				}
			}
			s.goals = walk[len(walk)-1:]
			surveyForward(&s)
			surveyBackward(&s)
			stuck := s.fromStart.unmendable(&s.puzzle, s.flawsOf(&s.start))
			for _, l := range walk {
				if s.lost || !s.fromStart.allows(&l) || !s.toGoal.allows(&l) || stuck&^s.flawsOf(&l) != 0 {
					t.Fatalf("%s is ruled out, on a walk from %s", s.spell(l), s.spell(s.start))
				}
			}
		}
	}
}
