package zen

import (
	"slices"

	"boneyard/engine/internal/bit"
)

// node numbers the layouts of a table from 1, in the order that they came.
type node uint32

const noNode node = 0

// entry is a layout, and how a search came to it.
type entry struct {
	layout layout
	parent node
	// next links the entries of a queue.
	next node
	// idle is the places among which the exact search skips the moves.
	idle places
	// depth is the number of moves from a root, up to maxDepth. No shortest line comes near that.
	depth uint8
	// backward is set where the parents lead to a goal, and not to the start.
	backward bool
}

const (
	maxDepth = 255
	// bytesPerEntry covers an entry and its share of the slots, of which at least three in eight are in use.
	bytesPerEntry = 24 + 11
	// A slot has a node in its low bits, then whether its entry is backward, and then a tag: some bits of the hash,
	// which spare most comparisons.
	nodeBits    = 24
	nodeMask    = 1<<nodeBits - 1
	backwardBit = 1 << nodeBits
	tagMask     = 1<<32 - 2*backwardBit
	maxEntries  = nodeMask
	pageSize    = 1 << 12
	// headroom is the most entries that a search may add between two calls of grow.
	headroom = 1 << 10
)

// table is a set of layouts. It compares them whole, so no two are ever taken for each other.
// Its memory comes in pages that are kept for good, so it grows with no garbage and no long pause.
type table struct {
	entries []*[pageSize]entry
	slots   []*[pageSize]uint32
	// pages is the number of pages of slots in use, a power of two. The first cleared of them are ready.
	pages, cleared int
	// last is the newest node, and indexed the newest that the slots know of.
	last, indexed node
}

// reset empties the table.
func (t *table) reset() {
	t.last, t.indexed, t.pages, t.cleared = noNode, noNode, 1, 0
	t.grow()
}

// grow does a little of the work of enlarging the slots, if there is any, so that a search can stop in between.
// The table may be used only once it has returned false.
func (t *table) grow() (busy bool) {
	switch {
	case t.cleared < t.pages:
		if t.cleared == len(t.slots) {
			t.slots = append(t.slots, new([pageSize]uint32))
		}
		clear(t.slots[t.cleared][:])
		t.cleared++
	case t.indexed < t.last:
		for end := min(t.indexed+256, t.last); t.indexed < end; {
			t.indexed++
			_, free := t.find(&t.at(t.indexed).layout)
			free.fill(t.indexed, t.at(t.indexed).backward)
		}
	case int(t.last)+headroom > t.pages*pageSize/4*3:
		t.indexed, t.pages, t.cleared = noNode, 2*t.pages, 0
	default:
		return false
	}
	return true
}

// makeRoom does all of grow's work at once, which is quick only in a small table.
func (t *table) makeRoom() {
	for busy := true; busy; {
		busy = t.grow()
	}
}

func (t *table) at(n node) *entry { return &t.entries[n/pageSize][n%pageSize] }

// vacancy is where a layout would go. It holds good until the table next changes.
type vacancy struct {
	slot *uint32
	tag  uint32
}

func (v vacancy) fill(n node, backward bool) {
	*v.slot = v.tag | uint32(bit.Of(backward))*backwardBit | uint32(n)
}

// slot wraps round at the end of the slots.
func (t *table) slot(i uint64) *uint32 { return &t.slots[i/pageSize&uint64(t.pages-1)][i%pageSize] }

// find returns the node of l, or else noNode and the place for it.
func (t *table) find(l *layout) (node, vacancy) { return t.findHashed(l, l.hash()) }

func (t *table) findHashed(l *layout, hash uint64) (node, vacancy) {
	tag := uint32(hash) & tagMask
	for i := hash >> 32; ; i++ {
		switch slot := t.slot(i); {
		case *slot == 0:
			return noNode, vacancy{slot, tag}
		case *slot&tagMask == tag && t.at(node(*slot&nodeMask)).layout == *l:
			return node(*slot & nodeMask), vacancy{}
		}
	}
}

// mayHave is false only if no layout with that hash was entered in that direction.
func (t *table) mayHave(hash uint64, backward bool) bool {
	want := uint32(hash)&tagMask | uint32(bit.Of(backward))*backwardBit
	for i := hash >> 32; ; i++ {
		switch slot := *t.slot(i); {
		case slot == 0:
			return false
		case slot&^nodeMask == want:
			return true
		}
	}
}

// put stores a layout that find did not find.
func (t *table) put(v vacancy, e entry) node {
	t.last++
	if int(t.last/pageSize) == len(t.entries) {
		t.entries = append(t.entries, new([pageSize]entry))
	}
	*t.at(t.last), t.indexed = e, t.last
	v.fill(t.last, e.backward)
	return t.last
}

// add stores a layout unless the table has it.
func (t *table) add(l *layout, parent node) {
	if n, free := t.find(l); n == noNode {
		t.put(free, entry{layout: *l, parent: parent})
	}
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
