package guan

import (
	"hash/maphash"
	"math/bits"
)

// nodeID numbers the nodes of a search from 1. The zero value is no node.
type nodeID int32

// step is a move from a node.
type step struct {
	from nodeID
	move move
}

type node struct {
	layout layout
	step   step
	// next is the following node with the same hash.
	next nodeID
}

// pageSize is the number of nodes or steps that are allocated at a time. Nothing large is ever copied, so no move of
// the search takes long.
const pageSize = 1 << 12

// table is the set of the layouts that a search has entered. It compares whole layouts, so it never errs.
type table struct {
	seed  maphash.Seed
	heads []nodeID
	pages []*[pageSize]node
	last  nodeID
}

// reset empties the table, and sizes it for about that many nodes.
func (t *table) reset(nodes int) {
	size := 1 << bits.Len(uint(nodes/4))
	if size > cap(t.heads) {
		t.seed, t.heads = maphash.MakeSeed(), make([]nodeID, size)
	} else {
		t.heads = t.heads[:size]
		clear(t.heads)
	}
	t.last = 0
}

func (t *table) at(id nodeID) *node { return &t.pages[id/pageSize][id%pageSize] }

// add enters a layout, and returns its node. It returns no node if the layout was entered before.
func (t *table) add(l *layout, by step) nodeID {
	head := &t.heads[maphash.Comparable(t.seed, *l)&uint64(len(t.heads)-1)]
	for id := *head; id != 0; id = t.at(id).next {
		if t.at(id).layout == *l {
			return 0
		}
	}
	t.last++
	if int(t.last/pageSize) == len(t.pages) {
		t.pages = append(t.pages, new([pageSize]node))
	}
	*t.at(t.last) = node{*l, by, *head}
	*head = t.last
	return t.last
}
