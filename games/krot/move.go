package krot

import (
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// ErrMove refuses text that is no Krot move.
var ErrMove = fault.New("krot-move", "a move is a tile and its two cells, such as 62@d4e4")

// Half is one number of a tile, and the cell that it lies on.
type Half struct {
	Pips games.Pips
	Cell games.Cell
}

// Move lays a tile with its higher number on High and its lower one on Low.
// A double has its top or left cell as High.
type Move struct {
	Tile      games.Tile
	High, Low games.Cell
}

// NewMove is the move that lays those two halves, given in either order.
func NewMove(a, b Half) Move {
	if a.Pips < b.Pips || a.Pips == b.Pips && b.Cell.Before(a.Cell) {
		a, b = b, a
	}
	return Move{games.NewTile(a.Pips, b.Pips), a.Cell, b.Cell}
}

// Halves is the higher half, then the lower.
func (m Move) Halves() [2]Half { return [2]Half{{m.Tile.High(), m.High}, {m.Tile.Low(), m.Low}} }

func (m Move) String() string { return m.Tile.String() + "@" + m.High.String() + m.Low.String() }

// touch reports whether m lies next to last at all, and whether it does so with an equal number.
func (m Move) touch(last Move) (touches, matches bool) {
	for _, a := range m.Halves() {
		for _, b := range last.Halves() {
			if a.Cell.Touches(b.Cell) {
				touches, matches = true, matches || a.Pips == b.Pips
			}
		}
	}
	return touches, matches
}

// ParseMove reads a move such as 62@d4e4. The first number written lies on the first cell.
func (*Position) ParseMove(word string) (games.Move, error) {
	tile, cells, found := strings.Cut(word, "@")
	if !found {
		return nil, ErrMove
	}
	var a, b Half
	var err error
	a.Pips, b.Pips, err = games.ParseHalves(tile)
	if err != nil {
		return nil, err
	}
	a.Cell, b.Cell, err = games.ParseCells(cells)
	if err != nil {
		return nil, err
	}
	return NewMove(a, b), nil
}
