package zen

import (
	"iter"
	"math/bits"
	"math/rand/v2"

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

// places is a set of indexes into a layout.
type places uint16

func (p places) first() int { return bits.TrailingZeros16(uint16(p)) }

// move turns the groups at two places of a layout into another couple. The place i is before j.
type move struct {
	i, j  uint8
	after couple
}

// replace makes next the layout l after a move.
// It keeps the order with no sorting: each other group moves up by the number of new ones that are below it.
func (l *layout) replace(next *layout, m move) {
	i, j, c := int(m.i), int(m.j), m.after
	low, high := maxGroups-2, maxGroups-1 // where the halves of c go
	for k := range maxGroups - 2 {
		g := l[k+bit.Of(k >= i)+bit.Of(k+1 >= j)]
		afterLow, afterHigh := bit.Of(g > c.low), bit.Of(g > c.high)
		next[k+afterLow+afterHigh] = g
		low, high = low-afterLow, high-afterHigh
	}
	next[low], next[high] = c.low, c.high
}

// hashes has a random number for each group. They only place layouts in a table.
var hashes = func() (numbers [groupSpace]uint64) {
	r := rand.NewPCG(1, 1)
	for g := range numbers {
		numbers[g] = r.Uint64()
	}
	return numbers
}()

// hash is a sum over the groups, so the hash after a move is known without making the move.
func (l *layout) hash() (sum uint64) {
	for _, g := range l {
		sum += hashes[g]
	}
	return sum
}

func (c couple) hash() uint64 { return hashes[c.low] + hashes[c.high] }
