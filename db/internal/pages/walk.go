package pages

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"

	bolt "go.etcd.io/bbolt"
)

const (
	elementLen = 16
	// A bucket's value is the number of its root page and a sequence. If that number is 0, the bucket's one leaf follows.
	bucketLen  = 16
	bucketFlag = 1
	// longList as the count of a freelist means that its first number is the real count.
	longList = 0xFFFF
	maxDepth = 64
)

// Verify checks that a file is a tree of buckets of plain values: that its keys are in order, that every element lies
// within its page, and that each page is used once or is free. Time and memory are bounded by the size of the file.
func Verify(ctx context.Context, file io.ReaderAt, size int64) error {
	h, headerErr := newestHeader(file)
	if h == (header{}) {
		return headerErr
	}
	if whole := uint64(size) / uint64(h.PageSize); h.Pages > whole || h.Pages < 2 {
		return fmt.Errorf("it is cut short at %d of %d pages", whole, h.Pages)
	}
	w := walk{ctx: ctx, file: file, pageSize: uint64(h.PageSize), claimed: make([]bool, h.Pages)}
	w.claimed[0], w.claimed[1] = true, true
	if h.Freelist != noFreelist {
		if err := w.freelist(h.Freelist); err != nil {
			return err
		}
	}
	if err := w.tree(h.Root, place{ofBuckets: true}); err != nil {
		return err
	}
	if lost := slices.Index(w.claimed, false); lost >= 0 && h.Freelist != noFreelist {
		return fmt.Errorf("page %d is neither in use nor free", lost)
	}
	return headerErr
}

type walk struct {
	ctx      context.Context
	file     io.ReaderAt
	pageSize uint64
	claimed  []bool
}

// place is what a node's position in the tree demands of it.
type place struct {
	// Its keys are at least from, and less than below unless that is nil.
	from, below []byte
	depth       int
	// ofBuckets is set in the top tree, whose values are the buckets.
	ofBuckets bool
}

// node is a page with its further pages, or the leaf inside a small bucket's value.
type node struct {
	*io.SectionReader
	page  uint64
	kind  uint16
	count uint64
}

// element is a key with its child, in a branch, or with its flags and value, in a leaf.
type element struct {
	key   []byte
	child uint64
	flags uint32
	value *io.SectionReader
}

func corrupt(page uint64) error { return fmt.Errorf("page %d is corrupt", page) }

// read returns bytes of the node, if it has that many.
func (n node) read(offset, length uint64) ([]byte, error) {
	if offset+length > uint64(n.Size()) {
		return nil, corrupt(n.page)
	}
	data := make([]byte, length)
	if _, err := n.ReadAt(data, int64(offset)); err != nil && length > 0 {
		return nil, fmt.Errorf("page %d can't be read: %w", n.page, err)
	}
	return data, nil
}

func (w walk) claim(page uint64) error {
	switch {
	case page >= uint64(len(w.claimed)):
		return fmt.Errorf("it refers to page %d, and has only %d", page, len(w.claimed))
	case w.claimed[page]:
		return fmt.Errorf("page %d is used twice", page)
	}
	w.claimed[page] = true
	return w.ctx.Err()
}

// open claims a page and its further pages.
func (w walk) open(page uint64) (node, error) {
	if err := w.claim(page); err != nil {
		return node{}, err
	}
	span := func(pages uint64) *io.SectionReader {
		return io.NewSectionReader(w.file, int64(page*w.pageSize), int64(pages*w.pageSize))
	}
	prefix, err := node{SectionReader: span(1), page: page}.read(0, prefixLen)
	if err != nil {
		return node{}, err
	}
	if order.Uint64(prefix) != page {
		return node{}, corrupt(page)
	}
	further := uint64(order.Uint32(prefix[12:]))
	for i := range further {
		if err := w.claim(page + 1 + i); err != nil {
			return node{}, err
		}
	}
	return node{span(1 + further), page, order.Uint16(prefix[8:]), uint64(order.Uint16(prefix[10:]))}, nil
}

func (w walk) freelist(page uint64) error {
	n, err := w.open(page)
	if err != nil {
		return err
	}
	start := uint64(prefixLen)
	if n.count == longList {
		count, err := n.read(start, 8)
		if err != nil {
			return err
		}
		start, n.count = start+8, order.Uint64(count)
	}
	if n.kind != freelistKind || n.count > uint64(len(w.claimed)) {
		return corrupt(page)
	}
	list, err := n.read(start, 8*n.count)
	if err != nil {
		return err
	}
	for free := range slices.Chunk(list, 8) {
		if err := w.claim(order.Uint64(free)); err != nil {
			return err
		}
	}
	return nil
}

func (w walk) tree(page uint64, at place) error {
	n, err := w.open(page)
	if err != nil {
		return err
	}
	return w.node(n, at)
}

func (w walk) node(n node, at place) error {
	if at.depth > maxDepth || n.kind != leafKind && (n.kind != branchKind || n.count == 0) {
		return corrupt(n.page)
	}
	elements, err := n.elements()
	if err != nil {
		return err
	}
	for i, e := range elements {
		below := at.below
		if i+1 < len(elements) {
			below = elements[i+1].key
		}
		switch {
		case bytes.Compare(e.key, at.from) < 0 || below != nil && bytes.Compare(e.key, below) >= 0:
			err = fmt.Errorf("the keys of page %d are out of order", n.page)
		case n.kind == branchKind:
			err = w.tree(e.child, place{e.key, below, at.depth + 1, at.ofBuckets})
		case at.ofBuckets && e.flags == bucketFlag:
			err = w.bucket(node{SectionReader: e.value, page: n.page})
		case at.ofBuckets || e.flags != 0:
			err = corrupt(n.page)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w walk) bucket(value node) error {
	start, err := value.read(0, bucketLen)
	if err != nil {
		return err
	}
	if root := order.Uint64(start); root != 0 {
		return w.tree(root, place{})
	}
	prefix, err := value.read(bucketLen, prefixLen)
	if err != nil {
		return err
	}
	if order.Uint64(prefix) != 0 || order.Uint16(prefix[8:]) != leafKind {
		return corrupt(value.page)
	}
	leaf := io.NewSectionReader(value, bucketLen, value.Size()-bucketLen)
	return w.node(node{leaf, value.page, leafKind, uint64(order.Uint16(prefix[10:]))}, place{})
}

// elements reads the keys of a branch or a leaf. bbolt writes keys and values one after another, straight after the table
// of elements. So any gap shows a wrong count or length, which would otherwise lose rows without a trace.
func (n node) elements() ([]element, error) {
	if n.count == 0 {
		return nil, n.checkEmpty()
	}
	table, err := n.read(prefixLen, n.count*elementLen)
	if err != nil {
		return nil, err
	}
	elements := make([]element, n.count)
	next := prefixLen + n.count*elementLen
	for i := range n.count {
		raw, e := table[i*elementLen:], &elements[i]
		var valueLen uint64
		if n.kind == branchKind {
			e.child = order.Uint64(raw[8:])
		} else {
			e.flags, valueLen, raw = order.Uint32(raw), uint64(order.Uint32(raw[12:])), raw[4:]
		}
		offset, keyLen := prefixLen+i*elementLen+uint64(order.Uint32(raw)), uint64(order.Uint32(raw[4:]))
		if offset != next || keyLen == 0 || keyLen > bolt.MaxKeySize || offset+keyLen+valueLen > uint64(n.Size()) {
			return nil, corrupt(n.page)
		}
		e.key, err = n.read(offset, keyLen)
		if err != nil {
			return nil, err
		}
		e.value = io.NewSectionReader(n, int64(offset+keyLen), int64(valueLen))
		next += keyLen + valueLen
	}
	return elements, nil
}

// checkEmpty tells an empty leaf from one that has lost its count, and still has its first element.
func (n node) checkEmpty() error {
	first, err := n.read(prefixLen, min(elementLen, uint64(n.Size())-prefixLen))
	if err == nil && len(bytes.Trim(first, "\x00")) > 0 {
		return corrupt(n.page)
	}
	return err
}
