package domineering

import (
	"slices"

	"boneyard/engine/internal/domineering/cgt"
)

// worker is one thread of the solver: a depth-first proof search whose leaves are decided by examine.
type worker struct {
	appraiser
	// memory is the most bytes that the appraiser may take.
	memory int
	grain  grain
	table  *table
	job    *job
	// path has the frames of the nodes that are being searched, from the root down, and spares beyond its length.
	path []*frame

	// nodes is those that the job has not been told of yet. examined and ticks count from its start.
	nodes, examined, ticks uint64
}

// How many open moves of a node are examined before the best of them is searched. Where all are expected
// to lose, their order matters little.
const hopefulHand, doomedHand = 6, 2

// frame is the memory for the search of one node.
type frame struct {
	node    *node
	options [maxMoves + 1]rated
	// children has room for a hand, and for the moves that wait while other threads are on them.
	children [2 * hopefulHand]node
	plans    []plan

	// killers are the last moves that won at this depth, and work the nodes examined under the last that was searched.
	killers [4]move
	work    uint64
}

var noKillers = [...]move{noMove, noMove, noMove, noMove}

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
	if w.examine(&node{board: b}) == loses {
		return loses, noMove
	}
	// The root is searched unfolded, so that each of its moves can really be played.
	root := &node{board: b, key: b.mover.canonical().key()}
	w.slice(b.waiter, &root.own)
	w.slice(b.mover, &root.theirs)
	m, _ := w.winningMove(root, false)
	return verdictOf(m != noMove), m
}

// search reports whether the mover wins an open node. doomed says that he is expected not to.
// If he has a move that wins with no search, it returns that too.
func (w *worker) search(n *node, doomed bool) (win bool, atOnce move) {
	if win, known := w.table.get(n.key, n.spare); known {
		return win, noMove
	}
	start := w.examined
	m, quick := w.winningMove(n, doomed)
	w.table.put(n.key, n.spare, m != noMove, w.examined-start)
	if quick {
		return true, m
	}
	return m != noMove, noMove
}

func (w *worker) winningMove(n *node, doomed bool) (m move, atOnce bool) {
	f := w.enter(n)
	defer w.leave()
	options := w.options(n, f.options[:0])
	f.favourKillers(options)
	var held [len(f.children)]candidate
	for i := range held {
		held[i].node = &f.children[i]
	}
	count, hand := 0, hopefulHand
	if doomed {
		hand = doomedHand
	}
	for {
		for ; count < hand && len(options) > 0; options = options[1:] {
			switch option := pickNext(options); w.consider(f, option, doomed, &held[count]) {
			case loses:
				return f.winner(option.move), true
			case open:
				count++
			}
		}
		if count == 0 {
			return noMove, false
		}
		if !doomed && count > 1 && f.work >= longSearch {
			w.favourProven(held[:count])
		}
		best := bestOf(held[:count])
		// Where every move has to be refuted, threads do better to take one each.
		if doomed && !best.postponed && w.job.busy(best.node) {
			best.postponed, best.rating, hand = true, best.rating-1000, min(hand+1, len(held))
			continue
		}
		if !w.refuted(f, best, doomed, count+len(options)-1) {
			return f.winner(best.move), false
		}
		count--
		*best, held[count], doomed = held[count], *best, true
	}
}

// consider plays a move into c, and returns the verdict on it for the opponent.
func (w *worker) consider(f *frame, option rated, doomed bool, c *candidate) verdict {
	if doomed && w.answered(f, option.move) {
		return wins
	}
	f.node.play(option.move, c.node)
	v := w.examine(c.node)
	if v == open {
		c.rated, c.postponed = rated{option.move, lookInto(c.node, option.rating).rating()}, false
	}
	return v
}

// refuted searches a move, after which some others are left, and reports whether it loses.
func (w *worker) refuted(f *frame, c *candidate, doomed bool, left int) bool {
	if w.planned(f, c.move) {
		return true
	}
	start := w.examined
	refuted, reply := w.search(c.node, !doomed)
	f.work = w.examined - start
	if doomed && reply < noMove && left >= 2 {
		w.addPlan(f, reply)
	}
	return refuted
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

// winner notes a winning move, and returns it.
func (f *frame) winner(m move) move {
	if !slices.Contains(f.killers[:], m) {
		copy(f.killers[1:], f.killers[:])
		f.killers[0] = m
	}
	return m
}

// enter puts a node on the path. No region is half appraised at this point,
// so it is here that an appraiser which has outgrown its memory is emptied.
func (w *worker) enter(n *node) *frame {
	w.tick()
	if w.bytes() > w.memory {
		w.appraiser = appraiser{tick: w.appraiser.tick, Store: cgt.Store{Nodes: w.Nodes}}
	}
	depth := len(w.path)
	if w.path = slices.Grow(w.path, 1)[:depth+1]; w.path[depth] == nil {
		w.path[depth] = &frame{killers: noKillers}
	}
	f := w.path[depth]
	f.node, f.plans = n, f.plans[:0]
	w.job.mark(n, 1)
	return f
}

func (w *worker) leave() {
	depth := len(w.path) - 1
	w.job.mark(w.path[depth].node, -1)
	w.path = w.path[:depth]
}
