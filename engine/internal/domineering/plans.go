package domineering

import (
	"slices"

	"boneyard/engine/internal/domineering/cgt"
)

// plan is a reply that has beaten one move of a node at once, and may beat others: it has the waiter's pieces
// as they would be if he made that reply first. Trying it on a move costs far less than examining that move.
type plan struct {
	reply  move
	pieces []piece
}

const maxPlans = 4

// addPlan makes a plan of a reply, in the waiter's view, unless the frame has it or enough others.
func (w *worker) addPlan(f *frame, reply move) {
	n := len(f.plans)
	if n == maxPlans || slices.ContainsFunc(f.plans, func(p plan) bool { return p.reply == reply }) {
		return
	}
	var c cut
	w.slice(f.node.mover.without(footprints[reply].waiter), &c)
	f.plans = slices.Grow(f.plans, 1)[:n+1]
	p := &f.plans[n]
	p.reply, p.pieces = reply, w.pieces(&c, w.grain, p.pieces[:0])
	w.mend(p.pieces, w.grain)
}

// answered reports whether the waiter beats a move with the pieces that he has, or with one of his plans.
func (w *worker) answered(f *frame, m move) bool {
	var buffer [16]*cgt.Form
	n := f.node
	return m != spend && len(n.pieces) > 0 && w.Wins(w.sumWithout(n.pieces, footprints[m].mover, -n.spare, buffer[:])) ||
		w.planned(f, m)
}

// planned reports whether one of the waiter's plans beats a move. If the move and the reply do not overlap,
// their order makes no difference to the board that is left.
func (w *worker) planned(f *frame, m move) bool {
	if m == spend || len(f.plans) == 0 {
		return false
	}
	var buffers [2][16]*cgt.Form
	taken := footprints[m].mover
	for _, p := range f.plans {
		if taken.and(footprints[p.reply].waiter).empty() &&
			!w.Wins(w.sumWithout(p.pieces, taken, -f.node.spare, buffers[0][:]).Neg(buffers[1][:])) {
			return true
		}
	}
	return false
}

// sumWithout is the sum of some pieces and spare moves, once some cells are taken.
func (w *worker) sumWithout(pieces []piece, taken cells, spare cgt.Number, buffer []*cgt.Form) cgt.Sum {
	sum := cgt.Sum{Mean: spare, Forms: buffer[:0]}
	for i := range pieces {
		if p := &pieces[i]; p.and(taken).empty() {
			sum = sum.Plus(p.value)
		} else {
			sum = sum.Plus(w.value(p.without(taken)))
		}
	}
	return sum
}
