package zen

import (
	"slices"

	"boneyard/games"
	"boneyard/games/chinese"
)

// Group is up to three tiles in no order: a triplet, a pair, or what a move takes from one. == compares groups.
type Group struct {
	tiles [3]games.Tile
	n     uint8
}

// NewGroup returns the group of those tiles. It panics if there are more than three.
func NewGroup(tiles ...games.Tile) Group {
	g := Group{n: uint8(len(tiles))}
	copy(g.tiles[:len(tiles)], tiles)
	slices.Sort(g.tiles[:g.n])
	return g
}

// Tiles lists the tiles in ascending order.
func (g Group) Tiles() []games.Tile { return g.tiles[:g.n] }

// Len is the number of tiles.
func (g Group) Len() int { return int(g.n) }

func (g Group) String() string { return games.FormatTiles(g.Tiles()) }

// Exchange returns what g becomes when it gives some tiles and gets as many, and whether it has them to give.
func (g Group) Exchange(give, get Group) (Group, bool) {
	rest, ok := remove(g.Tiles(), give.Tiles())
	if !ok || give.n != get.n {
		return g, false
	}
	return NewGroup(append(rest, get.Tiles()...)...), true
}

// Kind names a valid pair or triplet.
type Kind string

// Invalid is the kind of a group that has none.
const Invalid = Kind(chinese.None)

// The kinds of triplet.
const (
	FivePoints        = Kind(chinese.FivePoints)
	FullFourteen      = Kind(chinese.FullFourteen)
	Split             = Kind(chinese.Split)
	Coincidence       = Kind(chinese.Coincidence)
	FiveSons          = Kind(chinese.FiveSons)
	FullDragon        = Kind(chinese.FullDragon)
	SmallDragon       = Kind(chinese.SmallDragon)
	BigDragon         = Kind(chinese.BigDragon)
	TwoThreeKao       = Kind(chinese.TwoThreeKao)
	MixedDragon  Kind = "mixed-dragon"
)

// The kinds of pair.
const (
	Heaven    Kind = "heaven"
	Earth     Kind = "earth"
	Man       Kind = "man"
	Harmony   Kind = "harmony"
	Plum      Kind = "plum"
	Long      Kind = "long"
	Bench     Kind = "bench"
	Axe       Kind = "axe"
	RedTen    Kind = "red-ten"
	TallSeven Kind = "tall-seven"
	RedSix    Kind = "red-six"
	Nines     Kind = "nines"
	Eights    Kind = "eights"
	Sevens    Kind = "sevens"
	Fives     Kind = "fives"
	Supreme   Kind = "supreme"
)

// Kind judges the group under a rule set.
func (g Group) Kind(r Rules) Kind {
	switch g.n {
	case 2:
		return pairKind(g.tiles[0], g.tiles[1])
	case 3:
		return tripletKind(chinese.NumbersOf(g.tiles), r)
	}
	return Invalid
}

func pairKind(a, b games.Tile) Kind {
	if kind, ok := civil[a]; ok && a == b {
		return kind
	}
	if kind, ok := military[a]; ok && a != b && kind == military[b] {
		return kind
	}
	return Invalid
}

// tripletKind is the classic kind, but that mixed rules have the mixed dragon in place of the two-three-kao.
func tripletKind(numbers chinese.Numbers, r Rules) Kind {
	kind := Kind(numbers.Kind())
	switch {
	case r == Mixed && kind == TwoThreeKao:
		return Invalid
	case r == Mixed && numbers == chinese.Numbers{2, 3, 3, 4, 4, 5}:
		return MixedDragon
	}
	return kind
}
