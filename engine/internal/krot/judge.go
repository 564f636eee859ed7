package krot

import (
	"math"

	"boneyard/engine/internal/krot/nnet"
	"boneyard/games"
)

// option is a move, and what the network expects of it. Estimates steer the search, and never decide a result.
type option struct {
	move move
	// odds is one over the chance that the move wins.
	odds float32
	// prove and refute are the nodes that it takes to show that it wins, if it does, and that it loses, if it does.
	prove, refute float32
}

// hopeless is the cost of refuting a move that has no reply.
const hopeless = 1e12

// unanswered is the estimate of a move that has no reply.
var unanswered = option{odds: 1, prove: 0.5, refute: hopeless}

// unknown is the estimate of a move that nothing is known of.
var unknown = option{odds: 2, prove: hopeless, refute: hopeless}

// price is the nodes spent on such moves for each win found: one proof, and the tries that fail. A failure is found
// only after work on its proof, and costs about twice both estimates. Trying the lowest first finds a win soonest.
func (o *option) price() float32 { return o.prove + float32((o.odds-1)*2*(o.prove+o.refute)) }

// weigh adds to the estimates of o the replies to one of its halves. The move wins only if the replies to both
// halves lose, and a winning reply to either refutes it.
func (o *option) weigh(e *nnet.Estimate) {
	o.odds = float32(o.odds * (1 + e.Odds))
	o.prove += e.Loss
	o.refute = lesser(o.refute, e.Win)
}

// lesser is min for positive floats. Their bits have the same order, and compare with no branch or care for NaN.
func lesser(a, b float32) float32 {
	return math.Float32frombits(min(math.Float32bits(a), math.Float32bits(b)))
}

// numberKey is a number in a pair of hands, and cellKey is a cell in a layout.
type (
	numberKey struct {
		ours, theirs tiles
		number       games.Pips
	}
	cellKey struct {
		free  cells
		board *board
		cell  cell
	}
)

// judge rates moves. It keeps the network's recent sums, since the same hands recur on many layouts,
// and the same layouts with many hands.
type judge struct {
	numberSums [1 << numberSumBits]nnet.Sum
	cellSums   [1 << cellSumBits]nnet.Sum
	numberKeys [1 << numberSumBits]numberKey
	cellKeys   [1 << cellSumBits]cellKey
	network    *nnet.Network
}

const numberSumBits, cellSumBits = 11, 11

// rate appends the moves of list to options.
func (j *judge) rate(b *board, p *position, list []placement, options []option) []option {
	matched := p.theirs.numbers()
	var e nnet.Estimate
	for i := range list {
		pl := &list[i]
		if pl.partners == 0 {
			continue
		}
		var near, far *nnet.Sum
		free := p.free.without(only(pl.near.cell)).without(only(pl.far))
		if pl.nearRoom && matched.has(pl.near.pips) {
			near = j.sumCell(b, free, pl.near.cell)
		}
		if pl.farRoom && pl.partners&matched != 0 {
			far = j.sumCell(b, free, pl.far)
		}
		for rest := pl.partners; rest != 0; rest = rest.rest() {
			n := rest.first()
			options = append(options, unanswered)
			o, ours := &options[len(options)-1], p.mine&^tile(pl.near.pips, n)
			o.move = pl.move(n)
			if near != nil {
				j.network.Estimate(&e, near, j.sumNumber(ours, p.theirs, pl.near.pips))
				o.weigh(&e)
			}
			if far != nil && matched.has(n) {
				j.network.Estimate(&e, far, j.sumNumber(ours, p.theirs, n))
				o.weigh(&e)
			}
		}
	}
	return options
}

func (j *judge) sumNumber(ours, theirs tiles, n games.Pips) *nnet.Sum {
	i := ((uint64(ours)+uint64(n))*0x9e3779b97f4a7c15 + uint64(theirs)*0xbf58476d1ce4e5b9) >> (64 - numberSumBits)
	if key := &j.numberKeys[i]; key.ours != ours || key.theirs != theirs || key.number != n {
		var buffer [numbers + 1]feature
		key.ours, key.theirs, key.number = ours, theirs, n
		j.network.Sum(&j.numberSums[i], numberFeatures(ours, theirs, n, buffer[:0]))
	}
	return &j.numberSums[i]
}

// sumCell is the network's sum for a cell. The cells of one layout have different places in the cache, so the sum
// for a far half never overwrites that for its near half.
func (j *judge) sumCell(b *board, free cells, c cell) *nnet.Sum {
	hash := (free.lo + free.hi*0x94d049bb133111eb) * 0xbf58476d1ce4e5b9
	i := ((hash^hash>>32)*0x9e3779b97f4a7c15>>(64-cellSumBits) + uint64(c)) & (1<<cellSumBits - 1)
	if key := &j.cellKeys[i]; key.free != free || key.cell != c || key.board != b {
		var buffer [24]feature
		at, seen := b.look(c, free)
		key.free, key.cell, key.board = free, c, b
		j.network.Sum(&j.cellSums[i], b.window.cellFeatures(at, seen, buffer[:0]))
	}
	return &j.cellSums[i]
}
