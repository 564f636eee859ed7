package zen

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

// reach is the couples of groups that may lie on the table together in the layouts that some moves lead to.
//
// It errs only by having too many. Suppose that it has every couple of some layout, where a move turns a and b into
// c and d. It has (a, b), so it gets (c, d). For any other group g it has (a, g) and (b, g), so it gets (c, g) and
// (d, g). By induction it has every couple of every layout that can be reached, and a layout with a couple that
// it lacks can't be. Planners know this as the h² heuristic.
type reach struct {
	beside coupleSet
	// rounds is, for each couple, the number of rounds of moves after which it first appeared.
	rounds [groupSpace][groupSpace]uint8
}

// explore makes r what the moves reach from the roots. If within is not nil, they must keep to its couples.
func (r *reach) explore(c *catalog, moves *exchanges, roots []layout, within *reach) {
	r.beside = coupleSet{}
	var round uint8
	var changed groupSet
	join := func(a, b group) {
		r.beside[a].add(b)
		r.beside[b].add(a)
		changed.add(a)
		changed.add(b)
		r.rounds[max(a, b)][min(a, b)] = round
	}
	for i := range roots {
		for a, b := range roots[i].couples() {
			join(a, b)
		}
	}

	for !changed.empty() {
		before, stale := r.beside, changed
		round, changed = min(round+1, maxRounds), groupSet{}
		for i := range c.groups {
			high, lows := group(i), moves.partners[i]
			if lows.keep(&before[high]); !stale.has(high) {
				lows.keep(&stale)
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
					if !r.beside[after.low].has(after.high) {
						join(after.low, after.high)
					}
					for _, made := range [2]group{after.low, after.high} {
						fresh := others
						if fresh.drop(&r.beside[made]); within != nil {
							fresh.keep(&within.beside[made])
						}
						if fresh.empty() {
							continue
						}
						for g := range fresh.all() {
							join(made, g)
						}
					}
				}
			}
		}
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
