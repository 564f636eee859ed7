package zen

import (
	"slices"

	"boneyard/engine/internal/bit"
	"boneyard/games/zen"
)

// flaws is a set of invalid groups, a bit for each that the puzzle starts with. No move makes a new one.
type flaws uint16

// puzzle is one position in the form that the searches use: its rule set's catalog, and its own invalid groups.
type puzzle struct {
	catalog
	start     layout
	firstFlaw group
	// mends is, for each set of flaws, a lower bound on the moves that it takes to mend them.
	mends []uint8
}

// load makes z the puzzle of p.
func (z *puzzle) load(p *zen.Position) {
	z.copyFrom(catalogs[p.Rules()]())
	z.firstFlaw = group(len(z.groups))
	// The flaws are numbered in an order of their own, so that no search depends on where a group lies.
	for _, g := range slices.SortedFunc(slices.Values(p.Groups()), compareGroups) {
		if z.numberOf(g) == noGroup {
			z.include(g)
		}
	}
	z.start = z.layoutOf(p)
	z.countMends()
}

func compareGroups(a, b zen.Group) int { return slices.Compare(a.Tiles(), b.Tiles()) }

// layoutOf reads the puzzle's position, or an earlier one of the same game. One from before the latest mend
// comes out with more flaws than the start has, and is of no other use.
func (z *puzzle) layoutOf(p *zen.Position) layout {
	var l layout
	flaw := z.firstFlaw
	for i, g := range p.Groups() {
		l[i] = z.numberOf(g)
		if l[i] == noGroup {
			l[i] = flaw
			flaw++
		}
	}
	slices.Sort(l[:])
	return l
}

// flaw is the set of g alone, which is empty if g is valid.
func (z *puzzle) flaw(g group) flaws { return flaws(bit.Of(g >= z.firstFlaw)) << (g - z.firstFlaw) }

func (z *puzzle) flawsOf(l *layout) flaws {
	var f flaws
	for i := maxGroups - 1; i >= 0 && l[i] >= z.firstFlaw; i-- {
		f |= z.flaw(l[i])
	}
	return f
}

// mendsLeft is a lower bound on the moves that make every group of l valid.
func (z *puzzle) mendsLeft(l *layout) int { return int(z.mends[z.flawsOf(l)]) }

// countMends fills in mends.
//
//	w --- x --- y     z     A line joins flaws that can mend each other in one move. Only one of the two
//	                        lines can be used, so these 4 flaws take at least 4 - 1 = 3 moves.
//
// The bound is sound because an invalid group stays as it is until the one move that mends it, and that move
// mends a second group only if the two can exchange with each other as they were dealt. So the moves are at
// least the flaws less a maximum matching of such partners.
func (z *puzzle) countMends() {
	z.mends = append(z.mends[:0], 0)
	for top := z.firstFlaw; int(top) < len(z.groups); top++ {
		var partners []flaws
		for g := z.firstFlaw; g < top; g++ {
			if z.partners[top].has(g) {
				partners = append(partners, z.flaw(g))
			}
		}
		for rest := range flaws(len(z.mends)) {
			least := z.mends[rest]
			for _, partner := range partners {
				least = min(least, z.mends[rest&^partner])
			}
			z.mends = append(z.mends, least+1)
		}
	}
}
