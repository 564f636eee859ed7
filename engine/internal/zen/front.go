package zen

import "slices"

// front is one half of a search from both ends. The halves share the solver's table.
type front struct {
	*solver
	open     queue
	moves    *exchanges
	backward bool
	// roots is the layouts that are still to be entered before the search begins.
	roots []layout
	// rank orders the layouts, or refuses one that is on no way from the start to a goal.
	rank func(l *layout, depth int) (int, bool)
}

func (s *solver) fronts() (ahead, behind *front) {
	return &front{solver: s, open: queue{table: &s.table}, moves: &s.exchanges, roots: []layout{s.start}},
		&front{solver: s, open: queue{table: &s.table}, moves: &s.undo, roots: s.goals, backward: true}
}

// enterRoots enters some of the roots, and reports whether there were any.
func (f *front) enterRoots() bool {
	n := min(len(f.roots), headroom)
	for i := range n {
		f.enter(&f.roots[i], noNode, 0)
	}
	f.roots, f.nodes = f.roots[n:], f.nodes+uint64(n)
	return n > 0
}

// advance expands the front's best layout.
func (f *front) advance() {
	n := f.open.pop()
	children := f.expand(f.moves, &f.at(n).layout, 0)
	for i := range children {
		f.enter(&children[i], n, int(f.at(n).depth)+1)
	}
}

func (f *front) enter(l *layout, parent node, depth int) {
	switch known, free := f.find(l); {
	case known == noNode:
		rank, ok := f.rank(l, depth)
		if ok {
			f.open.push(f.put(free, entry{layout: *l, parent: parent, depth: uint16(depth), backward: f.backward}), rank)
		}
	case f.at(known).backward != f.backward && f.improves(depth+int(f.at(known).depth)):
		head, tail := f.path(parent), f.path(known)
		if f.backward {
			head, tail = tail, head
		}
		slices.Reverse(tail)
		f.line = slices.Concat(head, tail)
	}
}
