package krot

// loyalty is how many times cheaper another move must look for the work to turn to it.
const loyalty = 1.2

// forlorn is the odds beyond which a position looks lost. All its moves must then be refuted, and one at a time
// keeps the tree small and the table warm.
const forlorn = 100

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
	size     int // the nodes below
}

// branch lists the moves of p, unless p is settled at a glance.
func (s *prover) branch(p *position) (result, *branch) {
	s.nodes++
	f := &s.frames[1]
	if s.glance(p, f, true) {
		return won, nil
	}
	b := &branch{position: *p}
	options := s.options(p, f, &s.frames[0].killers)
	if s.enclose(p, f, &b.zone); len(options) == 0 {
		s.proof.zone = b.zone
		return lost, nil
	}
	b.replies = make([]node, len(options))
	for i, o := range options {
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
			b.size += reply.size()
		}
	}
	e := t.estimate()
	n.odds, n.prove, n.refute = e.odds, e.prove, e.refute
}

func (n *node) size() int {
	if n.branch == nil {
		return 0
	}
	return n.branch.size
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
func (b *branch) pick(last *node) (best *node) {
	var least float32
	for i := range b.replies {
		n := &b.replies[i]
		price := n.price()
		if n.workers > 0 {
			price *= n.odds
		}
		if n == last {
			price /= loyalty
		}
		if n.available() && (best == nil || price < least) {
			best, least = n, price
		}
	}
	if last != nil && last.available() && best.odds > forlorn {
		return last
	}
	return best
}
