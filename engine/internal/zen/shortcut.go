package zen

import "slices"

// neighbourhood is the number of layouts near a line among which shortcut looks.
const neighbourhood = 600

// shortcut gathers the layouts near the best line, takes the shortest line through those, and repeats while that helps.
// A line that was found quickly has moves that later ones undo, and this is far cheaper than a new search.
func shortcut(s *solver) func() bool {
	if s.line == nil {
		return nil
	}
	var gathered node
	return func() bool {
		switch {
		case s.last == noNode:
			for i := range s.line {
				s.add(&s.line[i], noNode)
			}
		case s.last < neighbourhood && gathered < s.last:
			gathered++
			children := s.expand(&s.exchanges, &s.at(gathered).layout, 0)
			for i := range children {
				s.add(&children[i], noNode)
			}
		default:
			line := s.shortestInTable()
			if len(line) == len(s.line) {
				return false
			}
			s.line, gathered = line, noNode
			s.reset()
		}
		return true
	}
}

// shortestInTable searches breadth first from the table's first layout to a goal, which must be within its reach.
// The entries must have no parents yet.
func (s *solver) shortestInTable() []layout {
	const start node = 1
	for open := []node{start}; ; open = open[1:] {
		l := &s.at(open[0]).layout
		if s.flawsOf(l) == 0 {
			if _, found := slices.BinarySearchFunc(s.goals, *l, compareLayouts); found {
				return s.path(open[0])
			}
		}
		children := s.expand(&s.exchanges, l, 0)
		for i := range children {
			if n, _ := s.find(&children[i]); n > start && s.at(n).parent == noNode {
				s.at(n).parent, open = open[0], append(open, n)
			}
		}
	}
}
