package zen

import (
	"iter"
	"math/bits"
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

// movesOf appends the moves of l, but for those between two idle places.
func (e *exchanges) movesOf(to []move, l *layout, idle places) []move {
	// Few couples can exchange, so sets are intersected to find them. A group is then known only by its bit within
	// a word. Where two groups of l share one, a couple may be tried that has no results.
	var present groupSet
	var placesOf [64 + 1]places
	for j, g := range l {
		if g == noGroup {
			continue
		}
		partners := &e.partners[g]
		shared := partners[0]&present[0] | partners[1]&present[1] | partners[2]&present[2] | partners[3]&present[3]
		found := placesOf[bits.TrailingZeros64(shared)]
		for shared &= shared - 1; shared != 0; shared &= shared - 1 {
			found |= placesOf[bits.TrailingZeros64(shared)]
		}
		present.add(g)
		placesOf[g%64] |= 1 << j
		found &^= idle * (idle >> j & 1)
		for ; found != 0; found &= found - 1 {
			i := found.first()
			for _, c := range e.of(couple{l[i], l[j]}) {
				to = append(to, move{uint8(i), uint8(j), c})
			}
		}
	}
	return to
}

// successors appends what one move makes of l, if it changes a group at index from or later.
func (e *exchanges) successors(to []layout, l *layout, from int) []layout {
	var buffer [64]move
	for _, m := range e.movesOf(buffer[:0], l, 1<<from-1) {
		to = append(to, layout{})
		l.replace(&to[len(to)-1], m)
	}
	return to
}

// within yields the exchanges that start from a couple of r: that couple, and what it becomes.
func (e *exchanges) within(r *reach) iter.Seq2[couple, couple] {
	return func(yield func(before, after couple) bool) {
		for high, lows := range e.partners {
			lows.keep(&r.beside[high])
			for low := range lows.all() {
				before := couple{low, group(high)}
				for _, after := range e.of(before) {
					if !yield(before, after) {
						return
					}
				}
			}
		}
	}
}

// reverse makes e the moves of forward played backwards, but only those that start from a couple that r has reached.
func (e *exchanges) reverse(forward *exchanges, r *reach) {
	// This is a counting sort. Each start is first the end of its couple's results, and falls as they are placed.
	*e = exchanges{results: e.results[:0]}
	for _, after := range forward.within(r) {
		e.starts[after.high][after.low]++
		e.partners[after.high].add(after.low)
		e.results = append(e.results, couple{})
	}
	var end uint16
	for high := range groupSpace - 1 {
		for low := range high + 2 {
			end += e.starts[high][low]
			e.starts[high][low] = end
		}
	}
	for before, after := range forward.within(r) {
		e.starts[after.high][after.low]--
		e.results[e.starts[after.high][after.low]] = before
	}
}
