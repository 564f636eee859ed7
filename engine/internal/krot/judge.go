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

// appraisal is the network's sum for a number in a pair of hands.
type appraisal struct {
	ours, theirs tiles
	number       games.Pips
	sum          units
}

// survey is the network's sum for a cell in a layout.
type survey struct {
	board *board
	free  cells
	cell  cell
	sum   units
}

// judge rates moves. It keeps its recent sums, since the same hands recur on many layouts,
// and the same layouts with many hands.
type judge struct {
	network    *network
	appraisals [1 << appraisalBits]appraisal
	surveys    [1 << surveyBits]survey
}

const appraisalBits, surveyBits = 10, 11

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
			near = j.survey(b, free, pl.near.cell)
		}
		if pl.partners&matched != 0 {
			far = j.survey(b, free, pl.far)
		}
		for rest := pl.partners; rest != 0; rest = rest.rest() {
			n := rest.first()
			o := option{move: pl.move(n), odds: 1, prove: 0.5, refute: hopeless}
			ours := p.mine &^ tile(pl.near.pips, n)
			if near != nil {
				o.weigh(near, j.appraise(ours, p.theirs, pl.near.pips))
			}
			if far != nil && matched.has(n) {
				o.weigh(far, j.appraise(ours, p.theirs, n))
			}
			options = append(options, o)
		}
	}
	return options
}

func (j *judge) appraise(ours, theirs tiles, n games.Pips) *units {
	a := &j.appraisals[((uint64(ours)+uint64(n))*0x9e3779b97f4a7c15+uint64(theirs)*0xbf58476d1ce4e5b9)>>(64-appraisalBits)]
	if a.ours != ours || a.theirs != theirs || a.number != n {
		var buffer [numbers + 1]feature
		*a = appraisal{ours: ours, theirs: theirs, number: n}
		a.sum.add(j.network, census(ours, theirs, n, buffer[:0]))
	}
	return &a.sum
}

// survey returns nil if no reply fits beside c. The cells of one layout never take each other's place.
func (j *judge) survey(b *board, free cells, c cell) *units {
	if !b.roomy(c, free) {
		return nil
	}
	hash := (free.lo + free.hi*0x94d049bb133111eb) * 0xbf58476d1ce4e5b9
	s := &j.surveys[((hash^hash>>32)*0x9e3779b97f4a7c15>>(64-surveyBits)+uint64(c))&(1<<surveyBits-1)]
	if s.free != free || s.cell != c || s.board != b {
		var buffer [24]feature
		at, seen := b.look(c, free)
		s.board, s.free, s.cell, s.sum = b, free, c, zeroLanes
		s.sum.add(j.network, b.window.ground(at, seen, buffer[:0]))
	}
	return &s.sum
}

// weigh counts the replies to one half against o. The move wins only if the replies to both halves lose,
// and a winning reply to either refutes it.
func (o *option) weigh(ground, number *units) {
	logit, loss, win := outputs(ground, number)
	o.odds *= 1 + exp2(logit)
	o.prove += exp2(loss)
	if refute := exp2(win); refute < o.refute {
		o.refute = refute
	}
}
