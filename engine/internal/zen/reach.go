package zen

import "boneyard/engine/internal/bit"

// coupleSet has, for each group, the groups that it makes a couple with.
type coupleSet [groupSpace]groupSet

// allows reports whether c has every couple of l.
func (c *coupleSet) allows(l *layout) bool {
	for a, b := range l.couples() {
		if !c[a].has(b) {
			return false
		}
	}
	return true
}

// allowsMove reports whether c has every couple that a move adds to l.
func (c *coupleSet) allowsMove(l *layout, m move) bool {
	both := c[m.after.low]
	both.keep(&c[m.after.high])
	both.add(noGroup)
	var refused places
	for i, g := range l {
		refused |= places(bit.Of(!both.has(g))) << i
	}
	return refused&^(1<<m.i|1<<m.j) == 0 && c[m.after.high].has(m.after.low)
}

// reach is the couples of groups that may lie on the table together in the layouts that some moves lead to.
//
//	a --- b                               c --- d
//	 \   /     a and b become c and d      \   /      A line is a couple.
//	   g       -------------------->         g
//
// It errs only by having too many. Suppose that it has every couple of some layout, where a move turns a and b into
// c and d. It has (a, b), so it gets (c, d). For any other group g it has (a, g) and (b, g), so it gets (c, g) and
// (d, g). By induction it has every couple of every layout that can be reached, and a layout with a couple that
// it lacks can't be. Planners know this as the h² heuristic.
type reach struct {
	beside coupleSet
	// rounds is, for each couple, the round of moves in which it first appeared. The higher group comes first.
	rounds [groupSpace][groupSpace]uint8
	// round is the round under way, and changed the groups that have got a new couple in it.
	round   uint8
	changed groupSet
}

// explore makes r what the moves reach from the roots. If within is not nil, they must keep to its couples.
func (r *reach) explore(c *catalog, moves *exchanges, roots []layout, within *reach) {
	r.beside, r.round = coupleSet{}, 0
	for i := range roots {
		for a, b := range roots[i].couples() {
			r.join(a, b)
		}
	}
	for !r.changed.empty() {
		before, changed := r.beside, r.changed
		r.round, r.changed = min(r.round+1, maxRounds), groupSet{}
		for i := range c.groups {
			high, lows := group(i), moves.partners[i]
			// An exchange has nothing new to give unless one of its groups has changed.
			lows.keep(&before[high])
			if !changed.has(high) {
				lows.keep(&changed)
			}
			for low := range lows.all() {
				others := before[high]
				others.keep(&before[low])
				for _, t := range c.tiles[high] {
					if c.bags[low].has(t) {
						others.drop(&c.holders[t]) // no tile comes three times
					}
				}
				for _, after := range moves.of(couple{low, high}) {
					r.join(after.low, after.high)
					r.joinAll(after.low, others, within)
					r.joinAll(after.high, others, within)
				}
			}
		}
	}
}

func (r *reach) join(a, b group) {
	if r.beside[a].has(b) {
		return
	}
	r.beside[a].add(b)
	r.beside[b].add(a)
	r.changed.add(a)
	r.changed.add(b)
	r.rounds[max(a, b)][min(a, b)] = r.round
}

func (r *reach) joinAll(a group, others groupSet, within *reach) {
	others.drop(&r.beside[a])
	if within != nil {
		others.keep(&within.beside[a])
	}
	if others.empty() {
		return
	}
	for b := range others.all() {
		r.join(a, b)
	}
}

// allows reports whether r has every couple of l.
func (r *reach) allows(l *layout) bool { return r.beside.allows(l) }

// unmendable returns those of the flaws that never lie beside a group that could mend them.
func (r *reach) unmendable(z *puzzle, f flaws) flaws {
	for high := z.firstFlaw; int(high) < len(z.groups); high++ {
		lows := z.partners[high]
		lows.keep(&r.beside[high])
		for low := range lows.all() {
			f &^= z.flaw(high) | z.flaw(low)
		}
	}
	return f
}
