package krot

// switchMargin is how many times cheaper another move must look for the work to turn to it.
const switchMargin = 1.2

// lostOdds is the odds of its best move beyond which a position looks lost. All its moves must then be refuted.
// Finishing one before the next keeps the tree small, and its proofs are used while they are still in the table.
const lostOdds = 100

// node is a move near the root. Its estimates are the network's at first, and later come from its replies.
type node struct {
	option
	result  result // for the player who must answer the move
	blocked bool   // every leaf below is being worked on
	tries   uint8  // the depth-first searches that have failed to settle it
	workers int32  // the number of provers at or below it
	spent   uint64 // the nodes searched at or below it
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

// branch lists the moves of p, unless p is settled with no search.
func (s *prover) branch(p *position) (result, *branch) {
	s.nodes++
	f := &s.frames[1]
	wins := s.glance(p, f, true)
	if wins {
		return won, nil
	}
	b := &branch{position: *p}
	options := s.options(p, f, &s.frames[0].killers, &unknown)
	s.completeLoss(p, f, &b.zone)
	if len(options) == 0 {
		s.proof.zone = b.zone
		return lost, nil
	}
	b.replies = make([]node, len(options))
	for i, o := range options {
		b.replies[i].option = o
	}
	return open, b
}

// settle takes in the proven result of the position after m, and returns the result of the branch, which may be open.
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

// backUp works out the estimates of n from those of its open replies.
func (n *node) backUp() {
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

// next chooses the reply to work on. last is the prover's previous choice, or nil.
func (n *node) next(last *node) *node {
	if n.wantsSurvey() {
		return n.leastSurveyed()
	}
	return n.branch.pick(last)
}

// pick chooses the reply with the best price. It favours the last one, whose proofs are still in the table. It joins another
// prover only on a move that is likely to win, since after a move that loses its siblings must be searched anyway.
func (b *branch) pick(last *node) (best *node) {
	var least float32
	for i := range b.replies {
		n := &b.replies[i]
		if !n.available() {
			continue
		}
		price := n.hopefulPrice()
		if n.workers > 0 {
			price *= n.odds
		}
		if n == last {
			price /= switchMargin
		}
		if best == nil || price < least {
			best, least = n, price
		}
	}
	if last != nil && last.available() && best.odds > lostOdds {
		return last
	}
	return best
}
