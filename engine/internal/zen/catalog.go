package zen

import (
	"slices"
	"sync"

	"boneyard/games"
	"boneyard/games/zen"
)

// tile numbers the 21 kinds of tile from 1.
type tile uint8

// A pair is kept as a triplet with a blank. Every move is then a swap of one tile for another:
// to swap the blank for a tile comes to the same as to exchange two tiles.
const (
	blank     tile = 0
	tileKinds      = 22
)

func tileOf(t games.Tile) tile { return tile(t.High()*(t.High()-1)/2 + t.Low()) }

// bag counts tiles, in three bits for each kind. Blanks are not counted.
type bag uint64

// bagGuards is the top bit of every count.
const bagGuards bag = 0o444444444444444444444

func bagOf(tiles []games.Tile) bag {
	var b bag
	for _, t := range tiles {
		b += 1 << (3 * (tileOf(t) - 1))
	}
	return b
}

// holds reports whether b has all of part. No count may exceed 4 in part, or 3 in b.
func (b bag) holds(part bag) bool { return ((b|bagGuards)-part)&bagGuards == bagGuards }

// group numbers the valid groups of a rule set from 1, and after them the invalid groups of one puzzle.
type group uint8

const (
	noGroup    group = 0
	groupSpace       = 256
)

// split is the two valid groups that an exchange leaves, the lower one first.
type split struct{ low, high group }

// catalog lists groups, and the exchanges between any two of them.
type catalog struct {
	groups []zen.Group
	tiles  [groupSpace][3]tile
	bags   [groupSpace]bag
	// valid gives the group that three tiles make, in any order, or noGroup.
	valid [tileKinds][tileKinds][tileKinds]group
	// partners[a] is the groups up to a itself that a can exchange with.
	partners [groupSpace]groupSet
	// For b <= a, the exchanges of a and b are splits[starts[a][b]:starts[a][b+1]].
	starts [groupSpace][groupSpace]uint16
	splits []split
}

var catalogs = map[zen.Rules]func() *catalog{
	zen.Classic: sync.OnceValue(func() *catalog { return newCatalog(zen.Classic) }),
	zen.Mixed:   sync.OnceValue(func() *catalog { return newCatalog(zen.Mixed) }),
}

// fullSet is all 32 tiles.
var fullSet = bagOf(zen.Ten.Tiles())

// newCatalog lists the valid groups of a rule set.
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

	c := &catalog{groups: []zen.Group{noGroup: {}}}
	for i, g := range valid {
		t := tilesOf(g)
		for k := range t {
			x, y, z := t[k], t[(k+1)%3], t[(k+2)%3]
			c.valid[x][y][z], c.valid[x][z][y] = group(i+1), group(i+1)
		}
	}
	for _, g := range valid {
		c.add(g)
	}
	return c
}

func tilesOf(g zen.Group) (tiles [3]tile) {
	for i, t := range g.Tiles() {
		tiles[i] = tileOf(t)
	}
	return tiles
}

// find returns the number of a valid group, or noGroup.
func (c *catalog) find(g zen.Group) group {
	t := tilesOf(g)
	return c.valid[t[0]][t[1]][t[2]]
}

// add gives g the next number, and works out its exchanges with the groups before it and with its own twin.
func (c *catalog) add(g zen.Group) group {
	a := group(len(c.groups))
	c.groups = append(c.groups, g)
	c.tiles[a], c.bags[a], c.partners[a] = tilesOf(g), bagOf(g.Tiles()), groupSet{}
	for b := noGroup + 1; b <= a; b++ {
		start := len(c.splits)
		if fullSet.holds(c.bags[a] + c.bags[b]) {
			c.addSplits(a, b)
		}
		if len(c.splits) > start {
			c.partners[a].add(b)
		}
		c.starts[a][b], c.starts[a][b+1] = uint16(start), uint16(len(c.splits))
	}
	return a
}

func (c *catalog) addSplits(a, b group) {
	start := len(c.splits)
	x, y := c.tiles[a], c.tiles[b]
	for range 3 {
		completing := &c.valid[x[1]][x[2]]
		for range 3 {
			if p, q := completing[y[0]], c.valid[y[1]][y[2]][x[0]]; min(p, q) != noGroup && p != a && p != b {
				if s := (split{min(p, q), max(p, q)}); !slices.Contains(c.splits[start:], s) {
					c.splits = append(c.splits, s)
				}
			}
			y[0], y[1], y[2] = y[1], y[2], y[0]
		}
		x[0], x[1], x[2] = x[1], x[2], x[0]
	}
}

// exchanges lists what two groups can become. b must not be above a.
func (c *catalog) exchanges(a, b group) []split {
	return c.splits[c.starts[a][b]:c.starts[a][b+1]]
}

func (b bag) count(t tile) int { return int(b >> (3 * (t - 1)) & 7) }
