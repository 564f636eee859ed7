package zen

import (
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

// everyTheme is everyGame without the ten-group variant.
func everyTheme(yield func(games.Options, *rand.Rand) bool) {
	for o, r := range everyGame {
		if zen.Variant(o.Variant) != zen.Ten && !yield(o, r) {
			return
		}
	}
}

// atRandom is a tactic that makes up weights. They are sound, and nothing more.
func atRandom(r *rand.Rand) tactic {
	return func(s *solver) func() bool {
		for g := noGroup + 1; int(g) < len(s.groups); g++ {
			s.weights[g] = r.Int32N(2 * stride)
		}
		s.weights.enforce(s.limitsWithin(&s.toGoal))
		return nil
	}
}

// Any layouts can stand in for the goals, so one plain search gives the answers to many questions.
func TestExactAgreesWithPlainSearchUnderAnyWeights(t *testing.T) {
	thinker, longest := New(testMemory), 0
	for o, r := range everyTheme {
		for range trials(4) {
			p := wander(shuffle(o, r), r.IntN(20), r)
			var layouts []layout
			distances := map[layout]int{}
			thinker.fresh(p, thinker.room).plainSearch(func(l layout, moves int) bool {
				layouts, distances[l] = append(layouts, l), moves
				return len(layouts) < 4000
			})
			if len(layouts) == 1 {
				continue
			}
			for i := range 6 {
				s, fewest := thinker.fresh(p, thinker.room), maxDepth
				s.goals, s.least = nil, 0 // these goals may have flaws, so nothing has to be mended
				for range 1 + r.IntN(3) {
					goal := layouts[1+r.IntN(len(layouts)-1)]
					s.goals, fewest = append(s.goals, goal), min(fewest, distances[goal])
				}
				slices.SortFunc(s.goals, compareLayouts)
				s.goals = slices.Compact(s.goals)
				s.plan = slices.Concat([]tactic{surveyForward, surveyBackward}, [][]tactic{
					{exact},
					{atRandom(r), exact},
					{capped(30, exact), reweigh, capped(100, exact), reweigh, exact},
				}[i%3])
				s.run(t.Context(), search.Query{Shortest: true})
				if !s.optimal || len(s.line)-1 != fewest || s.least > fewest || !slices.Contains(s.goals, s.line[fewest]) {
					t.Fatalf("%s: plan %d gives %d moves and at least %d, want %d", p.Record(), i%3, len(s.line)-1, s.least, fewest)
				}
				play(p, s.moves(p, s.line)...)
				longest = max(longest, fewest)
			}
		}
	}
	if longest < 8 {
		t.Errorf("the longest line had only %d moves", longest)
	}
}

func TestNoMoveTakesOffMoreThanAStride(t *testing.T) {
	thinker, full := New(testMemory), 0
	for o, r := range everyTheme {
		for range trials(3) {
			s := thinker.fresh(shuffle(o, r), thinker.room)
			s.plan = slices.Concat([]tactic{surveyForward, surveyBackward}, exactPlan[:6])
			s.run(t.Context(), search.Query{Shortest: true})
			if s.lost {
				continue
			}
			for _, l := range s.reachable(500) {
				for _, next := range s.successors(nil, &l, 0) {
					switch fall := s.weights.of(&l) - s.weights.of(&next); {
					case !s.toGoal.allows(&l) || !s.toGoal.allows(&next):
					case fall > stride:
						t.Fatalf("%d comes off from %s to %s", fall, s.spell(l), s.spell(next))
					case fall > stride*9/10:
						full++
					}
				}
			}
		}
	}
	if full == 0 {
		t.Error("no move came near a stride, so the weights bound nothing")
	}
}

// A breadth-first search from both ends, with no weights, gave these lengths.
func TestShortestLinesOfWholeDeals(t *testing.T) {
	thinker := New(0)
	for record, fewest := range map[string]int{
		"zen eight classic 53,55,66 31,42,66 11,21,52 51,63,65 31,32,61 11,64,64 22,43,62 41,54,65 33,55 22,44 33,61 44,51":    22,
		"zen shanghai classic 64,65,66 33,62,65 32,33,51 22,44,66 31,61,61 22,43,51 11,41,54 11,55,55 21,44,53 31,52,63":       24,
		"zen dragons classic 53,55,66 31,42,66 11,21,52 51,63,65 31,32,61 11,64,64 22,43,62 41,54,65 22,33,55 33,44,61 44,51":  24,
		"zen generals classic 53,55,66 31,42,66 11,21,52 51,63,65 31,32,61 11,64,64 22,43,62 41,54,65 22,33,55 33,44,61 44,51": 24,
	} {
		p := parse(t, record)
		s := thinker.Solve(t.Context(), p, search.Query{Shortest: true})
		checkLine(t, p, s)
		if len(s.Line) != fewest || !s.Optimal {
			t.Errorf("%s: got %+v, want %d moves", record, s, fewest)
		}
	}
}
