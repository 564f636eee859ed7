package zen

import (
	"slices"
	"sync"

	"boneyard/games"
	"boneyard/games/zen"
)

// catalog lists groups, and the exchanges between any two of them.
type catalog struct {
	exchanges
	groups []zen.Group
	tiles  [groupSpace][3]tile
	bags   [groupSpace]bag
	// holders is the groups that have each tile.
	holders [tileKinds]groupSet
	// swappers[give][get] is the groups that are valid after that swap.
	swappers [tileKinds][tileKinds]groupSet
	// valid gives the group that three tiles make, in any order, or noGroup.
	valid [tileKinds][tileKinds][tileKinds]group
}

// catalogs gives the valid groups of a rule set. The result is shared, and must not be changed.
var catalogs = map[zen.Rules]func() *catalog{
	zen.Classic: sync.OnceValue(func() *catalog { return newCatalog(zen.Classic) }),
	zen.Mixed:   sync.OnceValue(func() *catalog { return newCatalog(zen.Mixed) }),
}

func newCatalog(r zen.Rules) *catalog {
	var valid []zen.Group
	consider := func(tiles ...games.Tile) {
		if g := zen.NewGroup(tiles...); fullSet.holds(bagOf(tiles)) && g.Kind(r) != zen.Invalid {
			valid = append(valid, g)
		}
	}
	kinds := slices.Compact(zen.Ten.Tiles())
	for i, a := range kinds {
		for j, b := range kinds[i:] {
			consider(a, b)
			for _, c := range kinds[i+j:] {
				consider(a, b, c)
			}
		}
	}

	c := &catalog{groups: make([]zen.Group, noGroup+1, groupSpace)}
	for i, g := range valid {
		t := tilesOf(g)
		for k := range t {
			x, y, z := t[k], t[(k+1)%3], t[(k+2)%3]
			c.valid[x][y][z], c.valid[x][z][y] = group(i+1), group(i+1)
		}
	}
	for _, g := range valid {
		c.include(g)
	}
	return c
}

// copyFrom makes c the same as from, in memory of its own.
func (c *catalog) copyFrom(from *catalog) {
	groups, results := c.groups[:0], c.results[:0]
	*c = *from
	groups, results = append(groups, from.groups...), append(results, from.results...)
	c.groups, c.results = groups, results
}

// numberOf returns the number of a valid group, or noGroup.
func (c *catalog) numberOf(g zen.Group) group {
	t := tilesOf(g)
	return c.valid[t[0]][t[1]][t[2]]
}

// include gives g the next number, and works out its exchanges with the groups before it and with its own twin.
func (c *catalog) include(g zen.Group) {
	high := group(len(c.groups))
	c.groups = append(c.groups, g)
	c.tiles[high], c.bags[high] = tilesOf(g), bagOf(g.Tiles())
	var candidates groupSet
	for k, give := range c.tiles[high] {
		c.holders[give].add(high)
		for get, made := range &c.valid[c.tiles[high][(k+1)%3]][c.tiles[high][(k+2)%3]] {
			if made != noGroup && made != high {
				c.swappers[give][get].add(high)
				candidates.merge(&c.swappers[get][give])
			}
		}
	}
	for low := noGroup + 1; low <= high; low++ {
		start := len(c.results)
		if candidates.has(low) && fullSet.holds(c.bags[low]+c.bags[high]) {
			c.addResults(couple{low, high})
		}
		if len(c.results) > start {
			c.partners[high].add(low)
		}
		c.starts[high][low], c.starts[high][low+1] = uint16(start), uint16(len(c.results))
	}
}

// addResults tries the nine swaps between two groups.
func (c *catalog) addResults(before couple) {
	start := len(c.results)
	x, y := &c.tiles[before.low], &c.tiles[before.high]
	turns := [3][3]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}}
	for _, i := range turns {
		completed := &c.valid[x[i[1]]][x[i[2]]]
		for _, j := range turns {
			after := coupleOf(completed[y[j[0]]], c.valid[y[j[1]]][y[j[2]]][x[i[0]]])
			if after.low != noGroup && after != before && !slices.Contains(c.results[start:], after) {
				c.results = append(c.results, after)
			}
		}
	}
}
