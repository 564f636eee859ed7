package games

import (
	"regexp"
	"strings"

	"boneyard/internal/fault"
)

// ErrTile refuses text that is no tile.
var ErrTile = fault.New("bad-tile", "{1} is not a tile; write two numbers from 0 to 6, such as 62")

// Pips is the number on one half of a tile.
type Pips uint8

// Tile is a domino. Its value is its notation read as a number, so 62 is the tile 6-2, and tiles sort as they print.
type Tile uint8

// NewTile returns the tile with those halves, in either order.
func NewTile(a, b Pips) Tile { return Tile(max(a, b)*10 + min(a, b)) }

// High is the greater half.
func (t Tile) High() Pips { return Pips(t / 10) }

// Low is the lesser half.
func (t Tile) Low() Pips { return Pips(t % 10) }

// Double reports whether the halves are equal.
func (t Tile) Double() bool { return t.High() == t.Low() }

func (t Tile) String() string { return string([]byte{'0' + byte(t.High()), '0' + byte(t.Low())}) }

var tilePattern = regexp.MustCompile(`^(?:[0-6][-:|–]?[0-6]|\[[0-6][-:|–]?[0-6]\])$`)

// ParseHalves reads a tile written 62, 26, 6-2, 6:2 or [6:2], and returns its halves in the order written.
func ParseHalves(word string) (first, second Pips, err error) {
	if !tilePattern.MatchString(word) {
		return 0, 0, ErrTile.With(fault.Quote(word))
	}
	word = strings.Trim(word, "[]")
	return Pips(word[0] - '0'), Pips(word[len(word)-1] - '0'), nil
}

// ParseTiles reads tiles that are set apart by commas or by their brackets.
func ParseTiles(word string) ([]Tile, error) {
	var tiles []Tile
	for part := range strings.SplitSeq(strings.ReplaceAll(word, "][", "],["), ",") {
		a, b, err := ParseHalves(part)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, NewTile(a, b))
	}
	return tiles, nil
}

// FormatTiles joins tiles with commas.
func FormatTiles(tiles []Tile) string {
	words := make([]string, len(tiles))
	for i, t := range tiles {
		words[i] = t.String()
	}
	return strings.Join(words, ",")
}
