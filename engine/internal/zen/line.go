package zen

import (
	"cmp"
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
		groups[i] = before[0]

		m := listedMove(groups, min(i, j), max(i, j), after[0], after[1])
		groups[m.A.From], _ = groups[m.A.From].Exchange(m.A.Tiles, m.B.Tiles)
		groups[m.B.From], _ = groups[m.B.From].Exchange(m.B.Tiles, m.A.Tiles)
		line = append(line, m)
	}
	return line
}

// listedMove turns the groups at i and j into a and b, in either order. Where both orders are possible,
// it takes the one that the rules list: that in which group i gives the fewest tiles, and then the lowest.
func listedMove(groups []zen.Group, i, j int, a, b zen.Group) zen.Move {
	var ways []zen.Move
	for range 2 {
		if a.Len() == groups[i].Len() {
			ways = append(ways, zen.NewMove(
				zen.Gift{From: i, Tiles: without(groups[i], a)},
				zen.Gift{From: j, Tiles: without(groups[j], b)}))
		}
		a, b = b, a
	}
	return slices.MinFunc(ways, func(m, n zen.Move) int {
		return cmp.Or(m.A.Tiles.Len()-n.A.Tiles.Len(), compareGroups(m.A.Tiles, n.A.Tiles), compareGroups(m.B.Tiles, n.B.Tiles))
	})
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
