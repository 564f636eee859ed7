package zen

import (
	"slices"

	"boneyard/games"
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
const Invalid Kind = "-"

// The kinds of triplet.
const (
	FivePoints   Kind = "five-points"
	FullFourteen Kind = "full-fourteen"
	Split        Kind = "split"
	Coincidence  Kind = "coincidence"
	FiveSons     Kind = "five-sons"
	FullDragon   Kind = "full-dragon"
	SmallDragon  Kind = "small-dragon"
	BigDragon    Kind = "big-dragon"
	TwoThreeKao  Kind = "two-three-kao"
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
		var numbers [6]games.Pips
		for i, t := range g.tiles {
			numbers[2*i], numbers[2*i+1] = t.High(), t.Low()
		}
		slices.Sort(numbers[:])
		return tripletKind(numbers, r)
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

// tripletKind judges six ascending numbers.
func tripletKind(numbers [6]games.Pips, r Rules) Kind {
	var commonest, total games.Pips
	equal := 0
	for _, n := range numbers {
		total += n
		if c := count(numbers[:], n); c > equal {
			commonest, equal = n, c
		}
	}
	others := total - commonest*games.Pips(equal)

	type six = [6]games.Pips
	switch {
	case equal == 5:
		return FiveSons
	case equal == 4 && others == commonest:
		return Coincidence
	case equal == 3 && numbers[0] == numbers[2] && numbers[3] == numbers[5]:
		return Split
	case equal == 3 && others == 5:
		return FivePoints
	case equal == 3 && others >= 14:
		return FullFourteen
	case numbers == six{1, 2, 3, 4, 5, 6}:
		return FullDragon
	case numbers == six{1, 1, 2, 2, 3, 3}:
		return SmallDragon
	case numbers == six{4, 4, 5, 5, 6, 6}:
		return BigDragon
	case numbers == six{2, 2, 3, 3, 6, 6} && r == Classic:
		return TwoThreeKao
	case numbers == six{2, 3, 3, 4, 4, 5} && r == Mixed:
		return MixedDragon
	}
	return Invalid
}
