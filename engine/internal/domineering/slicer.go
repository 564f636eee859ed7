package domineering

import (
	"slices"

	"boneyard/engine/internal/domineering/cgt"
)

// slicer cuts the boards of one view, and values their parts.
type slicer struct {
	*grid
	*appraiser
	// Most strips and pieces of a node are those of the one before, so small caches save nearly all the work.
	strips cache[knownStrip]
	sets   cache[knownSet]
	// patches and seams are memory for the use of pieces.
	patches []patch
	seams   []seam
}

func newSlicer(g *grid, a *appraiser) slicer {
	return slicer{grid: g, appraiser: a, strips: newCache[knownStrip](1 << 16), sets: newCache[knownSet](1 << 14)}
}

// cache has one entry for each hash. It starts small, for the sake of short searches, and grows if it keeps missing.
type cache[E any] struct {
	entries      []E
	misses, most int
}

func newCache[E any](most int) cache[E] { return cache[E]{entries: make([]E, most>>7), most: most} }

func (c *cache[E]) entry(key uint64) *E {
	return &c.entries[key*0x9e3779b97f4a7c15>>40&uint64(len(c.entries)-1)]
}

func (c *cache[E]) put(key uint64, e E) {
	c.misses++
	if c.misses > 2*len(c.entries) && len(c.entries) < c.most {
		c.entries = slices.Concat(c.entries, c.entries)
	}
	*c.entry(key) = e
}

// knownSet is an entry of the cache of sets.
type knownSet struct {
	cells
	value cgt.Value
}

// lowerBound is the value of a set that fits in a tile. Only a strip of a long board may not. That is valued as
// two lone rows, which is worse for the upright player.
func (a *slicer) lowerBound(s cells) cgt.Value {
	if s.empty() {
		return cgt.Of(0)
	}
	key := s.lo ^ s.lo>>29 ^ s.hi*0xd1b54a32d192ed03
	if known := a.sets.entry(key); known.cells == s {
		return known.value
	}
	v := a.freshBound(s)
	a.sets.put(key, knownSet{s, v})
	return v
}

func (a *slicer) freshBound(s cells) cgt.Value {
	if t, ok := a.tile(s); ok {
		return a.value(t)
	}
	return cgt.Of(-cgt.Number(a.packed(s)) * cgt.One)
}

// knownStrip is an entry of the cache of strips: the strip, and then its mean in meanBits bits.
// That is rounded down, so it is still a lower bound. The zero entry is true of the empty strip.
type knownStrip uint64

const meanBits, meanUnit = 64 - 2*maxWidth, cgt.One / 128

func (k knownStrip) mean() cgt.Number {
	return cgt.Number(int32(k)<<(32-meanBits)>>(32-meanBits)) * meanUnit
}

func (a *slicer) stripMean(s strip) cgt.Number {
	if known := *a.strips.entry(s); strip(known>>meanBits) == s {
		return known.mean()
	}
	return a.learnStrip(s)
}

func (a *slicer) learnStrip(s strip) (mean cgt.Number) {
	for left := s; left != 0; {
		r := a.firstRegion(left)
		mean, left = mean+a.lowerBound(cells{lo: r}).Mean, left&^r
	}
	mean &^= meanUnit - 1
	// The mean of a very long strip may not fit.
	if known := knownStrip(s<<meanBits | uint64(mean/meanUnit)&(1<<meanBits-1)); known.mean() == mean {
		a.strips.put(s, known)
	}
	return mean
}
