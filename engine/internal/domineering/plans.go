package domineering

import (
	"slices"

	"boneyard/engine/internal/domineering/cgt"
)

// plan is a reply that has beaten one move of a node with no search, and may beat others. It keeps the waiter's
// pieces as they are after that reply, so trying it on a move costs far less than examining that move.
//
//	m m . r     If the move mm and the reply rr don't overlap, they leave the same board in either order.
//	. . . r     So if the mover loses the plan's pieces less mm, in which only the waiter is handicapped,
//	. . . .     then rr beats mm on the real board.
type plan struct {
	reply  move
	pieces []piece
}

const maxPlans = 8

// addPlan makes a plan of a reply, in the waiter's view, unless the frame has it or enough others.
func (w *worker) addPlan(f *frame, reply move) {
	n := len(f.plans)
	if n == maxPlans || slices.ContainsFunc(f.plans, func(p plan) bool { return p.reply == reply }) {
		return
	}
	a := w.slicer(f.node.grid)
	a.slice(f.node.mover.without(a.turned.footprints[reply].waiter), &w.scratch.own)
	f.plans = slices.Grow(f.plans, 1)[:n+1]
	p := &f.plans[n]
	p.reply, p.pieces = reply, a.pieces(&w.scratch.own, w.limits, p.pieces)
}

// planKillers makes plans of the replies that lately won, if the frame has enough moves for them to pay.
func (w *worker) planKillers(f *frame) {
	if len(f.options) <= 10 {
		return
	}
	for _, reply := range w.frame(w.depth).killers {
		if reply < noMove && f.node.pass().pairs().meets(cellAt(int(reply))) {
			w.addPlan(f, reply)
		}
	}
}

// answered reports whether the waiter beats a move in the node's own pieces, or with one of his plans.
func (w *worker) answered(f *frame, m move) bool {
	var buffer [16]*cgt.Form
	n := f.node
	return m != spend && len(n.pieces) > 0 && w.Wins(w.slicer(n.grid).sumWithout(n.pieces, n.grid.footprints[m].mover, -n.spare, buffer[:])) ||
		w.planned(f, m)
}

// planned reports whether one of the waiter's plans beats a move.
func (w *worker) planned(f *frame, m move) bool {
	if m == spend || len(f.plans) == 0 {
		return false
	}
	var buffers [2][16]*cgt.Form
	a := w.slicer(f.node.grid)
	taken := a.footprints[m].mover
	for _, p := range f.plans {
		if !taken.meets(a.turned.footprints[p.reply].waiter) &&
			!w.Wins(a.sumWithout(p.pieces, taken, -f.node.spare, buffers[0][:]).Neg(buffers[1][:])) {
			return true
		}
	}
	return false
}

// sumWithout is the sum of some pieces and spare moves, once some cells are taken.
func (a *slicer) sumWithout(pieces []piece, taken cells, spare cgt.Number, buffer []*cgt.Form) cgt.Sum {
	sum := cgt.Sum{Mean: spare, Forms: buffer[:0]}
	for i := range pieces {
		if p := &pieces[i]; p.and(taken).empty() {
			sum = sum.Plus(p.value)
		} else {
			sum = sum.Plus(a.lowerBound(p.without(taken)))
		}
	}
	return sum
}
