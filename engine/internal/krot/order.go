package krot

import "math"

// What a killer, and the same tile on other cells, have their cost of proof multiplied by.
const sameMove, sameTile = 0.3, 0.7

// killers are the latest replies that refuted a move of one position. They tend to refute its other moves too.
type killers [4]move

func (k *killers) add(reply move) {
	if k[0] != reply {
		k[0], k[1], k[2], k[3] = reply, k[0], k[1], k[2]
	}
}

// favour makes the killers look cheaper, and to a lesser degree the same tiles on other cells.
func (k *killers) favour(options []option) {
	kind := func(m move) uint64 { return 1 << ((m.near.pips*8 + m.far.pips) & 63) }
	var kinds uint64
	for _, m := range k {
		if m != (move{}) {
			kinds |= kind(m)
		}
	}
	for i := range options {
		switch o := &options[i]; {
		case kinds&kind(o.move) == 0:
		case o.move == k[0] || o.move == k[1] || o.move == k[2] || o.move == k[3]:
			o.prove *= sameMove
		default:
			o.prove *= sameTile
		}
	}
}

// unrated appends the moves of list to options, as moves that are expected to lose.
func unrated(list []placement, options []option) []option {
	for i := range list {
		for rest := list[i].partners; rest != 0; rest = rest.rest() {
			options = append(options, option{odds: hopeless})
			options[len(options)-1].move = list[i].move(rest.first())
		}
	}
	return options
}

// takeBest brings the option with the lowest price to the end of the list, and returns it.
func takeBest(options []option) *option {
	last := &options[len(options)-1]
	if last.odds == hopeless {
		return last
	}
	// The bits of a price stand above its index, so that the least is found with no branch.
	least := uint64(math.MaxUint64)
	for i := range options {
		least = min(least, uint64(math.Float32bits(options[i].price()))<<32|uint64(i))
	}
	best := &options[uint32(least)]
	*best, *last = *last, *best
	return last
}
