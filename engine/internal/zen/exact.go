package zen

import "boneyard/engine/internal/bit"

// half is one half of the exact search. The halves share the solver's table.
type half struct {
	*solver
	moves    *exchanges
	backward bool
	weights  weights
	tally    *tally
	// base is the weight of the lightest root. A layout's waste is its depth in strides, plus its weight, less base.
	base int32
	// radius is the waste below which the half has every layout, once its round is over.
	radius int32
	// size is the layouts that its last round has scanned, and open is set if that round saw more beyond the radius.
	// A half that is not open has seen all that its end connects to.
	size int
	open bool
	// buffer is that of scan.
	buffer []move
}

// exact finds a shortest line. It searches from both ends, in order of waste, as aStar does from one.
//
//	start |-- waste below a -->|-- one move --|<-- waste below b --| goals
//
// A line of n moves wastes n strides, less the weight that lies between the start and the heaviest goal. Each round
// adds a stride to the radius of the smaller half, and looks up in the other half every move that leaves it. That finds
// every line that wastes less than a+b. So each round settles one more length, and the first that has a line is the least.
//
// All ways to a layout differ in waste by whole strides. So the first way that a half finds is a shortest one,
// in whatever order a round goes, and there is no need for a queue.
func exact(s *solver) func() bool {
	if s.barred != nil {
		return nil // idleAfter holds only if moves may be played in any order
	}
	s.tallies = [2]tally{}
	ahead := s.newHalf(&s.exchanges, s.weights, []layout{s.start}, false)
	behind := s.newHalf(&s.undo, s.weights.negated(), s.goals, true)
	between := ahead.base + behind.base
	// length is the number of moves that the round under way settles. There is no shorter line.
	length := int((between + stride - 1) >> strideBits)
	// The first radius just takes in that length's waste.
	ahead.radius = int32(length)*stride - between + 1
	h, scanned := ahead, noNode
	return func() bool {
		s.least = max(s.least, length)
		switch {
		case !s.improves(s.least), scanned == s.last && !h.open:
			s.exhausted()
			return false
		case scanned < s.last:
			scanned++
			h.scan(scanned, length == s.least) // an earlier attempt may have ruled this length out
		default:
			h = ahead
			if behind.size < ahead.size {
				h = behind
			}
			h.radius, h.size, h.open = h.radius+stride, 0, false
			length, scanned = length+1, noNode
		}
		return true
	}
}

// newHalf enters all the roots, whatever their waste, so that the other half can meet them.
func (s *solver) newHalf(moves *exchanges, w weights, roots []layout, backward bool) *half {
	h := &half{solver: s, moves: moves, backward: backward, weights: w, tally: &s.tallies[bit.Of(backward)], base: w.of(&roots[0])}
	for i := range roots {
		s.makeRoom()
		_, free := s.find(&roots[i])
		s.put(free, entry{layout: roots[i], backward: backward})
		h.base = min(h.base, w.of(&roots[i]))
	}
	return h
}

// scan makes the moves from a node of this half that lead past its last radius, and enters what lies within the new one.
// If the halves may meet in this round, it also looks up what lies beyond.
func (h *half) scan(n node, mayMeet bool) {
	e := h.at(n)
	if e.backward != h.backward {
		return
	}
	l := &e.layout
	wasted := int32(e.depth)*stride + h.weights.of(l) - h.base
	if wasted >= h.radius {
		h.open = true
		return
	}
	h.size++
	h.tally.count(l)
	hash := l.hash()
	h.buffer = h.moves.movesOf(h.buffer[:0], l, e.idle)
	for _, m := range h.buffer {
		before := couple{l[m.i], l[m.j]}
		waste := wasted + h.weights.waste(before, m.after)
		beyond := waste >= h.radius
		h.open = h.open || beyond
		if waste < h.radius-stride || beyond && !mayMeet {
			continue
		}
		h.nodes++
		childHash := hash - before.hash() + m.after.hash()
		if beyond && !h.mayHave(childHash, !h.backward) {
			continue
		}
		var child layout
		l.replace(&child, m)
		switch known, free := h.findHashed(&child, childHash); {
		case known != noNode:
			h.meet(n, known)
		case !beyond && h.toGoal.beside.allowsMove(l, m):
			h.put(free, entry{layout: child, parent: n, depth: e.depth + 1, backward: h.backward, idle: idleAfter(&child, before, m.after)})
		}
	}
}

// idleAfter returns the places in l among which no move need follow the exchange that made l.
//
// Two moves that share no group can be played in either order, and one order is enough: that in which the higher group
// is given up last. Of all the moves that end a shortest way to some layout, take one that gives up the highest group.
// It is never skipped. If it were, the move before it could have come after it, and that one gives up a higher group.
func idleAfter(l *layout, before, after couple) (idle places) {
	for i, g := range l {
		idle |= places(bit.Of(g < before.high)&bit.Of(g != after.low)&bit.Of(g != after.high)) << i
	}
	return idle
}
