package krot

// What a killer, and the same tile on other cells, have their cost of proof multiplied by.
const sameMove, sameTile = 0.3, 0.7

// killers are the latest replies that refuted a move of one position. They tend to refute its other moves too.
type killers [4]move

func (k *killers) add(reply move) {
	if k[0] != reply {
		*k = killers{reply, k[0], k[1], k[2]}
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

// takeBest removes the option with the lowest price.
func takeBest(options []option) (option, []option) {
	best, least := 0, options[0].price()
	for i := 1; i < len(options); i++ {
		if price := options[i].price(); price < least {
			best, least = i, price
		}
	}
	o, last := options[best], len(options)-1
	options[best] = options[last]
	return o, options[:last]
}
