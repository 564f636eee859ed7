package domineering

import "boneyard/games"

// Axis is the way that a player's dominoes lie.
type Axis uint8

// The two players.
const (
	Upright Axis = iota
	Flat
)

// Other is the opponent's axis.
func (a Axis) Other() Axis { return a ^ 1 }

// String is "V" or "H".
func (a Axis) String() string { return [...]string{"V", "H"}[a] }

// step moves n cells down or to the right.
func (a Axis) step(c games.Cell, n int) games.Cell {
	if a == Upright {
		return games.Cell{Row: c.Row + n, Col: c.Col}
	}
	return games.Cell{Row: c.Row, Col: c.Col + n}
}

// Move places a domino. A is its top or left cell.
type Move struct{ A, B games.Cell }

// MoveAt is the domino whose top or left cell is c.
func MoveAt(c games.Cell, a Axis) Move { return Move{c, a.step(c, 1)} }

// Axis is the way that the domino lies.
func (m Move) Axis() Axis {
	if m.A.Col == m.B.Col {
		return Upright
	}
	return Flat
}

func (m Move) String() string { return m.A.String() + m.B.String() }

func (m Move) canonical() Move {
	if m.B.Before(m.A) {
		return Move{m.B, m.A}
	}
	return m
}
