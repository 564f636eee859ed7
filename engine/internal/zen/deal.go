package zen

import (
	"context"
	"math"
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
	// tenParNodes is spent on the shortest line of a ten-group deal, which is dropped if that is too few.
	// A themed deal gets the whole of its plan, and is dropped only if dealRoom is too small for that.
	tenParNodes = 1_000_000
)

// grades holds the greatest par of an easy and of a medium deal. They come as close to thirds as whole moves allow.
var grades = map[zen.Variant]struct{ easy, medium int }{
	zen.Ten:      {7, 9},
	zen.Eight:    {16, 20},
	zen.Shanghai: {21, 25},
	zen.Dragons:  {22, 26},
	zen.Generals: {22, 26},
}

// span is the numbers of moves from least to most.
type span struct{ least, most int }

var anyLength = span{0, math.MaxInt}

func (a span) meets(b span) bool { return a.least <= b.most && b.least <= a.most }

// parsOf is the pars that a deal of some difficulty may have.
func parsOf(v zen.Variant, d search.Difficulty) span {
	switch limit := grades[v]; d {
	case search.EasyDeal:
		return span{0, limit.easy}
	case search.MediumDeal:
		return span{limit.easy + 1, limit.medium}
	case search.HardDeal:
		return span{limit.medium + 1, math.MaxInt}
	default:
		return anyLength
	}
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

// Deal implements search.Dealer. It takes nothing from r but shuffles, and its line is always a shortest one.
func (t *Thinker) Deal(ctx context.Context, o games.Options, d search.Difficulty, r *rand.Rand) (games.Position, search.Solution) {
	for {
		p := zen.Game{}.Deal(o, 0, r).(*zen.Position)
		if p.Solved() {
			continue
		}
		s := t.fresh(p, dealRoom)
		s.wanted = parsOf(p.Variant(), d)
		s.findPar(ctx)
		if ctx.Err() != nil {
			return nil, search.Solution{Verdict: search.Unknown}
		}
		if s.optimal && s.wanted.meets(s.pars()) {
			return p, s.solution(p, s.nodes)
		}
	}
}

// findPar looks for the shortest line, with the means that a shuffle gets.
func (s *solver) findPar(ctx context.Context) {
	s.run(ctx, search.Query{MaxNodes: decideNodes})
	switch {
	case s.line == nil:
	case s.themed():
		s.run(ctx, search.Query{Shortest: true})
	default:
		s.run(ctx, search.Query{Shortest: true, MaxNodes: tenParNodes})
	}
}
