package guan

import (
	"context"
	"math/rand/v2"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/guan"
)

// A shuffle is dropped if its search needs more than these. They are part of what a seed means.
const (
	dealNodes  = 50_000
	dealMemory = 4 << 20
)

// leastHintNodes is what a hint may always use. It is more than a deal gets, since lines of equal cost may be tried in
// another order.
const leastHintNodes = 2 * dealNodes

// memory bounds the tables. More would hardly help: a search that fills this much goes on to fill far more.
const memory = 16 << 20

// Thinker implements search.Thinker and Dealer. It searches on one thread, whatever a query allows.
type Thinker struct {
	solver solver
	// solving is the position that the solver can go on with, if there is one.
	solving *guan.Position
	// line is its cheapest line, once that is known. The solver is then free to look for the shortest.
	line      []games.Move
	shortened bool
}

// New returns a Thinker whose tables take at most 16 MiB.
func New() *Thinker { return new(Thinker) }

// Forget implements search.Thinker.
func (t *Thinker) Forget() { t.solving = nil }

// Solve implements search.Thinker. It also stops when its memory is full. The shortest line takes a second search,
// which seldom fits in memory until late in a game.
func (t *Thinker) Solve(ctx context.Context, position games.Position, q search.Query) search.Solution {
	p := position.(*guan.Position)
	if p.Solved() {
		return search.Solution{Verdict: search.Win, Line: []games.Move{}, Optimal: true}
	}
	t.resume(p)
	var nodes uint64
	if t.line == nil {
		nodes = t.solver.run(ctx, q)
		t.line = t.solver.line()
	}
	if t.line == nil {
		return search.Solution{Verdict: t.solver.verdict(), Nodes: nodes}
	}
	s := search.Solution{Verdict: search.Win, Line: t.line, Nodes: nodes}
	if q.Shortest {
		t.shorten(ctx, q, &s)
	}
	s.Move = s.Line[0]
	return s
}

// resume sets the solver to work on p, unless it is at work on the same layout already.
func (t *Thinker) resume(p *guan.Position) {
	old := t.solving
	if old == nil || old.Variant() != p.Variant() || layoutOf(old) != layoutOf(p) {
		t.solving, t.line, t.shortened = p, nil, false
		t.solver.begin(p, byHabit, memory)
	}
}

// shorten gives a solution the shortest line, if what is left of the query's means is enough to find it.
func (t *Thinker) shorten(ctx context.Context, q search.Query, s *search.Solution) {
	if q.MaxNodes != 0 {
		if s.Nodes >= q.MaxNodes {
			return
		}
		q.MaxNodes -= s.Nodes
	}
	if !t.shortened {
		t.shortened = true
		t.solver.begin(t.solving, byLength, memory)
	}
	s.Nodes += t.solver.run(ctx, q)
	if t.solver.verdict() == search.Win {
		s.Line, s.Optimal = t.solver.line(), true
	}
}

// Choose implements search.Thinker. At every level it returns the first move of the cheapest line, or nil if it finds
// none. Rather than leave a dealt position without a hint, it overruns a budget too small for the search that dealt it.
func (t *Thinker) Choose(ctx context.Context, p games.Position, turn search.Turn) games.Move {
	inTime, cancel := context.WithTimeout(ctx, turn.Budget)
	defer cancel()
	t.Solve(ctx, p, search.Query{MaxNodes: leastHintNodes})
	s := t.Solve(inTime, p, search.Query{})
	if ctx.Err() != nil {
		return nil
	}
	return s.Move
}

// Deal implements search.Dealer. It takes nothing from r but shuffles.
func (t *Thinker) Deal(ctx context.Context, o games.Options, _ search.Difficulty, r *rand.Rand) (games.Position, search.Solution) {
	t.Forget()
	for ctx.Err() == nil {
		p := guan.Game{}.Deal(o, 0, r).(*guan.Position)
		t.solver.begin(p, byHabit, dealMemory)
		nodes := t.solver.run(ctx, search.Query{MaxNodes: dealNodes})
		line := t.solver.line()
		if line != nil {
			return p, search.Solution{Verdict: search.Win, Move: line[0], Line: line, Nodes: nodes}
		}
	}
	return nil, search.Solution{Verdict: search.Unknown}
}
