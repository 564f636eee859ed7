package zen

import "slices"

const (
	// trapInterval is the nodes between two looks for a new trap. A look costs about as much as half of them.
	trapInterval = 10_000
	maxTraps     = 100
)

// trap is the reach of a layout that has groups which can never be mended.
//
//	+-- the trap's couples --+
//	|   x   a   b   c  ...   |     m     Only m could mend the flaw x, and they are no couple here.
//	+------------------------+
//
// No move leads from a layout whose couples are all in a reach to one with a couple outside it. So any layout
// that has one of those groups, and no couple beyond the trap's, is lost as well.
type trap struct {
	couples coupleSet
	stuck   flaws
}

// trapper learns traps from the layouts that a search is at, every so often. One trap may stand for millions of layouts.
type trapper struct {
	*solver
	traps []*trap
	// due is the solver's count of nodes at which to look again.
	due uint64
}

// holds reports whether l is in a known trap.
func (t *trapper) holds(l *layout) bool {
	f := t.flawsOf(l)
	return slices.ContainsFunc(t.traps, func(tr *trap) bool { return tr.stuck&f != 0 && tr.couples.allows(l) })
}

// caught reports whether a node is proven lost, by a known trap or by a new one.
func (t *trapper) caught(n node) bool {
	if t.holds(&t.at(n).layout) {
		return true
	}
	if t.nodes < t.due || len(t.traps) == maxTraps {
		return false
	}
	t.due = t.nodes + trapInterval
	widest := t.widestTrap(n)
	if widest != nil {
		t.traps = append(t.traps, widest)
	}
	return widest != nil
}

// widestTrap goes back from n, a mend at a time, for as long as the layouts are proven lost.
// It returns the trap of the earliest, or nil if n is not proven lost.
func (s *solver) widestTrap(n node) (widest *trap) {
	for n != noNode {
		l := s.at(n).layout
		f := s.flawsOf(&l)
		s.fromStart.explore(&s.catalog, &s.exchanges, []layout{l}, nil)
		stuck := s.fromStart.unmendable(&s.puzzle, f)
		if stuck == 0 {
			break
		}
		widest = &trap{s.fromStart.beside, stuck}
		for n != noNode && s.flawsOf(&s.at(n).layout) == f {
			n = s.at(n).parent
		}
	}
	return widest
}
