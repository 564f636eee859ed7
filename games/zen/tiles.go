package zen

import (
	"slices"

	"boneyard/games"
	"boneyard/games/chinese"
)

// The pair that each tile belongs to. A civil tile pairs with its twin, a military one with its partner.
var (
	civil = map[games.Tile]Kind{
		66: Heaven, 11: Earth, 44: Man, 31: Harmony, 55: Plum, 33: Long, 22: Bench,
		65: Axe, 64: RedTen, 61: TallSeven, 51: RedSix,
	}
	military = map[games.Tile]Kind{
		63: Nines, 54: Nines, 62: Eights, 53: Eights, 52: Sevens, 43: Sevens,
		41: Fives, 32: Fives, 42: Supreme, 21: Supreme,
	}
)

// Civil reports whether t is one of the tiles that the set has twice.
func Civil(t games.Tile) bool { return civil[t] != "" }

// Tiles lists the tiles that a variant deals, in ascending order.
func (v Variant) Tiles() []games.Tile {
	tiles := chinese.Tiles()
	if v == Shanghai {
		tiles, _ = remove(tiles, []games.Tile{42, 64})
	}
	return tiles
}

// remove returns a copy of tiles less one of each of those given, and whether they were all there.
func remove(tiles, given []games.Tile) ([]games.Tile, bool) {
	tiles = slices.Clone(tiles)
	for _, t := range given {
		i := slices.Index(tiles, t)
		if i < 0 {
			return nil, false
		}
		tiles = slices.Delete(tiles, i, i+1)
	}
	return tiles, true
}

func count[T comparable](items []T, item T) int {
	n := 0
	for _, x := range items {
		if x == item {
			n++
		}
	}
	return n
}
