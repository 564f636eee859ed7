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

// price is the nodes spent on such moves for each win found. Trying the lowest first finds a win soonest.
func (o *option) price() float32 { return o.prove * o.odds }

// appraisal is the network's sums for the numbers in a pair of hands.
type appraisal struct {
	census   census
	balance  units
	known    pipSet
	byNumber [8]units
}

// survey is the network's sums for the two cells of a placement.
type survey struct {
	board  *board
	free   cells // after the placement
	cells  [2]cell
	open   [2]bool // a reply fits
	ground [2]units
}

// judge rates moves. It keeps its recent sums, since the same hands recur on many layouts,
// and the same layouts with many hands.
type judge struct {
	appraisals [1 << appraisalBits]appraisal
	surveys    [1 << surveyBits]survey
}

const appraisalBits, surveyBits = 8, 11

func (j *judge) appraise(p *position, wanted pipSet) *appraisal {
	var buffer [numbers + 1]feature
	a := &j.appraisals[(uint64(p.mine)*0x9e3779b97f4a7c15+uint64(p.theirs)*0xbf58476d1ce4e5b9)>>(64-appraisalBits)]
	if a.census.hands != [2]tiles{p.mine, p.theirs} {
		a.census, a.balance, a.known = takeCensus(p.mine, p.theirs), units{}, 0
		a.balance.add(a.census.balance(buffer[:0]))
	}
	for rest := wanted &^ a.known; rest != 0; rest = rest.rest() {
		n := rest.first()
		a.byNumber[n] = a.balance
		a.byNumber[n].add(a.census.number(n, buffer[:0]))
	}
	a.known |= wanted
	return a
}

// rate appends the moves of list to options.
func (j *judge) rate(b *board, p *position, list []placement, options []option) []option {
	var wanted pipSet
	for _, pl := range list {
		if pl.partners != 0 {
			wanted |= pl.partners | 1<<pl.near.pips
		}
	}
	if wanted == 0 {
		return options
	}
	matched := p.theirs.numbers()
	a := j.appraise(p, wanted&matched)
	for _, pl := range list {
		if pl.partners == 0 {
			continue
		}
		s := j.survey(b, p.free.without(only(pl.near.cell)).without(only(pl.far)), [2]cell{pl.near.cell, pl.far})
		for rest := pl.partners; rest != 0; rest = rest.rest() {
			n := rest.first()
			o := option{move: pl.move(n), odds: 1, prove: 0.5, refute: hopeless}
			if s.open[0] && matched.has(pl.near.pips) {
				a.weigh(&o, &s.ground[0], pl.near.pips, n)
			}
			if s.open[1] && matched.has(n) {
				a.weigh(&o, &s.ground[1], n, pl.near.pips)
			}
			options = append(options, o)
		}
	}
	return options
}

func (j *judge) survey(b *board, free cells, at [2]cell) *survey {
	hash := (free.lo + free.hi*0x94d049bb133111eb) * 0xbf58476d1ce4e5b9
	s := &j.surveys[(hash^hash>>32+uint64(at[0])<<8+uint64(at[1]))*0x9e3779b97f4a7c15>>(64-surveyBits)]
	if s.free == free && s.cells == at && s.board == b {
		return s
	}
	s.board, s.free, s.cells = b, free, at
	t := b.terrain(free)
	for i, c := range at {
		var buffer [16]feature
		list := b.ground(c, &t, buffer[:0])
		s.open[i], s.ground[i] = len(list) > 0, zeroLanes
		s.ground[i].add(list)
	}
	return s
}

// weigh counts the replies to one half against o. The move wins only if the replies to both halves lose,
// and a winning reply to either refutes it.
func (a *appraisal) weigh(o *option, ground *units, n, other games.Pips) {
	logit, loss, win := outputs(ground, &a.byNumber[n&7], &weights[a.census.spent(other, n == other)])
	o.odds *= 1 + exp2(logit)
	o.prove += exp2(loss)
	if refute := exp2(win); refute < o.refute {
		o.refute = refute
	}
}
