package zen

import (
	"slices"

	"boneyard/games"
	"boneyard/games/zen"
)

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
func (c *catalog) missing(a, b layout) []zen.Group {
	var groups []zen.Group
	for _, g := range difference(a[:], b[:]) {
		groups = append(groups, c.groups[g])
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
