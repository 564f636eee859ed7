package domineering

import (
	"math"
	"sync"
	"unsafe"

	"boneyard/engine/internal/domineering/cgt"
)

const (
	shardBits = 8
	// ways is the number of places where a proof may be kept.
	ways = 4
)

// table holds the proofs that all threads share. It starts empty and grows a shard at a time up to its limit.
// From then on a new proof replaces a cheap one.
type table struct {
	shards     [1 << shardBits]shard
	maxBuckets int // of a shard
}

type shard struct {
	sync.Mutex
	buckets []bucket
	used    int
}

type bucket [ways]proof

const bucketBytes = int(unsafe.Sizeof(bucket{}))

// proof is what is known of a board with any number of spare moves added. More of them never hurt the mover:
//
//	   loses           unknown           wins
//	-----------|--------------------|----------->  spare moves
//	      bounds.Loses         bounds.Wins
type proof struct {
	// key is the cells themselves, so one position is never taken for another.
	key    cells
	bounds cgt.Bounds
	// work is the nodes that it took. It is zero in an empty slot.
	work uint32
	turn uint8
}

func (p *proof) class() class { return class{p.key, p.turn} }

func (c class) hash() uint64 { return c.key().Hash() }

func newTable(bytes int) *table {
	return &table{maxBuckets: max(1, bytes>>shardBits/bucketBytes)}
}

func (t *table) lock(key class) *shard {
	s := &t.shards[key.hash()>>(64-shardBits)]
	s.Lock()
	return s
}

func (s *shard) bucket(key class) *bucket {
	return &s.buckets[uint64(uint32(key.hash()>>(32-shardBits)))*uint64(len(s.buckets))>>32]
}

// get says whether the mover wins with that many spare moves, if that is known.
func (t *table) get(key class, spare cgt.Number) (wins, known bool) {
	s := t.lock(key)
	defer s.Unlock()
	if s.used == 0 {
		return false, false
	}
	b := s.bucket(key)
	for i := range b {
		if b[i].class() == key && b[i].work > 0 {
			return b[i].bounds.Decide(spare)
		}
	}
	return false, false
}

// put records a proof, and the nodes that it took.
func (t *table) put(key class, spare cgt.Number, wins bool, work uint64) {
	s := t.lock(key)
	defer s.Unlock()
	if old := s.buckets; 2*s.used >= ways*len(old) && len(old) < t.maxBuckets {
		s.buckets, s.used = make([]bucket, min(max(1, 2*len(old)), t.maxBuckets)), 0
		for i := range old {
			for _, p := range old[i] {
				if p.work > 0 {
					*s.slot(p.class()) = p
				}
			}
		}
	}
	p := s.slot(key)
	p.bounds = p.bounds.With(spare, wins)
	p.work = uint32(min(uint64(p.work)+work+1, math.MaxUint32))
}

// slot finds the proof of a key, or makes room for it.
func (s *shard) slot(key class) *proof {
	b := s.bucket(key)
	cheapest := &b[0]
	for i := range b {
		if b[i].class() == key && b[i].work > 0 {
			return &b[i]
		}
		if b[i].work < cheapest.work {
			cheapest = &b[i]
		}
	}
	if cheapest.work == 0 {
		s.used++
	}
	*cheapest = proof{key: key.cells, turn: key.turn, bounds: cgt.Open}
	return cheapest
}
