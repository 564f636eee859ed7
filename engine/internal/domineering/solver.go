package domineering

import (
	"slices"

	"boneyard/engine/internal/domineering/cgt"
)

// worker is one thread of the solver: a depth-first proof search whose leaves are decided by examine.
type worker struct {
	cgt.Store
	// appraisers has one for each view, by the turn of its grid.
	appraisers [2]*appraiser
	// scratch is a node for brief use.
	scratch node
	// memory is the most bytes that the store and the appraisers may take.
	memory int
	limits limits
	table  *table
	job    *job
	// path has the frames of the nodes that are being searched, from the root down.
	// Those beyond its length are kept for reuse.
	path []*frame

	// nodes is the nodes not yet reported to the job. examined and ticks are counted from the start of the job.
	nodes, examined, ticks uint64
}

// The length of a shortlist, where the mover is expected to win and where he is expected to lose.
// In the second case every move must be refuted anyway, so their order matters little.
const shortlistToWin, shortlistToLose = 6, 2

// frame is the memory for the search of one node.
type frame struct {
	node    *node
	options [maxMoves + 1]rated
	// children has the nodes of the shortlist, which grows while moves wait for other threads to finish with them.
	children [2 * shortlistToWin]node
	plans    []plan

	// killers are the latest moves that won at this depth.
	killers [4]move
	// work is the number of nodes that were examined in the latest search of a move at this depth.
	work uint64
}

var noKillers = [...]move{noMove, noMove, noMove, noMove}

// candidate is a move whose node examine has left open.
type candidate struct {
	rated
	node *node
	// postponed is set once it has been passed over in favour of another thread.
	postponed bool
}

func (w *worker) appraiser(g *grid) *appraiser { return w.appraisers[g.turn&1] }

// forget gives the worker empty appraisers for the two views of a grid.
func (w *worker) forget(g *grid) {
	w.Store = cgt.Store{Nodes: w.Nodes}
	w.appraisers[g.turn] = &appraiser{grid: g, Store: &w.Store, tick: w.tick}
	if g.turned != g {
		w.appraisers[g.turned.turn] = &appraiser{grid: g.turned, Store: &w.Store, tick: w.tick}
	}
}

// bytes is the memory that the store and the appraisers take.
func (w *worker) bytes() int {
	n := w.Bytes()
	for _, a := range w.appraisers {
		if a != nil {
			n += a.bytes()
		}
	}
	return n
}

// prove decides a board, and gives a winning move if there is one. It panics with an interruption.
func (w *worker) prove(b board) (verdict, move) {
	w.path = w.path[:0]
	v := w.examine(&node{board: b})
	if v == loses {
		return loses, noMove
	}
	// The root is searched unfolded, so that each of its moves can really be played.
	root := &node{board: b, key: b.class()}
	w.appraiser(b.grid.turned).slice(b.waiter, &root.own)
	w.appraiser(b.grid).slice(b.mover, &root.theirs)
	m, _ := w.winningMove(root, false)
	return verdictOf(m != noMove), m
}

// search reports whether the mover wins an open node. expectLoss is a guess that only steers the work.
// If he has a move that wins with no search, it returns that too.
func (w *worker) search(n *node, expectLoss bool) (win bool, atOnce move) {
	if win, known := w.table.get(n.key, n.spare); known {
		return win, noMove
	}
	start := w.examined
	m, quick := w.winningMove(n, expectLoss)
	w.table.put(n.key, n.spare, m != noMove, w.examined-start)
	if quick {
		return true, m
	}
	return m != noMove, noMove
}

// winningMove returns a move that wins, or noMove, and whether that move needed no search. It fills the
// shortlist with the best rated moves, searches the best of those, and refills it after each move that fails.
func (w *worker) winningMove(n *node, expectLoss bool) (m move, atOnce bool) {
	f := w.enter(n)
	defer w.leave()
	options := w.options(n, f.options[:0])
	f.favourKillers(options)
	var shortlist [len(f.children)]candidate
	for i := range shortlist {
		shortlist[i].node = &f.children[i]
	}
	count, size := 0, shortlistToWin
	if expectLoss {
		size = shortlistToLose
	}
	for {
		for ; count < size && len(options) > 0; options = options[1:] {
			option := pickNext(options)
			reply := w.consider(f, option, expectLoss, &shortlist[count])
			switch reply {
			case loses:
				return f.noteKiller(option.move), true
			case open:
				count++
			}
		}
		if count == 0 {
			return noMove, false
		}
		if !expectLoss && count > 1 && f.work >= longSearch {
			w.favourProven(shortlist[:count])
		}
		best := bestOf(shortlist[:count])
		// Where every move has to be refuted, threads do better to take one each.
		if expectLoss && !best.postponed && w.job.busy(best.node) {
			best.postponed, best.rating, size = true, best.rating-1000, min(size+1, len(shortlist))
			continue
		}
		refuted := w.refuted(f, best, expectLoss, count+len(options)-1)
		if !refuted {
			return f.noteKiller(best.move), false
		}
		count--
		*best, shortlist[count] = shortlist[count], *best
		expectLoss = true // the likeliest move has failed
	}
}

// consider plays a move into c, and returns the verdict on it for the opponent.
func (w *worker) consider(f *frame, option rated, expectLoss bool, c *candidate) verdict {
	if expectLoss && w.answered(f, option.move) {
		return wins
	}
	f.node.play(option.move, c.node)
	v := w.examine(c.node)
	if v == open {
		c.rated, c.postponed = rated{option.move, lookInto(c.node, option.rating).rating()}, false
	}
	return v
}

// refuted searches a move, and reports whether it loses. left is the number of moves still to be tried after it.
func (w *worker) refuted(f *frame, c *candidate, expectLoss bool, left int) bool {
	if w.planned(f, c.move) {
		return true
	}
	start := w.examined
	refuted, reply := w.search(c.node, !expectLoss)
	f.work = w.examined - start
	if expectLoss && reply < noMove && left >= 2 {
		w.addPlan(f, reply)
	}
	return refuted
}

func bestOf(shortlist []candidate) *candidate {
	best := &shortlist[0]
	for i := range shortlist {
		if shortlist[i].rating > best.rating {
			best = &shortlist[i]
		}
	}
	return best
}

// noteKiller remembers a winning move, and returns it.
func (f *frame) noteKiller(m move) move {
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
		w.forget(n.grid)
	}
	depth := len(w.path)
	w.path = slices.Grow(w.path, 1)[:depth+1]
	if w.path[depth] == nil {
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
