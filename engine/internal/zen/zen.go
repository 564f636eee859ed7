package zen

import (
	"context"
	"slices"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

// Thinker implements search.Thinker, Dealer and Grader. It searches on one thread, whatever a query allows.
type Thinker struct {
	room   node
	solver *solver
	// solving is the position that the solver can go on with, if there is one.
	solving *zen.Position
}

// New returns a Thinker whose tables take at most memory bytes, or the 16 MiB that dealing needs if that is more.
func New(memory int) *Thinker {
	return &Thinker{room: node(min(max((memory-solverBytes)/bytesPerEntry, dealRoom), maxEntries))}
}

// Forget implements search.Thinker.
func (t *Thinker) Forget() { t.solving = nil }

// Solve implements search.Thinker. It also stops when its memory is full.
func (t *Thinker) Solve(ctx context.Context, position games.Position, q search.Query) search.Solution {
	p := position.(*zen.Position)
	if p.Solved() {
		return search.Solution{Verdict: search.Win, Line: []games.Move{}, Optimal: true}
	}
	s := t.resume(p)
	before := s.nodes
	s.run(ctx, q)
	return s.solution(p, s.nodes-before)
}

// resume returns the solver, at work on p.
func (t *Thinker) resume(p *zen.Position) *solver {
	old := t.solving
	if old == nil || old.Variant() != p.Variant() || old.Rules() != p.Rules() || !slices.Equal(old.Groups(), p.Groups()) {
		t.fresh(p, t.room)
		t.solving = p
	}
	return t.solver
}

// fresh returns the solver at the start of its work on p, for a search that no later call will go on with.
func (t *Thinker) fresh(p *zen.Position, room node) *solver {
	if t.solver == nil {
		t.solver = new(solver)
	}
	t.solving = nil
	t.solver.begin(p, room)
	return t.solver
}
