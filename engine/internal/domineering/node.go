package domineering

import (
	"boneyard/engine/internal/domineering/cgt"
	"boneyard/engine/internal/domineering/memo"
)

// node is a position as the solver sees it: a board, and a number that stands for the regions that have
// been taken off it. The other fields are set by examine, if the verdict is open.
type node struct {
	board
	// spare is the mover's spare moves less the waiter's.
	spare cgt.Number

	key memo.Key
	// own is the cut that handicaps the mover, and theirs the waiter.
	own, theirs cut
	// floor and ceiling bound the mover's mean. They come from those cuts, or from their mended pieces.
	floor, ceiling cgt.Number
	// pieces are the waiter's, if he came near enough to winning for them to be tried.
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

// spend is the move in a node's number.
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

// fold takes off the board what is worth a plain number: dead cells, tails, and many small regions.
// Positions that differ only in those then share one proof.
func (w *worker) fold(n *node) {
	if tails := n.mover.flatLanes().tails(); !tails.empty() {
		n.board, n.spare = n.without(tails), n.spare+spareMoves(tails)
	}
	if tails := n.waiter.flatLanes().tails(); !tails.empty() {
		n.board, n.spare = n.pass().without(tails).pass(), n.spare-spareMoves(tails)
	}
	if alive := n.waiter.alive(); alive != n.waiter {
		n.board = board{n.mover.alive(), alive}
	}
	for left := n.waiter; !left.empty(); {
		r := left.region()
		if left = left.without(r); r.edges() > foldEdges {
			continue
		}
		if v := w.regionValue(r); v.IsNumber() {
			n.board, n.spare = n.pass().without(r).pass(), n.spare+v.Mean
		}
	}
}

// Pieces are tried for a player only if the plain cuts leave him a hope: his own is within reach of winning,
// and halfway between the two he is not far behind.
const (
	moverReach, moverLag   = 3 * cgt.One, 3 * cgt.One / 4
	waiterReach, waiterLag = 2 * cgt.One, cgt.One / 4
)

// examine folds a node, and tries to decide it with no search.
func (w *worker) examine(n *node) verdict {
	w.examined++
	if w.fold(n); n.mover.empty() {
		return verdictOf(n.spare > 0)
	}
	// Whoever moves first in a sum scores at least its mean.
	w.slice(n.waiter, &n.own)
	if n.floor = n.spare + n.own.mean(); n.floor > 0 {
		return wins
	}
	n.key = n.mover.canonical().key()
	if win, known := w.table.get(n.key, n.spare); known {
		return verdictOf(win)
	}
	w.slice(n.mover, &n.theirs)
	n.ceiling = n.spare - n.theirs.mean()

	var won bool
	halfway := (n.floor + n.ceiling) / 2
	if n.floor >= -moverReach && halfway > -moverLag {
		if n.floor, won = w.bound(n, true); won {
			return wins
		}
	}
	n.pieces = n.pieces[:0]
	if n.ceiling <= waiterReach && halfway < waiterLag {
		if n.ceiling, won = w.bound(n, false); !won {
			return loses
		}
	}
	return open
}

// bound plays out the pieces of the mover's cut or of the waiter's, as they are and then mended.
// It returns the mover's mean in that game, and whether he wins it.
func (w *worker) bound(n *node, movers bool) (mean cgt.Number, won bool) {
	c := &n.theirs
	if movers {
		c = &n.own
	}
	n.pieces = w.pieces(c, w.grain, n.pieces[:0])
	if mean, won = w.playOut(n, movers); won != movers {
		w.mend(n.pieces, w.grain)
		mean, won = w.playOut(n, movers)
	}
	return mean, won
}

func (w *worker) playOut(n *node, movers bool) (mean cgt.Number, won bool) {
	var buffer [16]*cgt.Form
	sum := cgt.Sum{Mean: n.spare, Forms: buffer[:0]}
	for i := range n.pieces {
		if v := n.pieces[i].value; movers {
			sum = sum.Plus(v)
		} else {
			sum = sum.Plus(v.Neg())
		}
	}
	return sum.Mean, w.Wins(sum)
}
