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
	known, free := f.find(l)
	if known != noNode {
		f.meet(parent, known)
		return
	}
	rank, ok := f.rank(l, depth)
	if ok {
		f.open.push(f.put(free, entry{layout: *l, parent: parent, depth: uint8(min(depth, maxDepth)), backward: f.backward}), rank)
	}
}

// meet takes two nodes that are a move apart. If they come from opposite ends, it keeps the line through them,
// unless a line as short is known.
func (s *solver) meet(a, b node) {
	if s.at(a).backward == s.at(b).backward || !s.improves(int(s.at(a).depth)+1+int(s.at(b).depth)) {
		return
	}
	if s.at(a).backward {
		a, b = b, a
	}
	tail := s.path(b)
	slices.Reverse(tail)
	s.line = slices.Concat(s.path(a), tail)
}
