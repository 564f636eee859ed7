package krot

import "boneyard/games"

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

// price is the nodes spent on such moves for each win found: one proof, and the tries that fail. A failure is found
// only after work on its proof, and costs about twice both estimates. Trying the lowest first finds a win soonest.
func (o *option) price() float32 { return o.prove + (o.odds-1)*2*(o.prove+o.refute) }

// numberSum is the network's sum for a number in a pair of hands.
type numberSum struct {
	ours, theirs tiles
	number       games.Pips
	sum          units
}

// cellSum is the network's sum for a cell in a layout.
type cellSum struct {
	board *board
	free  cells
	cell  cell
	sum   units
}

// judge rates moves. It keeps its recent sums, since the same hands recur on many layouts,
// and the same layouts with many hands.
type judge struct {
	network    *network
	numberSums [1 << numberSumBits]numberSum
	cellSums   [1 << cellSumBits]cellSum
}

const numberSumBits, cellSumBits = 10, 11

// rate appends the moves of list to options.
func (j *judge) rate(b *board, p *position, list []placement, options []option) []option {
	matched := p.theirs.numbers()
	for _, pl := range list {
		if pl.partners == 0 {
			continue
		}
		var near, far *units
		free := p.free.without(only(pl.near.cell)).without(only(pl.far))
		if matched.has(pl.near.pips) {
			near = j.sumCell(b, free, pl.near.cell)
		}
		if pl.partners&matched != 0 {
			far = j.sumCell(b, free, pl.far)
		}
		for rest := pl.partners; rest != 0; rest = rest.rest() {
			n := rest.first()
			o := option{move: pl.move(n), odds: 1, prove: 0.5, refute: hopeless}
			ours := p.mine &^ tile(pl.near.pips, n)
			if near != nil {
				o.weigh(near, j.sumNumber(ours, p.theirs, pl.near.pips))
			}
			if far != nil && matched.has(n) {
				o.weigh(far, j.sumNumber(ours, p.theirs, n))
			}
			options = append(options, o)
		}
	}
	return options
}

func (j *judge) sumNumber(ours, theirs tiles, n games.Pips) *units {
	a := &j.numberSums[((uint64(ours)+uint64(n))*0x9e3779b97f4a7c15+uint64(theirs)*0xbf58476d1ce4e5b9)>>(64-numberSumBits)]
	if a.ours != ours || a.theirs != theirs || a.number != n {
		var buffer [numbers + 1]feature
		*a = numberSum{ours: ours, theirs: theirs, number: n}
		a.sum.add(j.network, numberFeatures(ours, theirs, n, buffer[:0]))
	}
	return &a.sum
}

// sumCell is the network's sum for a cell, or nil if no reply fits beside it. The cells of one layout have
// different places in the cache, so the sum for a far half never overwrites that for its near half.
func (j *judge) sumCell(b *board, free cells, c cell) *units {
	if !b.hasRoom(c, free) {
		return nil
	}
	hash := (free.lo + free.hi*0x94d049bb133111eb) * 0xbf58476d1ce4e5b9
	s := &j.cellSums[((hash^hash>>32)*0x9e3779b97f4a7c15>>(64-cellSumBits)+uint64(c))&(1<<cellSumBits-1)]
	if s.free != free || s.cell != c || s.board != b {
		var buffer [24]feature
		at, seen := b.look(c, free)
		s.board, s.free, s.cell, s.sum = b, free, c, zeroLanes
		s.sum.add(j.network, b.window.cellFeatures(at, seen, buffer[:0]))
	}
	return &s.sum
}

// weigh adds to the estimates of o the replies to one of its halves. The move wins only if the replies to both
// halves lose, and a winning reply to either refutes it.
func (o *option) weigh(cell, number *units) {
	logit, loss, win := outputs(cell, number)
	o.odds *= 1 + exp2(logit)
	o.prove += exp2(loss)
	if refute := exp2(win); refute < o.refute {
		o.refute = refute
	}
}
