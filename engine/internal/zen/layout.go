package zen

import (
	"iter"
	"math/bits"
)

// maxGroups is the most groups that a variant deals.
const maxGroups = 12

// layout is the groups on the table in ascending order, so that equal layouts have equal bytes.
// It starts with noGroup where a variant has fewer than maxGroups, and ends with the invalid groups.
type layout [maxGroups]group

// exchange returns the layout in which s has replaced the groups at i and j, where i < j.
func (l *layout) exchange(i, j int, s split) layout {
	var next layout
	low, high := 0, 1 // where the halves of s go
	for k := range maxGroups - 2 {
		from := k + one(k >= i) + one(k+1 >= j)
		g := l[from]
		afterLow, afterHigh := one(g > s.low), one(g > s.high)
		next[k+afterLow+afterHigh] = g
		low, high = low+1-afterLow, high+1-afterHigh
	}
	next[low], next[high] = s.low, s.high
	return next
}

// one compiles to no branch, which matters where the outcome is as good as random.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (l *layout) hash() uint64 {
	a := uint64(l[0]) | uint64(l[1])<<8 | uint64(l[2])<<16 | uint64(l[3])<<24 |
		uint64(l[4])<<32 | uint64(l[5])<<40 | uint64(l[6])<<48 | uint64(l[7])<<56
	b := uint64(l[8]) | uint64(l[9])<<8 | uint64(l[10])<<16 | uint64(l[11])<<24
	hi, lo := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return (hi ^ lo) * 0xbf58476d1ce4e5b9
}

// groupSet is a set of groups.
type groupSet [groupSpace / 64]uint64

func (s *groupSet) add(g group)      { s[g/64] |= 1 << (g % 64) }
func (s *groupSet) has(g group) bool { return s[g/64]>>(g%64)&1 != 0 }

func (s groupSet) and(t groupSet) groupSet {
	return groupSet{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]}
}

func (s groupSet) all() iter.Seq[group] {
	return func(yield func(group) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(group(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// successors appends the layouts that one move makes of l.
func (c *catalog) successors(to []layout, l *layout) []layout {
	for j := 1; j < maxGroups; j++ {
		partners, found := &c.partners[l[j]], uint(0)
		for i, g := range l[:j] {
			found |= uint(one(partners.has(g))) << i
		}
		for ; found != 0; found &= found - 1 {
			i := bits.TrailingZeros(found)
			for _, s := range c.exchanges(l[j], l[i]) {
				to = append(to, l.exchange(i, j, s))
			}
		}
	}
	return to
}

func (s *groupSet) remove(g group) { s[g/64] &^= 1 << (g % 64) }

func (s groupSet) len() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}
