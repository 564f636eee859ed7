package zen

import (
	"slices"
	"sync"

	"boneyard/games/zen"
)

// quota asks for a number of valid groups of some sort.
type quota struct {
	count int
	fits  func(zen.Group, zen.Kind) bool
}

func ofKind(count int, kind zen.Kind) quota {
	return quota{count, func(_ zen.Group, k zen.Kind) bool { return k == kind }}
}

func exactly(want zen.Group) quota {
	return quota{1, func(g zen.Group, _ zen.Kind) bool { return g == want }}
}

func triplets(count int) quota {
	return quota{count, func(g zen.Group, _ zen.Kind) bool { return g.Len() == 3 }}
}

func general(g zen.Group, _ zen.Kind) bool {
	t := g.Tiles()
	return len(t) == 3 && (t[0] == t[1] && !zen.Civil(t[2]) || t[1] == t[2] && !zen.Civil(t[0]))
}

// themes lists the ways to meet each variant's goal. No group fits two quotas of one way.
// A variant that is not here asks only that every group be valid.
var themes = map[zen.Variant][][]quota{
	zen.Eight: {
		{triplets(8), ofKind(1, zen.Nines), ofKind(1, zen.Eights), ofKind(1, zen.Sevens), ofKind(1, zen.Fives)},
		{triplets(8), ofKind(1, zen.Heaven), ofKind(1, zen.Earth), ofKind(1, zen.Man), ofKind(1, zen.Harmony)},
	},
	zen.Shanghai: {{
		ofKind(4, zen.FullDragon), ofKind(2, zen.SmallDragon), ofKind(2, zen.BigDragon),
		exactly(zen.NewGroup(61, 61, 63)), exactly(zen.NewGroup(51, 51, 53)),
	}},
	zen.Dragons:  {{ofKind(1, zen.Bench), ofKind(5, zen.FullDragon), ofKind(5, zen.FiveSons)}},
	zen.Generals: {{ofKind(1, zen.Harmony), {10, general}}},
}

// goalLists holds, for each themed variant and rule set, every layout that meets the theme, in ascending order.
// The lists are shared, and must not be changed.
var goalLists = func() map[game]func() []layout {
	lists := map[game]func() []layout{}
	for v, ways := range themes {
		for _, r := range zen.RuleSets() {
			lists[game{v, r}] = sync.OnceValue(func() (goals []layout) {
				for _, quotas := range ways {
					goals = appendCovers(goals, r, bagOf(v.Tiles()), quotas)
				}
				slices.SortFunc(goals, compareLayouts)
				return goals
			})
		}
	}
	return lists
}()

// game is a variant under a rule set.
type game struct {
	variant zen.Variant
	rules   zen.Rules
}

func compareLayouts(a, b layout) int { return slices.Compare(a[:], b[:]) }

// appendCovers appends every layout that uses up the tiles and fills the quotas.
func appendCovers(found []layout, r zen.Rules, tiles bag, quotas []quota) []layout {
	c := catalogs[r]()
	var left [groupSpace]*int
	var allowed groupSet
	var chosen []group
	for _, q := range quotas {
		var fitting []group
		for g := noGroup + 1; int(g) < len(c.groups); g++ {
			if q.fits(c.groups[g], c.groups[g].Kind(r)) {
				fitting = append(fitting, g)
			}
		}
		if len(fitting) == 1 && q.count == 1 {
			chosen, tiles = append(chosen, fitting[0]), tiles-c.bags[fitting[0]]
			continue
		}
		for _, g := range fitting {
			left[g] = &q.count
			allowed.add(g)
		}
	}

	// Each step places the tile that the fewest groups can take. A group that has been tried is barred from
	// the later branches, so each layout is found once.
	var extend func(tiles bag, allowed groupSet)
	extend = func(tiles bag, allowed groupSet) {
		if tiles == 0 {
			var l layout
			copy(l[:], chosen)
			slices.Sort(l[:])
			found = append(found, l)
			return
		}
		for g := range allowed.all() {
			if *left[g] == 0 || !tiles.holds(c.bags[g]) {
				allowed.remove(g)
			}
		}
		takers := allowed
		for t := blank + 1; t < tileKinds; t++ {
			holders := c.holders[t]
			holders.keep(&allowed)
			if tiles.has(t) && holders.len() < takers.len() {
				takers = holders
			}
		}
		for g := range takers.all() {
			chosen = append(chosen, g)
			*left[g]--
			extend(tiles-c.bags[g], allowed)
			*left[g]++
			chosen = chosen[:len(chosen)-1]
			allowed.remove(g)
		}
	}
	extend(tiles, allowed)
	return found
}
