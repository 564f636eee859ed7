package guan

import (
	"slices"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/internal/fault"
)

// ErrInnerGeneral refuses a general that is at neither end of the line.
var ErrInnerGeneral = fault.New("guan-inner-general", "only the generals at the two ends can be captured")

// GeneralsRow is the Row of a general's spot.
const GeneralsRow = -1

// Spot is where a tile lies, in a row or among the generals. A player makes a move by picking three of them.
type Spot struct{ Row, Place int }

// Line is the tiles of a row, or the generals for GeneralsRow. The caller must not change them.
func (l *layout) Line(row int) []games.Tile {
	if row == GeneralsRow {
		return l.generals
	}
	return l.rows[row]
}

// Holds reports whether a tile lies on a spot.
func (l *layout) Holds(s Spot) bool {
	return s.Row >= GeneralsRow && s.Row < Rows && s.Place >= 0 && s.Place < len(l.Line(s.Row))
}

// SpotsOf lists the tiles of a legal move: those of its row, and then its generals. A deal has none.
func (l *layout) SpotsOf(move games.Move) []Spot {
	switch m := move.(type) {
	case Take:
		return []Spot{{m.Row, m.Places[0]}, {m.Row, m.Places[1]}, {m.Row, m.Places[2]}}
	case Capture:
		left, right := Spot{GeneralsRow, 0}, Spot{GeneralsRow, len(l.generals) - 1}
		return map[Ends][]Spot{
			Left:  {{m.Row, 0}, {m.Row, 1}, left},
			Right: {{m.Row, 0}, {m.Row, 1}, right},
			Both:  {{m.Row, 0}, left, right},
		}[m.Ends]
	}
	return nil
}

// TripletOf is what a legal move takes or captures. For a deal its kind is chinese.None.
func (l *layout) TripletOf(move games.Move) (tiles [3]games.Tile, kind chinese.Kind) {
	switch m := move.(type) {
	case Take:
		tiles = l.taken(m)
	case Capture:
		tiles = l.captured(m)
	default:
		return tiles, chinese.None
	}
	return tiles, chinese.NumbersOf(tiles).Kind()
}

// Pick adds a spot that holds a tile to at most two that are picked, and returns what is picked then. A spot that is
// picked already is put back, and a tile of another row starts afresh. The third spot makes a move, or else the error
// says why it makes none; either way nothing stays picked.
func (l *layout) Pick(picked []Spot, s Spot) ([]Spot, games.Move, error) {
	if slices.Contains(picked, s) {
		return slices.DeleteFunc(slices.Clone(picked), func(p Spot) bool { return p == s }), nil, nil
	}
	if s.Row == GeneralsRow && s.Place != 0 && s.Place != len(l.generals)-1 {
		return picked, nil, ErrInnerGeneral
	}
	elsewhere := func(p Spot) bool { return p.Row != s.Row && p.Row != GeneralsRow && s.Row != GeneralsRow }
	if slices.ContainsFunc(picked, elsewhere) {
		picked = nil
	}
	picked = append(slices.Clone(picked), s)
	if len(picked) < 3 {
		return picked, nil, nil
	}
	m := moveOf(picked)
	if _, err := l.after(m); err != nil {
		return nil, nil, err
	}
	return nil, m, nil
}

// moveOf is the move that three spots stand for, legal or not. Those that are no end generals lie in one row.
func moveOf(spots []Spot) games.Move {
	slices.SortFunc(spots, func(a, b Spot) int { return a.Row - b.Row })
	switch row := spots[2].Row; {
	case spots[1].Row == GeneralsRow:
		return Capture{row, Both}
	case spots[0] == Spot{GeneralsRow, 0}:
		return Capture{row, Left}
	case spots[0].Row == GeneralsRow:
		return Capture{row, Right}
	default:
		return NewTake(row, [3]int{spots[0].Place, spots[1].Place, spots[2].Place})
	}
}
