package zen

import (
	"context"
	"slices"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

// The nodes that a hint may spend on shortening its line: the least however small the budget, and the most however
// great, since a player would rather have a hint than wait for a better one.
const (
	leastHintNodes = 200_000
	mostHintNodes  = 4_000_000
)

// Choose implements search.Thinker. At every level it returns the first move of the best line that it finds.
// Rather than leave a dealt position without a hint, it overruns a budget too small for the search that dealt it.
//
// Hints along shortest lines can't go round in a circle, but two lines that are merely good may each start with a
// move to the other's start. So such a line may not start with a return to an earlier layout if another line avoids
// them all. For one who follows the hints there always is another: the rest of the last one. For one who has walked
// into a blind alley, the layouts seen only once are allowed again, then those seen twice, and so on.
func (t *Thinker) Choose(ctx context.Context, position games.Position, turn search.Turn) games.Move {
	p := position.(*zen.Position)
	if p.Solved() {
		return nil
	}
	inTime, cancel := context.WithTimeout(ctx, turn.Budget)
	defer cancel()
	think := func(s *solver) []layout {
		s.run(ctx, search.Query{MaxNodes: decideNodes})
		s.run(inTime, search.Query{})
		if s.line != nil {
			s.run(ctx, search.Query{Shortest: true, MaxNodes: leastHintNodes})
			s.run(inTime, search.Query{Shortest: true, MaxNodes: mostHintNodes - leastHintNodes})
		}
		return s.line
	}

	s := t.resume(p)
	line := think(s)
	if line != nil && !s.optimal {
		for visits := s.visits(p); slices.Contains(visits, line[1]); visits = lessOneOfEach(visits) {
			t.fresh(p, t.room).barred = visits
			detour := think(s)
			if detour != nil {
				line = detour
			}
		}
	}
	if line == nil || ctx.Err() != nil {
		return nil
	}
	return s.moves(p, line[:2])[0]
}

// visits lists, once for each visit, the other layouts that the game has been through since a group was last mended.
// No move leads back to those before.
func (z *puzzle) visits(p *zen.Position) []layout {
	var visits []layout
	at := p.Start()
	for _, m := range p.History() {
		if l := z.layoutOf(at.(*zen.Position)); z.flawsOf(&l) == z.flawsOf(&z.start) && l != z.start {
			visits = append(visits, l)
		}
		at = games.MustPlay(at, m)
	}
	return visits
}

// lessOneOfEach drops one visit of each layout.
func lessOneOfEach(visits []layout) []layout {
	return difference(visits, slices.Compact(slices.SortedFunc(slices.Values(visits), compareLayouts)))
}
