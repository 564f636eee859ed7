package board

import (
	"fmt"
	"image"
	"strconv"

	"boneyard/games"
)

// Unit is the side of a cell, in the units that figures are measured in.
const Unit = 40

// The measures of a tile: from the middle of a half to its rim, its thickness, and the radius of a corner.
const (
	reach     = 17
	thickness = 3
	corner    = 6
)

// Set is a kind of tile. Its value is a class in the stylesheet.
type Set string

// The sets. Blue and Amber tiles are blank.
const (
	Western Set = "western"
	Chinese Set = "chinese"
	Blue    Set = "blue"
	Amber   Set = "amber"
)

// State is the part that a tile has in the play. Its value is a class in the stylesheet.
type State string

// The states of a tile, beside the zero State of one that just lies there.
const (
	Old     State = "old"
	Last    State = "last"
	Preview State = "preview"
	Hinted  State = "hinted"
)

// Tile is a domino in a figure.
type Tile struct {
	// At is the middle of each half, and Pips is the number on it.
	At    [2]image.Point
	Pips  [2]games.Pips
	Set   Set
	State State
}

// TileName is a tile as people write it, such as 6-2.
func TileName(t games.Tile) string {
	return strconv.Itoa(int(t.High())) + "-" + strconv.Itoa(int(t.Low()))
}

// TileNames lists tiles, such as 6-2, 5-3.
func TileNames(tiles []games.Tile) string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		names[i] = TileName(t)
	}
	return Phrases(names...)
}

// Loose returns a tile with its higher half at a point. Western tiles lie flat, and the longer Chinese ones stand.
func Loose(t games.Tile, set Set, at image.Point) Tile {
	step := image.Pt(Unit, 0)
	if set == Chinese {
		step = image.Pt(0, Unit+2)
	}
	return Tile{At: [2]image.Point{at, at.Add(step)}, Pips: [2]games.Pips{t.High(), t.Low()}, Set: set}
}

// Middle is where the halves meet.
func (t Tile) Middle() image.Point { return t.At[0].Add(t.At[1]).Div(2) }

func (t Tile) upright() bool { return t.At[0].X == t.At[1].X }

// face is the top of the tile.
func (t Tile) face() image.Rectangle { return image.Rectangle{t.At[0], t.At[1]}.Canon().Inset(-reach) }

// bar is the groove between the halves. Chinese tiles have none.
func (t Tile) bar() (l Line, ok bool) {
	across := image.Pt(0, reach-5)
	if t.upright() {
		across = image.Pt(reach-5, 0)
	}
	return Line{t.Middle().Sub(across), t.Middle().Add(across)}, t.Set != Chinese
}

// ink is how a pip is painted.
type ink uint8

const (
	black ink = iota
	red
	largeRed
	inks
)

var inkClasses = [inks]string{"pips", "pips red", "pips red large"}

// pipPlaces is where each number's pips lie on the top half of an upright tile, in steps from the half's middle.
var pipPlaces = [7][]image.Point{
	1: {{0, 0}},
	2: {{1, -1}, {-1, 1}},
	3: {{1, -1}, {0, 0}, {-1, 1}},
	4: {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
	5: {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}},
	6: {{-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}},
}

// pips lists the middles of the pips, by ink.
func (t Tile) pips() (byInk [inks][]image.Point) {
	const step = 9
	for half, number := range t.Pips {
		places := pipPlaces[number]
		if t.Set == Chinese && number == 2 {
			// A Chinese two lies side by side, at the tile's end.
			places = []image.Point{{-1, 2*half - 1}, {1, 2*half - 1}}
		}
		for _, place := range places {
			ink := t.inkOf(half, place)
			if !t.upright() {
				place = image.Pt(place.Y, -place.X)
			}
			byInk[ink] = append(byInk[ink], t.At[half].Add(place.Mul(step)))
		}
	}
	return byInk
}

// inkOf follows the Chinese tradition: ones and fours are red, and so is one column in each half of 6-6.
func (t Tile) inkOf(half int, place image.Point) ink {
	switch number := t.Pips[half]; {
	case t.Set != Chinese:
		return black
	case number == 1:
		return largeRed
	case number == 4, t.Pips == [2]games.Pips{6, 6} && place.X == 2*half-1:
		return red
	}
	return black
}

func (m *Markup) tile(t Tile) {
	m.Add(`<g class="%s">`, Classes("tile", string(t.Set), string(t.State)))
	face := t.face()
	m.rect(face.Add(image.Pt(0, thickness)), corner, "")
	m.rect(face, corner, "")
	if bar, ok := t.bar(); ok {
		m.lines("bar", bar)
	}
	m.pips(t)
	m.Add(`</g>`)
}

func (m *Markup) pips(t Tile) {
	for ink, places := range t.pips() {
		m.dots(inkClasses[ink], places)
	}
}

// Bone adds a tile as an element of its own, for a hand or a group. The stylesheet draws all of it but the pips.
func (m *Markup) Bone(t games.Tile, set Set) {
	tile := Loose(t, set, image.Pt(reach, reach))
	m.Add(`<svg class="bone" viewBox="0 0 %d %d">`, tile.face().Dx(), tile.face().Dy())
	m.pips(tile)
	m.Add(`</svg>`)
}

// dots draws each dot as a line of no length, whose round cap the stylesheet sizes. That takes the fewest bytes.
func (m *Markup) dots(class string, places []image.Point) {
	if len(places) == 0 {
		return
	}
	m.Add(`<path class="%s" d="`, class)
	for _, p := range places {
		fmt.Fprintf(&m.out, "M%d %dh0", p.X, p.Y)
	}
	m.Add(`"/>`)
}
