package zen

import (
	"slices"

	"boneyard/games"
	"boneyard/games/zen"
)

// flaws is a set of the invalid groups that a puzzle starts with, a bit for each.
type flaws uint16

// puzzle is one position in the form that the searches use: its rule set's catalog, and its own invalid groups.
type puzzle struct {
	catalog
	variant   zen.Variant
	rules     zen.Rules
	start     layout
	firstFlaw group
	// mends is, for each set of flaws, a lower bound on the moves that it takes to mend them.
	mends []uint8
}

// load makes z the puzzle of p.
func (z *puzzle) load(p *zen.Position) {
	if z.rules != p.Rules() {
		z.catalog = *catalogs[p.Rules()]()
		z.groups, z.splits = slices.Clone(z.groups), slices.Clone(z.splits)
		z.firstFlaw = group(len(z.groups))
	}
	z.variant, z.rules = p.Variant(), p.Rules()
	z.groups, z.splits = z.groups[:z.firstFlaw], z.splits[:z.starts[z.firstFlaw-1][z.firstFlaw]]

	// The flaws are numbered in an order of their own, so that no search depends on where a group lies.
	groups := slices.SortedFunc(slices.Values(p.Groups()), func(a, b zen.Group) int {
		return slices.Compare(a.Tiles(), b.Tiles())
	})
	z.start = layout{}
	for i, g := range groups {
		if z.start[i] = z.find(g); z.start[i] == noGroup {
			z.start[i] = z.add(g)
		}
	}
	slices.Sort(z.start[:])
	z.countMends()
}

func (z *puzzle) flawsOf(l *layout) flaws {
	var f flaws
	for i := maxGroups - 1; i >= 0 && l[i] >= z.firstFlaw; i-- {
		f |= 1 << (l[i] - z.firstFlaw)
	}
	return f
}

// countMends fills in mends.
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
				partners = append(partners, 1<<(g-z.firstFlaw))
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

// moves turns a path of layouts that starts at p into the moves that follow it.
func (z *puzzle) moves(p *zen.Position, path []layout) []games.Move {
	groups := slices.Clone(p.Groups())
	line := make([]games.Move, 0, len(path))
	for k := 1; k < len(path); k++ {
		before, after := z.missing(path[k-1], path[k]), z.missing(path[k], path[k-1])
		i := slices.Index(groups, before[0])
		groups[i] = zen.Group{} // its partner may be its twin
		j := slices.Index(groups, before[1])

		// Group i becomes whichever of the two it can by giving the fewest tiles.
		if after[0].Len() != before[0].Len() ||
			after[1].Len() == before[0].Len() && without(before[0], after[0]).Len() > 1 {
			slices.Reverse(after)
		}
		groups[i], groups[j] = after[0], after[1]
		line = append(line, zen.NewMove(
			zen.Gift{From: i, Tiles: without(before[0], after[0])},
			zen.Gift{From: j, Tiles: without(before[1], after[1])}))
	}
	return line
}

// missing lists the groups of a that b lacks.
func (z *puzzle) missing(a, b layout) []zen.Group {
	var groups []zen.Group
	for _, g := range difference(a[:], b[:]) {
		groups = append(groups, z.groups[g])
	}
	return groups
}

func without(a, b zen.Group) zen.Group { return zen.NewGroup(difference(a.Tiles(), b.Tiles())...) }

// difference returns a less one item for each item of b.
func difference[T comparable](a, b []T) []T {
	a = slices.Clone(a)
	for _, x := range b {
		if i := slices.Index(a, x); i >= 0 {
			a = slices.Delete(a, i, i+1)
		}
	}
	return a
}
