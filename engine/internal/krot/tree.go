package krot

import (
	"slices"
	"sync"
)

// A leaf that should take fewer nodes than leafCost gets a depth-first search of leafBudget nodes.
const leafCost, leafBudget = 100, uint64(500)

const (
	maxPatience = 4000 // nodes that a prover spends on a step before it looks around
	maxTries    = 40   // each failure doubles a leaf's budget
)

// tree is the top of a search. It sends provers, again and again, down the line with the best price, so that work
// on a move pauses as soon as another looks better. A settled node drops all that is below it.
type tree struct {
	start    position
	capacity int // in nodes; a full tree gives its leaves longer searches instead of growing

	mu      sync.Mutex // guards the nodes and winner
	changed sync.Cond
	root    node
	winner  move
	pruned  int // the least size since it was last pruned
}

func newTree(p position, capacity int) *tree {
	t := &tree{start: p, capacity: capacity, winner: noMove, root: node{option: unknown}}
	t.changed.L = &t.mu
	return t
}

// work runs until the root is settled or s is stopped. Any number of provers may work at once.
func (t *tree) work(s *prover) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var path []step
	var shown uint64 // the nodes at the last reading of the gauge
	for t.root.result == open && !s.over {
		if t.root.blocked {
			t.changed.Wait()
			path = path[:0] // it may have been pruned meanwhile
			continue
		}
		path = t.descend(s, path)
		t.prune()
		leaf, p := path[len(path)-1].node, t.start
		s.frames[0].killers = killers{}
		if len(path) > 1 {
			parent := path[len(path)-2].branch
			p, s.frames[0].killers = parent.position.play(leaf.move), parent.killers
		}
		before := s.nodes
		r, b := t.visit(s, leaf, &p)
		for _, n := range path {
			n.spent += s.nodes - before
		}
		t.ascend(s, path, r, b)
		t.changed.Broadcast()
		s.report()
		if s.gauge != nil && t.root.result == open && (s.over || s.nodes-shown >= headwayEvery) {
			s.gauge.Set(t.headway(s.board))
			shown = s.nodes
		}
	}
}

// step is a node on a prover's path. The prover comes back to it, with no look at its siblings, until its own count
// of nodes reaches until. High in the tree, one leaf changes the estimates too little to be worth comparing them.
type step struct {
	*node
	until uint64
}

// descend claims a leaf, and returns the path to it in place of the prover's last one.
func (t *tree) descend(s *prover, last []step) []step {
	path := last[:0]
	path = append(path, step{node: &t.root})
	for b := t.root.branch; b != nil; b = path[len(path)-1].branch {
		var next step
		if len(path) < len(last) {
			next = last[len(path)]
		}
		if next.node == nil || next.until <= s.nodes || !next.available() {
			s.nodes++ // to look at a position's moves again is to enter it again
			n := path[len(path)-1].next(next.node)
			if n != next.node {
				last = nil
			}
			next = step{n, s.nodes + min(n.spent, maxPatience)}
		}
		path = append(path, next)
	}
	for _, n := range slices.Backward(path) {
		n.workers++
		n.blocked = n.branch == nil || n.branch.blocked()
	}
	return path
}

// visit tries to settle a leaf depth first if that looks cheap, and otherwise lists its moves.
// It lets go of the lock meanwhile.
func (t *tree) visit(s *prover, leaf *node, p *position) (result, *branch) {
	before := leaf.option // other provers may change the leaf once the lock is gone
	full := t.root.size() > t.capacity
	budget := leafBudget << leaf.tries
	cheap := leaf.prove/leaf.odds+float32(leaf.refute*(1-1/leaf.odds)) < leafCost
	if p.left != endless && leaf != &t.root {
		cheap, budget = true, budget<<9 // the network knows nothing of horizons
	}
	t.mu.Unlock()
	defer t.mu.Lock()
	if cheap || full {
		r := s.prove(p, &before, budget)
		if r != open || full {
			return r, nil
		}
	}
	return s.branch(p)
}

// ascend gives the leaf its result, or its branch, and brings the path up to date. The proof of a result is in s.
func (t *tree) ascend(s *prover, path []step, r result, b *branch) {
	if leaf := path[len(path)-1]; leaf.result == open {
		leaf.branch, leaf.tries = b, min(leaf.tries+1, maxTries)
	}
	var below step
	for _, n := range slices.Backward(path) {
		n.workers--
		if n.result != open { // another prover has settled it
			r, below = open, step{node: n.node}
			continue
		}
		if below.node != nil && r != open {
			r, below.until = n.branch.settle(s, below.move, r), 0
		}
		n.result = r
		switch {
		case r != open:
			n.branch = nil
		case n.branch != nil && below.until <= s.nodes:
			n.backUp()
		}
		n.blocked, below = n.branch != nil && n.branch.blocked(), n
	}
	if r == won {
		t.winner = s.proof.move
	}
}

// likeliest is the open move with the best chance to win. The root must be open, and have its branch.
func (t *tree) likeliest() move {
	var best *node
	for i := range t.root.branch.replies {
		if n := &t.root.branch.replies[i]; n.result == open && (best == nil || n.odds < best.odds) {
			best = n
		}
	}
	return best.move
}
