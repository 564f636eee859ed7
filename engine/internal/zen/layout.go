package zen

import (
	"iter"
	"math/bits"

	"boneyard/engine/internal/bit"
)

// maxGroups is the most groups that a variant deals.
const maxGroups = 12

// layout is the groups on the table in ascending order, so that equal layouts have equal bytes.
// It starts with noGroup where a variant has fewer than maxGroups, and ends with the invalid groups.
type layout [maxGroups]group

// couple is two groups, the lower one first.
type couple struct{ low, high group }

func coupleOf(a, b group) couple { return couple{min(a, b), max(a, b)} }

// couples yields every two groups of l, the higher one first.
func (l *layout) couples() iter.Seq2[group, group] {
	return func(yield func(high, low group) bool) {
		for j := maxGroups - 1; j > 0; j-- {
			for _, low := range l[:j] {
				if low != noGroup && !yield(l[j], low) {
					return
				}
			}
		}
	}
}

// replace makes next the layout l with c in the place of the groups at i and j, where i < j.
// It keeps the order with no sorting: each other group moves up by the number of new ones that are below it.
func (l *layout) replace(next *layout, i, j int, c couple) {
	low, high := maxGroups-2, maxGroups-1 // where the halves of c go
	for k := range maxGroups - 2 {
		g := l[k+bit.Of(k >= i)+bit.Of(k+1 >= j)]
		afterLow, afterHigh := bit.Of(g > c.low), bit.Of(g > c.high)
		next[k+afterLow+afterHigh] = g
		low, high = low-afterLow, high-afterHigh
	}
	next[low], next[high] = c.low, c.high
}

func (l *layout) hash() uint64 {
	a := uint64(l[0]) | uint64(l[1])<<8 | uint64(l[2])<<16 | uint64(l[3])<<24 |
		uint64(l[4])<<32 | uint64(l[5])<<40 | uint64(l[6])<<48 | uint64(l[7])<<56
	b := uint64(l[8]) | uint64(l[9])<<8 | uint64(l[10])<<16 | uint64(l[11])<<24
	hi, lo := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return (hi ^ lo) * 0xbf58476d1ce4e5b9
}
