package krot

// The network's estimate of a large proof is often out by a factor of two or more, and so the second best move may
// well be the best. A survey finds that out for a small share of the cost: before work on a proof begins, the tree
// grows evenly below each move that comes near the best price, and the estimates are backed up from there.
const (
	// A survey takes surveyShare of the nodes that the proof should, and maxSurvey at most.
	surveyShare, maxSurvey = 0.005, 5000
	// optimism sets how much cheaper a move looks for want of a survey: 1.4 times for each tenfold shortfall.
	optimism = 0.15
	// danger is how much a reply's chance to win matters to a survey, beside its share of the proof.
	danger = 4
)

// surveyed is the share of the survey of n that is done. It may be over 1.
func (n *node) surveyed() float32 { return float32(n.spent+1) / lesser(surveyShare*n.prove, maxSurvey) }

// hopefulPrice is the price, or less if a survey may yet bring it down.
func (n *node) hopefulPrice() float32 {
	if done := n.surveyed(); done < 1 {
		return n.price() * power(done, optimism)
	}
	return n.price()
}

// wantsSurvey reports whether n is likely to win, at a cost that is not yet well known.
func (n *node) wantsSurvey() bool { return n.odds < 2 && n.surveyed() < 1 }

// leastSurveyed is the reply that has had the least work for its part in the price of n.
func (n *node) leastSurveyed() (best *node) {
	var most float32
	for i := range n.branch.replies {
		reply := &n.branch.replies[i]
		want := (reply.refute/n.prove + danger/reply.odds) / float32(reply.spent+1)
		if reply.available() && (best == nil || want > most) {
			best, most = reply, want
		}
	}
	return best
}

// prune makes room in a tree that is half full. It drops the branches that took no more work than a survey, unless
// a prover is at work there. Their nodes keep the estimates that were backed up.
func (t *tree) prune() {
	if t.root.size() > max(t.capacity/2, t.pruned+t.capacity/8) {
		t.root.prune()
		t.pruned = t.root.size()
	}
	t.pruned = min(t.pruned, t.root.size())
}

func (n *node) prune() {
	switch {
	case n.branch == nil:
	case n.workers == 0 && n.spent <= maxSurvey:
		n.branch = nil
	default:
		for i := range n.branch.replies {
			n.branch.replies[i].prune()
		}
		n.backUp()
	}
}
