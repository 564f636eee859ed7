// Package memo has the 128-bit keys of the Domineering solver, and a map for them.
//
// # Glossary
//
//   - fingerprint: a hash so long that two things are not expected ever to share one.
//   - shard: one of the small tables that make up a Map. The top bits of a key's hash pick it.
//   - slot: the room for one key and its value. A key whose slot is in use takes the next free one.
package memo

import (
	"math/bits"
	"unsafe"
)

// Key is either an exact description of something, or a fingerprint that is too long to collide.
type Key struct{ Lo, Hi uint64 }

// Plus combines fingerprints in a way that ignores their order.
func (k Key) Plus(l Key) Key { return Key{k.Lo + l.Lo, k.Hi + l.Hi} }

// Hash spreads a key over 64 bits.
func (k Key) Hash() uint64 {
	hi, lo := bits.Mul64(k.Lo^0x9e3779b97f4a7c15, k.Hi^0xd1b54a32d192ed03)
	return (hi ^ lo) * 0xff51afd7ed558ccd
}

// Mix is the fingerprint of k followed by n. For each n it is a bijection, so it loses none of k's bits.
func (k Key) Mix(n uint64) Key {
	lo := scramble(k.Lo + n + 0x9e3779b97f4a7c15)
	hi := scramble(k.Hi + lo)
	return Key{scramble(lo + hi), hi}
}

func scramble(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// Word is a key that is an exact description.
type Word uint64

// Hash spreads a word over 64 bits.
func (w Word) Hash() uint64 {
	hi, lo := bits.Mul64(uint64(w), 0x9e3779b97f4a7c15)
	return (hi ^ lo) * 0xff51afd7ed558ccd
}

// Hashed is the keys of a Map.
type Hashed interface {
	Key | Word
	Hash() uint64
}

const shardBits = 5

// Map is a hash table with open addressing that knows its size.
// It grows a shard at a time, so that it never stalls for long. The zero Map is empty; the zero key is reserved.
type Map[K Hashed, V any] struct {
	shards [1 << shardBits]shard[K, V]
	slots  int
	blocks Blocks[slot[K, V]]
}

type shard[K Hashed, V any] struct {
	slots []slot[K, V]
	used  int
}

type slot[K Hashed, V any] struct {
	key   K
	value V
}

// Get returns the value of a key, or nil. The pointer is good until the next Put.
func (m *Map[K, V]) Get(k K) *V {
	var none K
	h := k.Hash()
	slots := m.shards[h>>(64-shardBits)].slots
	if len(slots) == 0 {
		return nil
	}
	for i := h >> 32; ; i++ {
		switch s := &slots[i&uint64(len(slots)-1)]; s.key {
		case k:
			return &s.value
		case none:
			return nil
		}
	}
}

// Expect starts to fetch the slot of a key from memory, so that a Get soon after waits less.
func (m *Map[K, V]) Expect(k K) {
	h := k.Hash()
	if slots := m.shards[h>>(64-shardBits)].slots; len(slots) > 0 {
		Prefetch(unsafe.Pointer(&slots[h>>32&uint64(len(slots)-1)]))
	}
}

// Put sets the value of a key.
func (m *Map[K, V]) Put(k K, v V) {
	s := &m.shards[k.Hash()>>(64-shardBits)]
	if 8*s.used >= 5*len(s.slots) {
		var none K
		old := s.slots
		*s = shard[K, V]{slots: m.blocks.Take(max(8, 2*len(old)), len(m.shards))}
		m.slots += len(s.slots) - len(old)
		for i := range old {
			if old[i].key != none {
				s.put(old[i].key, old[i].value)
			}
		}
	}
	s.put(k, v)
}

func (s *shard[K, V]) put(k K, v V) {
	var none K
	for i := k.Hash() >> 32; ; i++ {
		switch at := &s.slots[i&uint64(len(s.slots)-1)]; at.key {
		case none:
			s.used++
			fallthrough
		case k:
			*at = slot[K, V]{k, v}
			return
		}
	}
}

// Bytes is the memory that the map takes.
func (m *Map[K, V]) Bytes() int {
	return (m.slots + len(m.blocks.free)) * int(unsafe.Sizeof(slot[K, V]{}))
}
