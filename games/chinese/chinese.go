// Package chinese is what the games with Chinese dominoes share: the set of 32 tiles, and the kinds of triplet.
package chinese

import (
	"slices"

	"boneyard/games"
)

// Tiles lists the set in ascending order. It has each civil tile twice, and each military tile once.
func Tiles() []games.Tile {
	civil := []games.Tile{11, 22, 31, 33, 44, 51, 55, 61, 64, 65, 66}
	military := []games.Tile{21, 32, 41, 42, 43, 52, 53, 54, 62, 63}
	tiles := slices.Concat(civil, civil, military)
	slices.Sort(tiles)
	return tiles
}
