package zen

import "slices"

// node numbers the layouts of a table from 1, in the order that they came.
type node uint32

const noNode node = 0

// entry is a layout, and how a search came to it.
type entry struct {
	layout layout
	parent node
	// next links the entries of a queue.
	next  node
	depth uint16
	// backward is set where the parents lead to a goal, and not to the start.
	backward bool
}

const (
	// bytesPerEntry covers an entry, its share of the slots, and the slots that were outgrown.
	bytesPerEntry = 24 + 2*11
	// A slot has a node in its low bits, and above it some bits of the hash that spare most comparisons.
	nodeBits = 24
	nodeMask = 1<<nodeBits - 1
	// maxEntries keeps the largest allocation short enough to be cancelled on time.
	maxEntries = 12_000_000
	chunkSize  = 1 << 12
	firstSlots = 1 << 12
	// headroom is the most entries that a search may add between two calls of catchUp.
	headroom = 1 << 10
)

// table is a set of layouts. It compares them whole, so no two are ever taken for each other.
type table struct {
	chunks []*[chunkSize]entry
	slots  []uint32
	// last is the newest node, and indexed the newest that the slots know of.
	last, indexed node
}

// reset empties the table, and keeps its memory.
func (t *table) reset() {
	t.last = noNode
	t.resize(firstSlots)
}

func (t *table) resize(slots int) {
	if t.indexed = noNode; slots > cap(t.slots) {
		t.slots = make([]uint32, slots)
		return
	}
	t.slots = t.slots[:slots]
	clear(t.slots)
}

// catchUp grows the slots a little at a time, so that a search can stop in between.
// The table may be used only once it has returned false.
func (t *table) catchUp() (busy bool) {
	if int(t.last)+headroom > len(t.slots)/4*3 {
		t.resize(2 * len(t.slots))
	}
	if t.indexed == t.last {
		return false
	}
	for end := min(t.indexed+headroom, t.last); t.indexed < end; {
		t.indexed++
		_, free := t.find(&t.at(t.indexed).layout)
		*free.slot = free.tag | uint32(t.indexed)
	}
	return true
}

func (t *table) at(n node) *entry { return &t.chunks[n/chunkSize][n%chunkSize] }

// vacancy is where a layout would go. It holds good until the table next changes.
type vacancy struct {
	slot *uint32
	tag  uint32
}

// find returns the node of l, or else noNode and the place for it.
func (t *table) find(l *layout) (node, vacancy) {
	hash := l.hash()
	tag, mask := uint32(hash)&^nodeMask, uint64(len(t.slots)-1)
	for i := hash >> 32; ; i++ {
		switch slot := &t.slots[i&mask]; {
		case *slot == 0:
			return noNode, vacancy{slot, tag}
		case *slot&^nodeMask == tag && t.at(node(*slot&nodeMask)).layout == *l:
			return node(*slot & nodeMask), vacancy{}
		}
	}
}

// put stores a layout that find did not find.
func (t *table) put(v vacancy, e entry) node {
	t.last++
	if int(t.last/chunkSize) == len(t.chunks) {
		t.chunks = append(t.chunks, new([chunkSize]entry))
	}
	*t.at(t.last), *v.slot, t.indexed = e, v.tag|uint32(t.last), t.last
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
