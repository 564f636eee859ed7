package krot

import (
	"context"
	"sync"
	"unsafe"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/krot"
)

// Thinker implements search.Thinker for Krot. Its tables serve any deal, and are emptied when the board changes.
type Thinker struct {
	memory   int
	board    *board
	provers  []*prover
	tree     *tree // of the latest search, if that was stopped
	verdicts map[position]verdict
}

// verdict is a result, and for a win its move.
type verdict struct {
	result result
	move   move
}

// maxRemembered bounds the verdicts.
const maxRemembered = 1 << 10

// New returns a Thinker whose tables take at most memory bytes, or about 1 MiB if that is more.
func New(memory int) *Thinker {
	return &Thinker{memory: memory, verdicts: map[position]verdict{}}
}

// Forget implements search.Thinker.
func (t *Thinker) Forget() {
	t.tree = nil
	clear(t.verdicts)
	for _, s := range t.provers {
		s.table.clear()
	}
}

// adopt makes the tables ready for the board of a round, and translates the round.
func (t *Thinker) adopt(round games.Position) position {
	if size := round.(*rules.Position).Board().Size(); t.board == nil || t.board.size != size {
		t.board = newBoard(size)
		t.Forget()
	}
	return t.board.position(round)
}

// Solve implements search.Thinker. If it is stopped while it counts the points, it still gives the verdict.
func (t *Thinker) Solve(ctx context.Context, round games.Position, q search.Query) search.Solution {
	p := t.adopt(round)
	j := job{t, &allowance{ctx: ctx, maxNodes: q.MaxNodes, progress: q.Progress, gauge: q.Gauge}, max(q.Threads, 1)}
	v := j.settle(p)
	s := search.Solution{Verdict: [...]search.Verdict{open: search.Unknown, won: search.Win, lost: search.Loss}[v.result]}
	if q.Points && v.result != open {
		c := j.count(p, v)
		v.move = c.move
		if c.exact {
			s.Points, s.Scored = c.points, true
		}
	}
	if v.move != noMove && (v.result == won || s.Scored) {
		s.Move = t.board.export(v.move)
	}
	s.Nodes = j.spent.Load()
	return s
}

// job is one call's use of the solver.
type job struct {
	*Thinker
	*allowance
	threads int
}

// settle searches until p is settled or the allowance ends.
func (j job) settle(p position) verdict {
	if v, ok := j.verdicts[p]; ok {
		return v
	}
	over := j.spend(0)
	if over {
		return verdict{open, noMove}
	}
	if j.tree == nil || j.tree.start != p {
		j.tree = newTree(p, j.treeCapacity())
	}
	team := j.team()
	var others sync.WaitGroup
	for _, s := range team[1:] {
		others.Go(func() { j.tree.work(s) })
	}
	j.tree.work(team[0])
	others.Wait()
	v := verdict{j.tree.root.result, j.tree.winner}
	if v.result != open {
		if len(j.verdicts) >= maxRemembered {
			clear(j.verdicts)
		}
		j.verdicts[p], j.tree = v, nil
	}
	return v
}

// treeCapacity gives the tree a quarter of the memory. As much again is left for its garbage.
func (t *Thinker) treeCapacity() int {
	return t.memory / 4 / int(unsafe.Sizeof(node{})+unsafe.Sizeof(branch{})/4)
}

// team readies a prover for each thread, or as many as have a useful share of half of the memory.
func (j job) team() []*prover {
	const (
		least    = 4 << 20
		perShelf = int(unsafe.Sizeof(shelf{})) * 9 / 8 // with the allocator's slack
	)
	size := min(j.threads, max(j.memory/2/least, 1))
	if size > len(j.provers) { // the shares shrink, so all start afresh
		j.provers = make([]*prover, size)
		share := j.memory/2/size - int(unsafe.Sizeof(prover{}))
		for i := range j.provers {
			j.provers[i] = &prover{table: table{capacity: share / perShelf}, judge: judge{network: fittedNetwork()}}
		}
	}
	for _, s := range j.provers[:size] {
		s.board, s.meter = j.board, meter{allowance: j.allowance}
	}
	return j.provers[:size]
}
