package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/cgt"
)

// worker is one thread of the solver: a depth-first proof search whose leaves are decided by examine.
type worker struct {
	appraiser
	// memory is the most bytes that the appraiser may take.
	memory int
	table  *table
	job    *job
	grain  grain
	// path has the frames of the nodes that are being searched, from the root down, and spares beyond its length.
	path []*frame

	// nodes is those of this job that it has not been told of yet. examined and ticks count from its start.
	nodes, examined, ticks uint64
}

// hand is how many moves of a node are examined before the best of them is searched.
const hand = 6

// frame is the memory for the search of one node.
type frame struct {
	node    *node
	options [maxMoves + 1]rated
	// children has room for a hand, and for the moves that wait while another thread is on them.
	children [2 * hand]node
}

// candidate is a move whose node examine has left open.
type candidate struct {
	rated
	node *node
	// postponed is set once it has been passed over in favour of another thread.
	postponed bool
}

// prove decides a board, and gives a winning move if there is one. It panics with an interruption.
func (w *worker) prove(b board) (verdict, move) {
	w.path = w.path[:0]
	w.refresh()
	folded := node{board: b}
	if w.examine(&folded) == loses {
		return loses, noMove
	}
	// The root is searched as it stands, so that each of its moves can really be played.
	m := w.winningMove(w.unfolded(b), false)
	return verdictOf(m != noMove), m
}

// unfolded prepares a board that is not empty for options, with no attempt to decide it.
func (w *worker) unfolded(b board) *node {
	n := &node{board: b, key: b.mover.canonical().key()}
	w.slice(b.waiter, &n.own)
	w.slice(b.mover, &n.theirs)
	n.floor, n.ceiling = n.own.mean(), -n.theirs.mean()
	return n
}

// search reports whether the mover wins an open node. doomed says that he is expected not to.
func (w *worker) search(n *node, doomed bool) bool {
	if win, known := w.table.get(n.key, n.spare); known {
		return win
	}
	start := w.examined
	win := w.winningMove(n, doomed) != noMove
	w.table.put(n.key, n.spare, win, w.examined-start)
	return win
}

func (w *worker) winningMove(n *node, doomed bool) move {
	f := w.enter(n)
	defer w.leave()
	options := w.options(n, f.options[:0])
	var held [len(f.children)]candidate
	for i := range held {
		held[i].node = &f.children[i]
	}
	for count, room := 0, hand; ; {
		for ; count < room && len(options) > 0; options = options[1:] {
			switch option := pickNext(options); w.consider(n, option, doomed, &held[count]) {
			case loses:
				return option.move
			case open:
				count++
			}
		}
		if count == 0 {
			return noMove
		}
		best := bestOf(held[:count])
		// Where every move has to be refuted, threads do better to take one each.
		if doomed && !best.postponed && w.job.busy(best.node) {
			best.postponed, best.rating, room = true, best.rating-1000, min(room+1, len(held))
			continue
		}
		if !w.search(best.node, !doomed) {
			return best.move
		}
		count--
		*best, held[count], doomed = held[count], *best, true
	}
}

// consider plays a move into c, and returns the verdict on it for the opponent.
func (w *worker) consider(n *node, option rated, doomed bool, c *candidate) verdict {
	if doomed && w.answered(n, option.move) {
		return wins
	}
	n.play(option.move, c.node)
	v := w.examine(c.node)
	if v == open {
		c.rated, c.postponed = rated{option.move, lookInto(c.node, option.rating).rating()}, false
	}
	return v
}

func bestOf(held []candidate) *candidate {
	best := &held[0]
	for i := range held {
		if held[i].rating > best.rating {
			best = &held[i]
		}
	}
	return best
}

// enter puts a node on the path.
func (w *worker) enter(n *node) *frame {
	w.tick()
	if w.ticks%16 == 0 {
		w.refresh()
	}
	depth := len(w.path)
	if depth == cap(w.path) {
		w.path = append(w.path, nil)
	}
	if w.path = w.path[:depth+1]; w.path[depth] == nil {
		w.path[depth] = new(frame)
	}
	w.path[depth].node = n
	w.job.mark(n, 1)
	return w.path[depth]
}

func (w *worker) leave() {
	depth := len(w.path) - 1
	w.job.mark(w.path[depth].node, -1)
	w.path = w.path[:depth]
}

// refresh empties an appraiser that has outgrown its memory, and coarsens the grain as a search gets long:
// large pieces repay their cost only if they come up again and again. No region may be half appraised.
func (w *worker) refresh() {
	if w.bytes() > w.memory {
		w.appraiser = appraiser{tick: w.appraiser.tick, Store: cgt.Store{Nodes: w.Nodes}}
	}
	extra := max(0, min(bits.Len64(w.examined)-15, bits.Len(uint(w.memory))-22, 6))
	w.grain = grain{band: 27 + 2*extra, patch: 15 + extra}
}
