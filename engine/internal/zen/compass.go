package zen

// compass guesses how far a layout is from the roots of a reach, as the sum of a cost for each of its couples.
// It also favours a layout with a couple that it has not seen before, so that a search doesn't stay among like layouts.
// Its guesses only order a search. It refuses a layout only if the reach rules it out.
type compass [groupSpace][groupSpace]uint8

// A cell of a compass is a cost and two flags.
const (
	costMask  = 1<<6 - 1
	unseen    = 1 << 6
	ruledOut  = 1 << 7
	maxRounds = uint8(len(roundCosts) - 1)
)

// roundCosts is the cost of a couple by the round in which it appears. The first rounds say the most.
var roundCosts = [...]uint8{0, 7, 12, 16, 20, 23, 26, 29, 32, 35, 37, 40, 42, 45, 47, 50, 52, 54, 56, 58, 60}

// staleCost is added for a layout whose couples have all been seen.
const staleCost = 800

func (c *compass) set(r *reach) {
	for high := 1; high < groupSpace; high++ {
		for low := 1; low <= high; low++ {
			c[high][low] = ruledOut
			if r.beside[high].has(group(low)) {
				c[high][low] = roundCosts[r.rounds[high][low]] | unseen
			}
		}
	}
}

// guess returns the cost of l, or false if it is ruled out.
func (c *compass) guess(l *layout) (int, bool) {
	cost, flags := 0, uint8(0)
	for j := 1; j < maxGroups; j++ {
		row := &c[l[j]]
		for _, low := range l[:j] {
			cost += int(row[low] & costMask)
			flags |= row[low]
		}
	}
	switch {
	case flags&ruledOut != 0:
		return 0, false
	case flags&unseen == 0:
		return cost + staleCost, true
	}
	for high, low := range l.couples() {
		c[high][low] &^= unseen
	}
	return cost, true
}
