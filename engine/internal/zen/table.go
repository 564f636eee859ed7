package zen

import "slices"

// node numbers the layouts of a table from 1, in the order that they came.
type node uint32

const noNode node = 0

type entry struct {
	layout layout
	parent node
}

// table is a set of whole layouts, each with the one that it was reached from.
type table struct {
	entries []entry
	slots   []node
}

func (t *table) reset() {
	t.entries, t.slots = append(t.entries[:0], entry{}), make([]node, 1024)
}

func (t *table) len() int { return len(t.entries) - 1 }

func (t *table) at(n node) *entry { return &t.entries[n] }

func (t *table) slot(l *layout) *node {
	mask := uint64(len(t.slots) - 1)
	for i := l.hash() >> 32; ; i++ {
		if s := &t.slots[i&mask]; *s == noNode || t.entries[*s].layout == *l {
			return s
		}
	}
}

func (t *table) find(l *layout) node { return *t.slot(l) }

func (t *table) add(l *layout, parent node) (n node, fresh bool) {
	if 2*len(t.entries) > len(t.slots) {
		t.slots = make([]node, 2*len(t.slots))
		for n := 1; n < len(t.entries); n++ {
			*t.slot(&t.entries[n].layout) = node(n)
		}
	}
	s := t.slot(l)
	if *s != noNode {
		return *s, false
	}
	*s = node(len(t.entries))
	t.entries = append(t.entries, entry{*l, parent})
	return *s, true
}

// path lists the layouts from a root to n.
func (t *table) path(n node) []layout {
	var path []layout
	for ; n != noNode; n = t.at(n).parent {
		path = append(path, t.at(n).layout)
	}
	slices.Reverse(path)
	return path
}
