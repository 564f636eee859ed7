package zen

// These only affect how good the weights are, and never whether they are sound.
const (
	// pull is how far a group's weight is moved if one half had it in every layout, and the other half in none.
	pull = 6 * stride
	// The fit takes fitRounds. Each picks the limits that are nearly broken, and sweeps those fitSweeps times.
	fitRounds, fitSweeps = 3, 8
	nearly               = stride / 4
)

// tally counts the layouts that one half of a search has been through, and the groups in them.
type tally struct {
	layouts int64
	groups  [groupSpace]int64
}

func (t *tally) count(l *layout) {
	t.layouts++
	for _, g := range l {
		t.groups[g]++
	}
}

// pullOn is the pull, times the mean number of g in a layout.
func (t *tally) pullOn(g group) int32 { return int32(pull * t.groups[g] / max(t.layouts, 1)) }

// limit is the rule that one exchange may not have a negative waste.
type limit struct {
	before, after couple
	// eased is how far the weights have been moved for its sake.
	eased int32
}

// reweigh improves the weights from what the last exact search went through.
//
// A half enters the layouts that are light for their depth, or heavy if it goes backwards. So both halves shrink if
// the layouts of the forward one get heavier, and those of the backward one lighter. The weights are pulled that way,
// and then moved to about the nearest ones that keep to every limit, by Hildreth's method.
func reweigh(s *solver) func() bool {
	w := &s.weights
	for g := noGroup + 1; int(g) < len(s.groups); g++ {
		w[g] += s.tallies[0].pullOn(g) - s.tallies[1].pullOn(g)
	}
	if s.limits == nil {
		s.limits = s.limitsWithin(&s.toGoal)
	}
	for range fitRounds {
		near := w.nearFirst(s.limits)
		for range fitSweeps {
			w.sweep(near)
		}
	}
	w.enforce(s.limits)
	return nil
}

// limitsWithin has a limit for each exchange that keeps to the couples of r.
func (e *exchanges) limitsWithin(r *reach) []limit {
	limits := make([]limit, 0, len(e.results))
	for before, after := range e.within(r) {
		if r.beside[after.high].has(after.low) {
			limits = append(limits, limit{before: before, after: after})
		}
	}
	return limits
}

// nearFirst moves the limits that are in play to the front, and returns those.
func (w *weights) nearFirst(limits []limit) []limit {
	n := 0
	for i, l := range limits {
		if l.eased > 0 || w.waste(l.before, l.after) < nearly {
			limits[n], limits[i] = l, limits[n]
			n++
		}
	}
	return limits[:n]
}

// sweep eases each limit that is broken, and takes back the easing that one no longer needs.
func (w *weights) sweep(limits []limit) {
	for i := range limits {
		l := &limits[i]
		w.ease(l, max(-w.waste(l.before, l.after)/4, -l.eased))
	}
}

// enforce eases limits until none is broken. It ends, since each easing brings the weights nearer to zero.
func (w *weights) enforce(limits []limit) {
	for broken := true; broken; {
		broken = false
		for i := range limits {
			if waste := w.waste(limits[i].before, limits[i].after); waste < 0 {
				w.ease(&limits[i], 1-waste/4)
				broken = true
			}
		}
	}
}

// ease moves the four weights of an exchange by that much each, in the direction that adds to its waste.
func (w *weights) ease(l *limit, by int32) {
	l.eased += by
	w[l.before.low] -= by
	w[l.before.high] -= by
	w[l.after.low] += by
	w[l.after.high] += by
}
