package zen

import (
	"math/bits"

	"boneyard/engine/internal/bit"
)

// exchanges tells what any two groups can become in one move.
type exchanges struct {
	// partners[high] is the groups up to high itself that it can exchange with.
	partners [groupSpace]groupSet
	// What a couple can become is results[starts[high][low]:starts[high][low+1]].
	starts  [groupSpace][groupSpace]uint16
	results []couple
}

func (e *exchanges) of(c couple) []couple {
	return e.results[e.starts[c.high][c.low]:e.starts[c.high][c.low+1]]
}

// successors appends what one move makes of l, if it changes a group at index from or later.
func (e *exchanges) successors(to []layout, l *layout, from int) []layout {
	for j := from; j < maxGroups; j++ {
		partners, found := &e.partners[l[j]], uint(0)
		for i, g := range l[:j] {
			found |= uint(bit.Of(partners.has(g))) << i
		}
		for ; found != 0; found &= found - 1 {
			i := bits.TrailingZeros(found)
			for _, c := range e.of(couple{l[i], l[j]}) {
				to = append(to, layout{})
				l.replace(&to[len(to)-1], i, j, c)
			}
		}
	}
	return to
}

// reverse makes e the moves of forward played backwards, but only those that start from a couple that r has reached.
func (e *exchanges) reverse(forward *exchanges, r *reach) {
	each := func(visit func(before, after couple)) {
		for high, lows := range forward.partners {
			lows.keep(&r.beside[high])
			for low := range lows.all() {
				before := couple{low, group(high)}
				for _, after := range forward.of(before) {
					visit(before, after)
				}
			}
		}
	}

	// This is a counting sort. Each start is first the end of its couple's results, and falls as they are placed.
	*e = exchanges{results: e.results[:0]}
	each(func(_, after couple) {
		e.starts[after.high][after.low]++
		e.partners[after.high].add(after.low)
		e.results = append(e.results, couple{})
	})
	var end uint16
	for high := range groupSpace - 1 {
		for low := range high + 2 {
			end += e.starts[high][low]
			e.starts[high][low] = end
		}
	}
	each(func(before, after couple) {
		e.starts[after.high][after.low]--
		e.results[e.starts[after.high][after.low]] = before
	})
}
