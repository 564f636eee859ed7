package zen

import (
	"context"
	"math/rand/v2"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

// These bounds, like the plans and the grades, are part of what a seed means: to change one is to change its deal.
const (
	// dealRoom is the layouts that a deal's search may keep, however much memory there is.
	dealRoom = 400_000
	// decideNodes is spent on a shuffle before it is dropped as undecided.
	decideNodes = 1_000_000
	// exactParNodes is spent on the shortest line of a ten-group deal, which is dropped if that is too few.
	exactParNodes = 1_000_000
	// goodParNodes is spent on shortening the line of a themed deal.
	goodParNodes = 80_000
)

// grades holds the greatest par of an easy and of a medium deal. They come as close to thirds as whole moves allow.
var grades = map[zen.Variant]struct{ easy, medium int }{
	zen.Ten:      {7, 9},
	zen.Eight:    {17, 22},
	zen.Shanghai: {21, 25},
	zen.Dragons:  {22, 28},
	zen.Generals: {23, 28},
}

// Grade implements search.Grader.
func (*Thinker) Grade(o games.Options, par int) search.Difficulty {
	switch limit := grades[zen.Variant(o.Variant)]; {
	case par <= limit.easy:
		return search.EasyDeal
	case par <= limit.medium:
		return search.MediumDeal
	}
	return search.HardDeal
}

// Deal implements search.Dealer. It takes nothing from r but shuffles.
func (t *Thinker) Deal(ctx context.Context, o games.Options, d search.Difficulty, r *rand.Rand) (games.Position, search.Solution) {
	for {
		p := zen.Game{}.Deal(o, 0, r).(*zen.Position)
		solution := t.appraise(ctx, p)
		if ctx.Err() != nil {
			return nil, search.Solution{Verdict: search.Unknown}
		}
		if solution.Verdict == search.Win && (d == search.AnyDeal || d == t.Grade(o, len(solution.Line))) {
			return p, solution
		}
	}
}

// appraise returns a Win if a shuffle is fit to be dealt, with the line that sets its par.
func (t *Thinker) appraise(ctx context.Context, p *zen.Position) search.Solution {
	unfit := search.Solution{Verdict: search.Unknown}
	if p.Solved() {
		return unfit
	}
	s := t.fresh(p, dealRoom)
	s.run(ctx, search.Query{MaxNodes: decideNodes})
	if s.line == nil {
		return unfit
	}
	if s.themed() {
		s.run(ctx, search.Query{Shortest: true, MaxNodes: goodParNodes})
		return s.solution(p, s.nodes)
	}
	s.run(ctx, search.Query{Shortest: true, MaxNodes: exactParNodes})
	if !s.optimal {
		return unfit
	}
	return s.solution(p, s.nodes)
}
