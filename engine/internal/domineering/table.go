package domineering

import (
	"iter"
	"math"
	"sync"
	"sync/atomic"
	"unsafe"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/engine/internal/domineering/memo"
)

const (
	shardBits = 7
	// ways is the number of places where a proof may be kept.
	ways = 4
)

// table holds the proofs that all threads share. It starts empty and grows a shard at a time up to its limit.
// From then on a new proof replaces a cheap one. Only writers take a lock.
type table struct {
	buckets    [1 << shardBits]atomic.Pointer[[]bucket]
	shards     [1 << shardBits]shard
	maxBuckets int // of a shard

	blocksMu sync.Mutex
	blocks   memo.Blocks[bucket]
}

type shard struct {
	sync.Mutex
	used, writes uint32
}

type bucket [ways]slot

const bucketBytes = int(unsafe.Sizeof(bucket{}))

// proof is what is known of a board with any number of spare moves added. More of them never hurt the mover:
//
//	   loses           unknown           wins
//	-----------|--------------------|----------->  spare moves
//	      bounds.Loses         bounds.Wins
type proof struct {
	// class has the cells themselves, so one position is never taken for another.
	class  class
	bounds cgt.Bounds
	// work is the nodes that it took, and at least one.
	work uint32
}

// slot is a proof in words that can be read while they are written. The stamp is zero meanwhile, and in an empty slot.
// Otherwise it has the work, the turn and the number of the write, so a reader can tell if the slot changed under it.
type slot struct{ stamp, lo, hi, bounds atomic.Uint64 }

func (s *slot) load() (p proof, ok bool) {
	stamp := s.stamp.Load()
	lo, hi, bounds := s.lo.Load(), s.hi.Load(), s.bounds.Load()
	p = proof{class{cells{lo, hi}, uint8(stamp >> 32 & 1)}, cgt.Bounds{Loses: cgt.Number(bounds), Wins: cgt.Number(bounds >> 32)}, uint32(stamp)}
	return p, stamp != 0 && s.stamp.Load() == stamp
}

func (s *slot) store(p proof, write uint32) {
	s.stamp.Store(0)
	s.lo.Store(p.class.lo)
	s.hi.Store(p.class.hi)
	s.bounds.Store(uint64(uint32(p.bounds.Loses)) | uint64(p.bounds.Wins)<<32)
	s.stamp.Store(uint64(write)<<33 | uint64(p.class.turn)<<32 | uint64(p.work))
}

func newTable(bytes int) *table {
	return &table{maxBuckets: max(1, bytes>>shardBits/bucketBytes)}
}

// noBuckets is a shard that has never been written to.
var noBuckets = make([]bucket, 1)

func (t *table) bucketsOf(shard uint64) []bucket {
	if buckets := t.buckets[shard].Load(); buckets != nil {
		return *buckets
	}
	return noBuckets
}

func pickBucket(buckets []bucket, hash uint64) *bucket {
	return &buckets[uint64(uint32(hash>>(32-shardBits)))*uint64(len(buckets))>>32]
}

// lookAhead finds the bucket of a class, and starts to fetch it from memory.
func (t *table) lookAhead(c class) *bucket {
	hash := c.key().Hash()
	b := pickBucket(t.bucketsOf(hash>>(64-shardBits)), hash)
	memo.Prefetch(unsafe.Pointer(&b[0]))
	memo.Prefetch(unsafe.Pointer(&b[ways/2]))
	return b
}

// verdict is what the bucket knows of a class with that many spare moves.
func (b *bucket) verdict(c class, spare cgt.Number) verdict {
	for i := range b {
		if b[i].lo.Load() != c.lo {
			continue
		}
		if p, ok := b[i].load(); ok && p.class == c {
			if win, known := p.bounds.Decide(spare); known {
				return verdictOf(win)
			}
		}
	}
	return open
}

// verdict is what the table knows of a node.
func (t *table) verdict(n *node) verdict { return t.lookAhead(n.key).verdict(n.key, n.spare) }

// put records a result, and the nodes that it took.
func (t *table) put(c class, spare cgt.Number, wins bool, work uint64) {
	t.add(proof{c, cgt.Open.With(spare, wins), uint32(min(work+1, math.MaxUint32))})
}

func (t *table) add(p proof) {
	i := p.class.key().Hash() >> (64 - shardBits)
	s, buckets := &t.shards[i], &t.buckets[i]
	s.Lock()
	defer s.Unlock()
	if old := t.bucketsOf(i); s.used == 0 || 2*int(s.used) >= ways*len(old) && len(old) < t.maxBuckets {
		grown := t.allocate(min(2*len(old), t.maxBuckets))
		s.used = 0
		for p := range proofsIn(old) {
			s.add(grown, p)
		}
		buckets.Store(&grown)
	}
	s.add(*buckets.Load(), p)
}

func (t *table) allocate(buckets int) []bucket {
	t.blocksMu.Lock()
	defer t.blocksMu.Unlock()
	return t.blocks.Take(buckets, len(t.shards))
}

// add merges a proof with the one of its class, or else puts it in place of the cheapest in its bucket.
func (s *shard) add(buckets []bucket, p proof) {
	b := pickBucket(buckets, p.class.key().Hash())
	place, least := &b[0], uint32(math.MaxUint32)
	for i := range b {
		old, ok := b[i].load()
		if ok && old.class == p.class {
			p.bounds = p.bounds.With(old.bounds.Loses, false).With(old.bounds.Wins, true)
			p.work, place, least = max(p.work, old.work), &b[i], old.work
			break
		}
		if old.work < least {
			place, least = &b[i], old.work
		}
	}
	if least == 0 {
		s.used++
	}
	s.writes++
	place.store(p, s.writes)
}

func proofsIn(buckets []bucket) iter.Seq[proof] {
	return func(yield func(proof) bool) {
		for i := range buckets {
			for j := range buckets[i] {
				if p, ok := buckets[i][j].load(); ok && !yield(p) {
					return
				}
			}
		}
	}
}

// all yields every proof.
func (t *table) all(yield func(proof) bool) {
	for i := range t.buckets {
		for p := range proofsIn(t.bucketsOf(uint64(i))) {
			if !yield(p) {
				return
			}
		}
	}
}
