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
	// floor and ceiling bound the mover's mean. They come from those cuts, or from their joined pieces.
	floor, ceiling cgt.Number
	// pieces are those of the waiter's cut. There are none if examine did not play them out.
	pieces []piece
}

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
	a := w.appraiser(n.grid.turned)
	if tails := n.grid.flatLanes(n.mover).tails(); !tails.empty() {
		n.board, n.spare = n.without(tails), n.spare+spareMoves(tails)
	}
	if tails := a.flatLanes(n.waiter).tails(); !tails.empty() {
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
		if v := a.regionValue(r); v.IsNumber() {
			n.board, n.spare = n.pass().without(r).pass(), n.spare+v.Mean
		}
	}
}

// Playing out pieces is slow, so it is done only for a player who may well win them. In his own cut he must be
// behind by no more than his reach, and halfway between floor and ceiling by less than his lag.
// These limits save time, and never change a verdict.
const (
	moverReach, moverLag   = 3 * cgt.One, 3 * cgt.One / 4
	waiterReach, waiterLag = 2 * cgt.One, cgt.One / 4
)

// examine folds a node, and tries to decide it with no search. The real game lies between two sliced ones:
//
//	  floor               the real game               ceiling
//	----|-----------------------?------------------------|---->  better for the mover
//	the mover is handicapped            the waiter is handicapped
//
// So the mover wins if he wins the left one, and loses if he loses the right one. A floor above zero is enough
// for a win, since whoever moves first in a sum scores at least its mean.
func (w *worker) examine(n *node) verdict {
	w.examined++
	w.fold(n)
	if n.mover.empty() {
		return verdictOf(n.spare > 0)
	}
	w.appraiser(n.grid.turned).slice(n.waiter, &n.own)
	n.floor = n.spare + n.own.mean
	if n.floor > 0 {
		return wins
	}
	n.key = n.class()
	if win, known := w.table.get(n.key, n.spare); known {
		return verdictOf(win)
	}
	w.appraiser(n.grid).slice(n.mover, &n.theirs)
	n.ceiling = n.spare - n.theirs.mean

	var won bool
	halfway := (n.floor + n.ceiling) / 2
	if n.floor >= -moverReach && halfway > -moverLag {
		n.floor, won = w.bound(n, true)
		if won {
			return wins
		}
	}
	n.pieces = n.pieces[:0]
	if n.ceiling <= waiterReach && halfway < waiterLag {
		n.ceiling, won = w.bound(n, false)
		if !won {
			return loses
		}
	}
	return open
}

// bound plays out the pieces of the mover's cut or of the waiter's. If the handicapped player loses, it joins
// them and tries again. It returns the mover's mean in that game, and whether he wins it.
func (w *worker) bound(n *node, forMover bool) (mean cgt.Number, won bool) {
	c, a := &n.theirs, w.appraiser(n.grid)
	if forMover {
		c, a = &n.own, w.appraiser(n.grid.turned)
	}
	n.pieces = a.pieces(c, w.limits, n.pieces[:0])
	mean, won = w.playOut(n, forMover)
	if won != forMover {
		a.join(n.pieces, w.limits)
		mean, won = w.playOut(n, forMover)
	}
	return mean, won
}

// playOut adds up the node's pieces and spare moves, and asks whether the mover wins that sum.
func (w *worker) playOut(n *node, forMover bool) (mean cgt.Number, won bool) {
	var buffer [16]*cgt.Form
	sum := cgt.Sum{Mean: n.spare, Forms: buffer[:0]}
	for i := range n.pieces {
		if v := n.pieces[i].value; forMover {
			sum = sum.Plus(v)
		} else {
			sum = sum.Plus(v.Neg())
		}
	}
	return sum.Mean, w.Wins(sum)
}
