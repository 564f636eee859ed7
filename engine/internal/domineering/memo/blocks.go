package memo

import "unsafe"

// Blocks allocates the shards of a table that is read at random. Large ones are cut from blocks for which it asks
// the system for huge pages. Without those, most reads would also miss in the processor's table of pages.
// The zero Blocks is ready for use.
type Blocks[T any] struct{ free []T }

const (
	hugePage = 2 << 20
	// A larger block could take too long to clear for a search that must stop.
	maxBlock = 8 * hugePage
)

// Take returns n zero items, for one of so many shards that will soon all be as large.
func (b *Blocks[T]) Take(n, shards int) []T {
	size := int(unsafe.Sizeof(b.free[0]))
	if n*size*shards < 2*hugePage {
		return make([]T, n)
	}
	if len(b.free) < n {
		b.free = make([]T, n*max(1, min(shards, maxBlock/(n*size))))
		adviseHuge(unsafe.Slice((*byte)(unsafe.Pointer(&b.free[0])), len(b.free)*size))
	}
	taken := b.free[:n:n]
	b.free = b.free[n:]
	return taken
}
