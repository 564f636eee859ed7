package domineering

import (
	"boneyard/engine/internal/domineering/cgt"
)

// node is a position as the solver sees it: a board, and a number that stands for the regions that have
// been taken off it. The other fields are set by examine, if the verdict is open.
type node struct {
	board
	// spare is the mover's spare moves less the waiter's.
	spare cgt.Number

	key class
	// own is the cut that handicaps the mover, and theirs is the one that handicaps the waiter.
	own, theirs cut
	// ceiling bounds the mover's mean. It comes from the waiter's cut, or from its joined pieces.
	ceiling cgt.Number
	// pieces are those of the waiter's cut. There are none if examine did not play them out.
	pieces []piece
	sight  sight
	outlook
}

// The sides of a node.
const moverSide, waiterSide = 0, 1

// verdict is the result for the mover.
type verdict uint8

const (
	open verdict = iota
	wins
	loses
)

func verdictOf(win bool) verdict {
	if win {
		return wins
	}
	return loses
}

// spend is the move that uses up a spare move, or a fraction of one, and leaves the board as it is.
const spend = noMove + 1

func (n *node) play(m move, child *node) {
	if m == spend {
		left, _ := n.spare.Spend()
		child.board, child.spare = n.pass(), -left
	} else {
		child.board, child.spare = n.board.play(m), -n.spare
	}
}

// foldEdges is the size of the largest region that fold looks at.
const foldEdges = 12

// fold takes off the board what is worth a plain number: cells that nobody can use, tails, and many small regions.
// A part of a sum can be replaced by its value, and positions that differ only in such parts then share one proof.
//
//	. . # a b           . . # # #
//	. . # # #   ---->   . . # # #   and one spare move for the flat player
//	. . # c #           . . # # #
func (w *worker) fold(n *node) {
	a := w.slicer(n.grid.turned)
	if tails := n.grid.lanes(n.mover).tails(); !tails.empty() {
		n.board, n.spare = n.without(tails), n.spare+spareMoves(tails)
	}
	if tails := a.lanes(n.waiter).tails(); !tails.empty() {
		n.board, n.spare = n.pass().without(tails).pass(), n.spare-spareMoves(tails)
	}
	if alive := a.alive(n.waiter); alive != n.waiter {
		n.mover, n.waiter = n.grid.alive(n.mover), alive
	}
	for left := n.waiter; !left.empty(); {
		r := a.region(left)
		left = left.without(r)
		if a.edges(r) > foldEdges {
			continue
		}
		t, ok := a.tile(r)
		if !ok {
			continue
		}
		if v := w.value(t); v.IsNumber() {
			n.board, n.spare = n.pass().without(r).pass(), n.spare+v.Mean
		}
	}
}

// examine folds a node, and tries to decide it with no search. The real game lies between two sliced ones:
//
//	  floor               the real game               ceiling
//	----|-----------------------?------------------------|---->  better for the mover
//	the mover is handicapped            the waiter is handicapped
//
// So the mover wins if he wins the left one, and loses if he loses the right one. A floor above zero is enough
// for a win, since whoever moves first in a sum scores at least its mean.
// favourite is the side that is expected to win, which only steers the work.
func (w *worker) examine(n *node, favourite int) verdict {
	w.examined++
	w.fold(n)
	if n.mover.empty() {
		return verdictOf(n.spare > 0)
	}
	w.slicer(n.grid.turned).slice(n.waiter, &n.own)
	if n.spare+n.own.mean > 0 {
		return wins
	}
	n.key = n.class()
	proofs := w.table.lookAhead(n.key)
	w.slicer(n.grid).slice(n.mover, &n.theirs)
	if v := proofs.verdict(n.key, n.spare); v != open {
		return v
	}
	n.ceiling = n.spare - n.theirs.mean

	w.see(n.grid, &n.theirs, &n.own, n.spare+n.own.mean, &n.sight[moverSide])
	if w.settles(n, moverSide, favourite) {
		return wins
	}
	n.pieces = n.pieces[:0]
	w.see(n.grid.turned, &n.own, &n.theirs, -n.ceiling, &n.sight[waiterSide])
	if w.settles(n, waiterSide, favourite) {
		return loses
	}
	n.outlook = w.outlook(&n.sight)
	return open
}

// leastHope is the hope from which a side's pieces are played out, by the favourite and that side. That is slow, so it is
// done only if he may well win them, or if how near he comes helps to choose a move. It never changes a verdict.
var leastHope = [2][2]float32{moverSide: {-3, -1.5}, waiterSide: {-1.5, -7}}

// settles reports whether a side is seen to win by its pieces. If they are played out, the network sees how near it came.
func (w *worker) settles(n *node, side, favourite int) bool {
	if w.hope(&n.sight, side) <= leastHope[favourite][side] {
		return false
	}
	var buffer [16]*cgt.Form
	sum := w.bound(n, side, buffer[:])
	if w.Wins(sum) == (side == moverSide) {
		return true
	}
	in, sign := &n.sight[side], float32(1-2*side)
	in[triedInput], in[joinedInput], in[heatInput] = 1, sign*inMoves(sum.Mean), inMoves(sum.Heat())
	in[gapInput] = -sign * inMoves(w.Score(sum))
	in[closeInput] = max(0, 1-4*in[gapInput])
	return false
}

// sliceBoth finds the cuts of a node that is not examined.
func (w *worker) sliceBoth(n *node) {
	w.slicer(n.grid.turned).slice(n.waiter, &n.own)
	w.slicer(n.grid).slice(n.mover, &n.theirs)
	n.ceiling = n.spare - n.theirs.mean
}

// bound joins the pieces of the cut that handicaps a side, and leaves them in the node.
// It writes their sum into a buffer, with the mover as Left.
func (w *worker) bound(n *node, side int, buffer []*cgt.Form) cgt.Sum {
	if side == moverSide {
		a := w.slicer(n.grid.turned)
		n.pieces = a.pieces(&n.own, w.limits, n.pieces)
		return a.sumWithout(n.pieces, cells{}, n.spare, buffer)
	}
	a := w.slicer(n.grid)
	n.pieces = a.pieces(&n.theirs, w.limits, n.pieces)
	sum := a.sumWithout(n.pieces, cells{}, -n.spare, buffer).Neg(buffer)
	n.ceiling = sum.Mean
	return sum
}

// winsPieces reports whether a side wins the pieces of the cut that handicaps it.
func (w *worker) winsPieces(n *node, side int) bool {
	var buffer [16]*cgt.Form
	return w.Wins(w.bound(n, side, buffer[:])) == (side == moverSide)
}

// spareMoves is what some tails are worth: one spare move for each two cells.
func spareMoves(tails cells) cgt.Number { return cgt.Number(tails.count()/2) * cgt.One }
