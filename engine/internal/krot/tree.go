package krot

import (
	"math"
	"slices"
	"sync"
)

// A leaf that should take fewer nodes than leafCost gets a depth-first search of leafBudget nodes.
const leafCost, leafBudget = 1000, uint64(5000)

// loyalty is how many times cheaper another move must look for the work to turn to it.
const loyalty = 2

// node is a move near the root. Its estimates are the network's at first, and later come from its replies.
type node struct {
	option
	result  result // for the player who must answer the move
	blocked bool   // every leaf below is being worked on
	workers int32  // the number of provers at or below it
	tries   uint8  // the depth-first searches that have failed to settle it
	branch  *branch
}

// branch is an open position whose moves are in the tree.
type branch struct {
	position position
	replies  []node
	zone     zone // of the replies that are refuted
	killers  killers
	current  int // the reply that was last worked on
	size     int // the nodes below
}

// tree is the top of a search. It sends provers, again and again, down the line with the best price, so that work
// on a move pauses as soon as another looks better. A settled node drops all that is below it.
type tree struct {
	start    position
	capacity int // in nodes; a full tree gives its leaves longer searches instead of growing

	mu      sync.Mutex // guards the nodes and winner
	changed sync.Cond
	root    node
	winner  move
}

func newTree(p position, capacity int) *tree {
	t := &tree{start: p, capacity: capacity, winner: noMove, root: node{option: option{odds: 1, prove: hopeless, refute: hopeless}}}
	t.changed.L = &t.mu
	return t
}

// work runs until the root is settled or s is stopped. Any number of provers may work at once.
func (t *tree) work(s *prover) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var path []*node
	for t.root.result == open && !s.over {
		if t.root.blocked {
			t.changed.Wait()
			continue
		}
		path = t.descend(path[:0])
		leaf, p := path[len(path)-1], t.start
		s.frames[0].killers = killers{}
		if len(path) > 1 {
			parent := path[len(path)-2].branch
			p, s.frames[0].killers = parent.position.play(leaf.move), parent.killers
		}
		r, b := t.visit(s, leaf, &p)
		t.ascend(s, path, r, b)
		t.changed.Broadcast()
		s.report()
	}
}

// descend claims a leaf, and returns the path to it.
func (t *tree) descend(path []*node) []*node {
	n := &t.root
	for path = append(path, n); n.branch != nil; path = append(path, n) {
		n = n.branch.pick()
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
	full := t.root.branch != nil && t.root.branch.size >= t.capacity
	budget := leafBudget << min(leaf.tries, 40)
	cheap := leaf.prove/leaf.odds+leaf.refute*(1-1/leaf.odds) < leafCost
	if p.left != endless && leaf != &t.root {
		cheap, budget = true, budget<<6 // the network knows nothing of horizons
	}
	t.mu.Unlock()
	defer t.mu.Lock()
	if cheap || full {
		if r := s.prove(p, budget); r != open || full {
			return r, nil
		}
	}
	return s.branch(p)
}

// ascend gives the leaf its result, or its branch, and brings the path up to date. The proof of a result is in s.
func (t *tree) ascend(s *prover, path []*node, r result, b *branch) {
	if leaf := path[len(path)-1]; leaf.result == open {
		leaf.branch, leaf.tries = b, min(leaf.tries, 100)+1
	}
	var below *node
	for _, n := range slices.Backward(path) {
		n.workers--
		if n.result != open { // another prover has settled it
			r = open
			continue
		}
		if below != nil && r != open {
			r = n.branch.settle(s, below.move, r)
		}
		if below, n.result, n.blocked = n, r, false; r != open {
			n.branch = nil
		} else if n.branch != nil {
			n.review()
		}
	}
	if r == won {
		t.winner = s.proof.move
	}
}

// branch lists the moves of p, unless p is settled at a glance.
func (s *prover) branch(p *position) (result, *branch) {
	s.nodes++
	f := &s.frames[1]
	if s.glance(p, f) {
		return won, nil
	}
	b := &branch{position: *p, current: -1}
	options := s.options(p, f, &s.frames[0].killers)
	if s.enclose(p, f, &b.zone); len(options) == 0 {
		s.proof.zone = b.zone
		return lost, nil
	}
	b.replies = make([]node, len(options))
	for i, o := range options {
		o.prove, o.refute = stretch(o.prove), stretch(o.refute)
		b.replies[i].option = o
	}
	return open, b
}

// settle takes in the result that follows m, and returns what that makes of the branch.
func (b *branch) settle(s *prover, m move, after result) result {
	if after == lost {
		s.record(&b.position, m)
		return won
	}
	b.zone.answer(m, &s.proof.zone)
	b.killers.add(s.proof.move)
	r := lost
	for i := range b.replies {
		switch n := &b.replies[i]; {
		case n.result != open:
		case s.refutes(&b.position, n.move):
			b.zone.answer(n.move, &s.proof.zone)
			n.result, n.branch = won, nil
		default:
			r = open
		}
	}
	if r == lost {
		s.proof.zone = b.zone
	}
	return r
}

// review backs the open replies up to n.
func (n *node) review() {
	var t tally
	b := n.branch
	b.size = len(b.replies)
	for i := range b.replies {
		if reply := &b.replies[i]; reply.result == open {
			t.add(&reply.option)
			if reply.branch != nil {
				b.size += reply.branch.size
			}
		}
	}
	e := t.estimate()
	n.odds, n.prove, n.refute, n.blocked = e.odds, e.prove, e.refute, b.blocked()
}

func (n *node) available() bool { return n.result == open && !n.blocked }

func (b *branch) blocked() bool {
	for i := range b.replies {
		if b.replies[i].available() {
			return false
		}
	}
	return true
}

// pick chooses the reply to work on. It is loyal to the last one, whose proofs are still in the table.
// It joins another prover only on a move that is likely to win: the siblings of any other will be needed as well.
func (b *branch) pick() *node {
	best, least := -1, float32(0)
	for i := range b.replies {
		n := &b.replies[i]
		price := n.price()
		if n.workers > 0 {
			price *= n.odds
		} else if i == b.current {
			price /= loyalty
		}
		if n.available() && (best < 0 || price < least) {
			best, least = i, price
		}
	}
	b.current = best
	return &b.replies[best]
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

const growth = 1

// stretch corrects a cost from the network, which expects too little of large proofs. Left as it is, every move
// that has been looked into would seem dearer than those that have not, and the tree would grow in breadth alone.
func stretch(cost float32) float32 {
	if cost < leafCost || cost == hopeless {
		return cost
	}
	return leafCost * float32(math.Pow(float64(cost/leafCost), growth))
}
