package domino

import (
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

// Pitch is the distance between upright tiles that stand side by side.
func Pitch(look *canvas.Look, s Scale) int {
	if look.Solid() {
		return s.W + 1
	}
	return s.W + 2
}

// RowStart is the x of the first of n upright tiles that stand in the middle of an area.
func RowStart(a canvas.Area, n int, s Scale) int { return (a.W - (n-1)*Pitch(a.Look, s) - s.W + 1) / 2 }

// Standing is an upright Chinese tile.
func Standing(t games.Tile, style theme.Tile) Tile {
	tile := Lying(t, style)
	tile.Upright = true
	return tile
}

// DrawRow stands Chinese tiles in the middle of an area, with their faces from line y down.
func DrawRow(a canvas.Area, y int, tiles []games.Tile, s Scale) {
	x := RowStart(a, len(tiles), s)
	for i, t := range tiles {
		Standing(t, a.Lit).Draw(a, x+i*Pitch(a.Look, s), y, s)
	}
}

// DrawChip draws a flat tile on three cells, ruled off from the one below.
func (t Tile) DrawChip(a canvas.Area, x, y int) { t.ruled(a.Look).DrawFace(a, x, y, Narrow) }

// SlimWidth is the width of the smallest tile that has room for a mark.
const SlimWidth = 5

// Lying is a flat Chinese tile.
func Lying(t games.Tile, style theme.Tile) Tile {
	tile := Of(t, style)
	tile.Set = Chinese
	return tile
}

// DrawSlimRow lays Chinese tiles end to end on one line.
func DrawSlimRow(a canvas.Area, x, y int, tiles []games.Tile) {
	for i, t := range tiles {
		Lying(t, a.Bone).DrawTight(a, x+i*(SlimWidth+1), y, SlimWidth)
	}
}

// Names writes tiles for a sentence, as 1-1 2-2 6-6.
func Names(tiles []games.Tile) string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		names[i] = Name(t)
	}
	return strings.Join(names, " ")
}

// Numbers writes the numbers on tiles in ascending order, as 1 1 2 2 6 6.
func Numbers(tiles []games.Tile) string {
	var numbers []string
	for _, t := range tiles {
		numbers = append(numbers, string('0'+rune(t.High())), string('0'+rune(t.Low())))
	}
	slices.Sort(numbers)
	return strings.Join(numbers, " ")
}
