package domineering

import "slices"

// maxShortlist is the most moves of a node that are examined before one of them is searched.
const maxShortlist = 8

// frame is the memory for the search of one node.
type frame struct {
	node     *node
	buffer   [maxMoves + 1]rated
	children [maxShortlist]node
	// options are the moves that are yet to be examined, of so many in all. trying is the one that is being searched.
	options []rated
	all     int
	trying  move
	// shortlist is the moves that examine has left open. Beyond its length are the children that are not in use.
	shortlist  []candidate
	candidates [maxShortlist]candidate
	// expectLoss is a guess that every move will have to be refuted. It only steers the work.
	expectLoss bool
	plans      []plan
	killers    killers
	// start is the nodes that had been examined before this one was searched.
	start uint64
}

func newFrame() *frame {
	f := &frame{killers: noKillers}
	for i := range f.candidates {
		f.candidates[i].node = &f.children[i]
	}
	return f
}

// candidate is a move whose node examine has left open.
type candidate struct {
	rated
	node *node
}

// prove decides a board, and gives a winning move if there is one. It panics with an interruption.
func (w *worker) prove(b board) (verdict, move) {
	w.depth, w.forecast = 0, 0
	w.adapt()
	root := &w.root
	root.board, root.spare, root.outlook = b, 0, outlook{odds: 1}
	if w.examine(root, moverSide) == loses {
		return loses, noMove
	}
	w.forecast = root.work()
	w.adapt()
	// The root is searched unfolded, so that each of its moves can really be played.
	root.board, root.spare, root.pieces = b, 0, root.pieces[:0]
	root.key = b.class()
	w.sliceBoth(root)
	m, _ := w.winningMove(root)
	return verdictOf(m != noMove), m
}

// search reports whether the mover wins an open node. If he has a move that wins with no search, it returns that too.
func (w *worker) search(n *node) (win bool, atOnce move) {
	if v := w.table.verdict(n); v != open {
		return v == wins, noMove
	}
	start := w.examined
	m, quick := w.winningMove(n)
	w.table.put(n.key, n.spare, m != noMove, w.examined-start)
	if w.searched != nil {
		w.searched(n, m != noMove, w.examined-start)
	}
	if quick {
		return true, m
	}
	return m != noMove, noMove
}

// winningMove returns a move that wins, or noMove, and whether that move needed no search. It fills the
// shortlist with the best rated moves, searches the cheapest of those, and refills it after each move that fails.
func (w *worker) winningMove(n *node) (m move, atOnce bool) {
	f := w.enter(n)
	defer w.leave()
	f.expectLoss, f.shortlist = n.odds < 0, f.candidates[:0]
	// A dear proof is worth a wider choice. If every move must be refuted, there is nothing to choose.
	size := min(3+int(n.toWin/2), maxShortlist)
	if f.expectLoss {
		size = 1
		if len(n.pieces) == 0 && w.winsPieces(n, waiterSide) {
			return noMove, false
		}
	}
	f.options = w.options(n, f.buffer[:0])
	f.all = len(f.options)
	f.killers.favour(f.options)
	if f.expectLoss {
		w.planKillers(f)
	}
	for {
		if m := w.fill(f, size); m != noMove {
			return f.killers.note(m), true
		}
		if len(f.shortlist) == 0 {
			return noMove, false
		}
		best := w.choose(f)
		f.trying = best.move
		w.showHeadway()
		refuted, reply := w.search(best.node)
		if !refuted {
			return f.killers.note(best.move), false
		}
		if f.expectLoss && reply < noMove && len(f.options) >= 2 {
			w.addPlan(f, reply)
		}
		last := len(f.shortlist) - 1
		*best, f.shortlist[last] = f.shortlist[last], *best
		f.shortlist = f.shortlist[:last]
		f.expectLoss = true // the likeliest move has failed
	}
}

// postponed is the rating of a move that was passed over in favour of another thread.
const postponed = -1000

// fill examines the best rated moves until the shortlist has so many. It returns one that wins at once, or noMove.
func (w *worker) fill(f *frame, size int) move {
	favourite := waiterSide
	if f.expectLoss {
		favourite = moverSide
	}
	for len(f.shortlist) < size && len(f.options) > 0 {
		option, c := pickNext(f.options), &f.candidates[len(f.shortlist)]
		v := wins
		if !f.expectLoss || !w.answered(f, option.move) {
			f.node.play(option.move, c.node)
			v = w.examine(c.node, favourite)
		}
		switch {
		case v == loses:
			return option.move
		case v == open && f.expectLoss && option.rating > postponed && w.job.busy(c.node):
			// Where every move has to be refuted, threads do better to take one each.
			f.options[0].rating = postponed
			continue
		case v == open:
			c.rated = rated{option.move, w.secondRating(f.node, option, c.node)}
			f.shortlist = f.shortlist[:len(f.shortlist)+1]
		}
		f.options = f.options[1:]
	}
	return noMove
}

// secondRating rates a move once its child has been examined. The first rating still counts, since it is much the same
// in like positions, and a winner who keeps to the same moves comes more often to nodes that he has proven.
//
// In a node that is dearer than any that the fit could search, a move that fails costs far more than a slow one,
// and the network knows the odds better than the work. There the surer move is favoured, except in the fit itself.
func (w *worker) secondRating(n *node, option rated, child *node) float32 {
	const glanceShare, beyondFit, oddsShare, sure = 0.6, 9.5, 0.7, 7
	rating := glanceShare*option.rating - child.price()
	if n.toWin >= beyondFit && w.searched == nil {
		rating += oddsShare * min(sure, -child.odds)
	}
	return rating
}

// choose returns the move of the shortlist that is to be searched next.
func (w *worker) choose(f *frame) *candidate {
	// For less work than this, or a move that is further behind, a look into the table would cost more than it saves.
	const leastWork, reach = 3, 2.5
	if len(f.shortlist) > 1 && f.node.toWin >= leastWork {
		top := bestOf(f.shortlist).rating
		for i := range f.shortlist {
			if c := &f.shortlist[i]; c.rating >= top-reach {
				c.rating += w.provenBonus(c.node)
			}
		}
	}
	return bestOf(f.shortlist)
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

// killers are the latest moves that won at some depth.
type killers [4]move

var noKillers = killers{noMove, noMove, noMove, noMove}

// note remembers a winning move, and returns it.
func (k *killers) note(m move) move {
	if !slices.Contains(k[:], m) {
		copy(k[1:], k[:])
		k[0] = m
	}
	return m
}

// favour raises the killers among some moves: what refutes one move often refutes the next.
func (k *killers) favour(options []rated) {
	const bonus = 0.9
	for i := range options {
		if m := options[i].move; m == k[0] || m == k[1] || m == k[2] || m == k[3] {
			options[i].rating += bonus
		}
	}
}
