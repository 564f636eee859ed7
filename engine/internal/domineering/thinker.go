package domineering

import (
	"context"
	"sync"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/domineering"
)

// Thinker implements search.Thinker.
type Thinker struct {
	memory int
	// grid is one view of the boards that the tables are about.
	grid    *grid
	table   *table
	workers []*worker
	// weights is nil for the fitted ones.
	weights *weights
}

// New returns a Thinker whose tables take at most that many bytes, but for a few megabytes a thread that it
// cannot do without. They start empty, and grow with the work.
func New(memory int) *Thinker { return &Thinker{memory: memory} }

// Forget implements search.Thinker.
func (t *Thinker) Forget() { t.table, t.workers = nil, nil }

// team returns n workers for a grid. The proofs get a sixth of the memory and the appraisers a third:
// the rest is for what growing tables leave to the garbage collector.
func (t *Thinker) team(n int, g *grid) []*worker {
	if t.table == nil || g != t.grid && g != t.grid.turned {
		t.grid, t.table = g, newTable(t.memory/6)
	}
	if t.weights == nil {
		t.weights = fitted()
	}
	for len(t.workers) < n {
		w := &worker{weights: t.weights}
		w.appraiser.tick = w.tick
		t.workers = append(t.workers, w)
	}
	clear(t.workers[n:])
	t.workers = t.workers[:n]
	for _, w := range t.workers {
		w.table = t.table
		w.allow(max(1<<20, t.memory/3/n))
		w.face(g)
	}
	return t.workers
}

// Solve implements search.Thinker.
func (t *Thinker) Solve(ctx context.Context, position games.Position, q search.Query) search.Solution {
	p := position.(*rules.Position)
	v, m, nodes := t.solve(ctx, boardOf(p), q, func(m move) string { return m.in(p).String() })
	switch v {
	case wins:
		return search.Solution{Verdict: search.Win, Move: m.in(p), Nodes: nodes}
	case loses:
		return search.Solution{Verdict: search.Loss, Nodes: nodes}
	default:
		return search.Solution{Verdict: search.Unknown, Nodes: nodes}
	}
}

// solve sets every thread on the same board, and takes the answer of the first to finish.
// notation names the board's moves for the query's gauge, and may be nil if there is none.
func (t *Thinker) solve(ctx context.Context, b board, q search.Query, notation func(move) string) (v verdict, m move, nodes uint64) {
	if !q.NoBook {
		v, m = lookUp(b)
		if v != open {
			return v, m, 1
		}
	}
	ctx, finish := context.WithCancel(ctx)
	defer finish()
	j, team := newJob(ctx, q), t.team(max(1, q.Threads), b.grid)
	j.lead, j.notation = team[0], notation
	var first sync.Once
	work := func(w *worker) {
		w.nodes++
		w.run(j, func() {
			result, winning := w.prove(b)
			first.Do(func() { v, m = result, winning })
			finish()
		})
	}
	var helpers sync.WaitGroup
	for _, w := range team[1:] {
		helpers.Go(func() { work(w) })
	}
	work(team[0])
	helpers.Wait()
	return v, m, j.nodes.Load()
}

// Choose implements search.Thinker.
func (t *Thinker) Choose(ctx context.Context, position games.Position, turn search.Turn) games.Move {
	p := position.(*rules.Position)
	b := boardOf(p)
	moves := b.moves()
	if len(moves) == 0 {
		return nil
	}
	// Every level takes the first of the moves that it finds equal.
	turn.Rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	m := moves[0]
	switch turn.Level {
	case search.Normal:
		m = normal(b, moves, turn.Rand)
	case search.Hard:
		m = hard(b, moves, turn.Rand)
	case search.Expert:
		m, _ = expert(ctx, b, moves, turn.Budget)
	case search.Master:
		m = t.master(ctx, b, moves, p.Board().Size(), turn)
	}
	if ctx.Err() != nil {
		return nil
	}
	return m.in(p)
}
