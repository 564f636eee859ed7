package krot

import (
	"math/bits"

	"boneyard/games"
	"boneyard/internal/fault"
)

// ErrTwice refuses a hand that holds a tile twice.
var ErrTwice = fault.New("tile-twice", "tile {1} appears twice in one hand")

// Hand is a set of tiles of the double-six set.
type Hand uint32

// Full is the hand of all 28 tiles.
const Full Hand = 1<<28 - 1

const mostPips = 6

func bit(t games.Tile) Hand {
	if t.High() > mostPips || t.Low() > t.High() {
		return 0
	}
	return 1 << (t.High()*(t.High()+1)/2 + t.Low())
}

func (h Hand) with(t games.Tile) Hand { return h | bit(t) }

func (h Hand) without(t games.Tile) Hand { return h &^ bit(t) }

// Has reports whether the hand holds t.
func (h Hand) Has(t games.Tile) bool { return h&bit(t) != 0 }

// Len is the number of tiles.
func (h Hand) Len() int { return bits.OnesCount32(uint32(h)) }

// Tiles lists the tiles in ascending order.
func (h Hand) Tiles() []games.Tile {
	tiles := make([]games.Tile, 0, h.Len())
	for high := range games.Pips(mostPips + 1) {
		for low := range high + 1 {
			if t := games.NewTile(high, low); h.Has(t) {
				tiles = append(tiles, t)
			}
		}
	}
	return tiles
}

// String lists the tiles, or is "full", or "-" for none.
func (h Hand) String() string {
	switch h {
	case Full:
		return "full"
	case 0:
		return "-"
	}
	return games.FormatTiles(h.Tiles())
}

func parseHand(word string) (Hand, error) {
	switch word {
	case "full":
		return Full, nil
	case "-", "":
		return 0, nil
	}
	tiles, err := games.ParseTiles(word)
	if err != nil {
		return 0, err
	}
	var h Hand
	for _, t := range tiles {
		if h.Has(t) {
			return 0, ErrTwice.With(t)
		}
		h = h.with(t)
	}
	return h, nil
}
