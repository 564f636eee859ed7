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

// price is the nodes spent on such moves for each win found. Trying the lowest first finds a win soonest.
func (o *option) price() float32 { return o.prove * o.odds }

// appraisal is the network's sums for the numbers in a pair of hands.
type appraisal struct {
	census   census
	balance  units
	known    pipSet
	byNumber [8]units
}

// judge rates moves. It keeps its recent appraisals, since the same hands recur on many layouts of the board.
type judge struct {
	appraisals [1 << appraisalBits]appraisal
}

const appraisalBits = 9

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
	var nearGround, farGround units
	for _, pl := range list {
		if pl.partners == 0 {
			continue
		}
		t := b.terrain(p.free.without(only(pl.near.cell)).without(only(pl.far)))
		nearOpen := matched.has(pl.near.pips) && b.survey(&nearGround, pl.near.cell, &t)
		farOpen := matched&pl.partners != 0 && b.survey(&farGround, pl.far, &t)
		for rest := pl.partners; rest != 0; rest = rest.rest() {
			n := rest.first()
			o := option{move: pl.move(n), odds: 1, prove: 0.5, refute: hopeless}
			if nearOpen {
				a.weigh(&o, &nearGround, pl.near.pips, n)
			}
			if farOpen && matched.has(n) {
				a.weigh(&o, &farGround, n, pl.near.pips)
			}
			options = append(options, o)
		}
	}
	return options
}

const hopeless = 1e12

// survey sets ground to the network's sums for a half on c. It reports whether any reply fits there.
func (b *board) survey(ground *units, c cell, t *terrain) bool {
	var buffer [16]feature
	list := b.ground(c, t, buffer[:0])
	*ground = zeroLanes
	ground.add(list)
	return len(list) > 0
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
