package cgt

import (
	"unsafe"

	"boneyard/engine/internal/domineering/memo"
)

// Store makes values, and remembers what it has worked out about them. The zero Store is ready for use.
// Values may outlive it, and be played with any other.
type Store struct {
	// Nodes counts the games and sums whose moves were looked at.
	Nodes uint64

	made     memo.Map[memo.Key, Value] // by the fingerprint of the options
	sums     memo.Map[memo.Key, Value] // by the fingerprints of two forms
	outcomes memo.Map[memo.Key, Bounds]

	forms   arena[Form]
	options arena[Value]
	bends   arena[Number]
	byID    []*Form
}

// Bytes is the memory that the store takes.
func (s *Store) Bytes() int {
	maps := s.made.Bytes() + s.sums.Bytes() + s.outcomes.Bytes()
	return maps + s.forms.bytes + s.options.bytes + s.bends.bytes + 8*cap(s.byID)
}

// Packed is a Value in half the room and with no pointer, for tables that the garbage collector need not scan.
type Packed struct {
	mean Number
	id   uint32
}

// Pack packs a value. Only the Store that made it can unpack it.
func (v Value) Pack() Packed { return Packed{v.Mean, v.Form.id} }

// Unpack is the inverse of Pack.
func (s *Store) Unpack(p Packed) Value {
	if p.id == 0 {
		return Of(p.mean)
	}
	return Value{p.mean, s.byID[p.id-1]}
}

// arena hands out small slices from large blocks.
type arena[T any] struct {
	free  []T
	bytes int
}

func (a *arena[T]) take(n int) []T {
	if len(a.free) < n {
		a.free = make([]T, max(n, 128))
		a.bytes += len(a.free) * int(unsafe.Sizeof(a.free[0]))
	}
	taken := a.free[:n:n]
	a.free = a.free[n:]
	return taken
}

func (a *arena[T]) copy(from []T) []T {
	to := a.take(len(from))
	copy(to, from)
	return to
}
