package krot

import (
	"fmt"
	"slices"

	"boneyard/games"
	"boneyard/internal/fault"
)

// Refusals of a move.
var (
	ErrNotInHand = fault.New("not-in-hand", "tile {1} is not in the hand of the player to move")
	ErrNoTouch   = fault.New("no-touch", "the tile must touch the last one, {1}, in a row or a column")
	ErrNoMatch   = fault.New("no-match", "the tile must touch the last one, {1}, with an equal number")
)

// Position is a round of Krot. It implements games.Position.
type Position struct {
	dealt, hands [2]Hand
	board        games.Board
	history      []games.Move
}

func newPosition(size games.Size, hands [2]Hand) *Position {
	return &Position{dealt: hands, hands: hands, board: games.NewBoard(size)}
}

// Game implements games.Position.
func (*Position) Game() games.Name { return Name }

// Options implements games.Position.
func (p *Position) Options() games.Options { return games.Options{Size: p.board.Size()} }

// Board is the board as it stands.
func (p *Position) Board() games.Board { return p.board }

// Hand is the tiles that a side has left.
func (p *Position) Hand(s games.Side) Hand { return p.hands[s] }

// Last is the last tile played, if there is one.
func (p *Position) Last() (Move, bool) {
	if len(p.history) == 0 {
		return Move{}, false
	}
	return p.history[len(p.history)-1].(Move), true
}

// Start implements games.Position.
func (p *Position) Start() games.Position { return newPosition(p.board.Size(), p.dealt) }

// History implements games.Position.
func (p *Position) History() []games.Move { return p.history }

// Turn implements games.Position.
func (p *Position) Turn() games.Side { return games.Side(len(p.history) & 1) }

// SideName is "first" or "second".
func (*Position) SideName(s games.Side) string { return [...]string{"first", "second"}[s] }

// Moves implements games.Position. The moves come tile by tile, in ascending order.
func (p *Position) Moves() []games.Move {
	var moves []games.Move
	slots := p.slots()
	for _, t := range p.hands[p.Turn()].Tiles() {
		for _, s := range slots {
			if s.takes(t) {
				moves = append(moves, Move{t, s.high, s.low})
			}
		}
	}
	return moves
}

// slot is two free cells for a tile's higher and lower half, and the numbers that would match on each.
type slot struct {
	high, low     games.Cell
	onHigh, onLow numbers
}

// numbers is a set of pips, a bit each.
type numbers uint8

func (s slot) takes(t games.Tile) bool {
	return (s.onHigh>>t.High()|s.onLow>>t.Low())&1 != 0 && (!t.Double() || s.high.Before(s.low))
}

// slots lists, both ways round, the places next to the last tile. The first tile matches anywhere.
func (p *Position) slots() []slot {
	last, started := p.Last()
	matching := func(c games.Cell) (n numbers) {
		if !started {
			return ^n
		}
		for _, half := range last.Halves() {
			if c.Touches(half.Cell) {
				n |= 1 << half.Pips
			}
		}
		return n
	}
	slots := make([]slot, 0, 32)
	size := p.board.Size()
	for row := range size.Rows {
		for col := range size.Cols {
			a := games.Cell{Row: row, Col: col}
			onA := matching(a)
			if onA == 0 || !p.board.Free(a) {
				continue
			}
			for _, b := range a.Neighbours() {
				if !p.board.Free(b) {
					continue
				}
				onB := matching(b)
				slots = append(slots, slot{a, b, onA, onB})
				if onB == 0 {
					slots = append(slots, slot{b, a, onB, onA})
				}
			}
		}
	}
	return slots
}

// Play implements games.Position.
func (p *Position) Play(move games.Move) (games.Position, error) {
	m, ok := move.(Move)
	if !ok {
		return nil, games.ErrWrongGame
	}
	if err := p.check(m); err != nil {
		if p.Outcome().Over {
			return nil, games.ErrOver
		}
		return nil, err
	}
	next, halves := *p, m.Halves()
	next.hands[p.Turn()] = p.hands[p.Turn()].without(m.Tile)
	next.board = p.board.Take(m.High, m.Low)
	next.history = append(slices.Clip(p.history), NewMove(halves[0], halves[1]))
	return &next, nil
}

func (p *Position) check(m Move) error {
	if !p.hands[p.Turn()].Has(m.Tile) {
		return ErrNotInHand.With(m.Tile)
	}
	if err := p.board.Fits(m.High, m.Low); err != nil {
		return err
	}
	last, started := p.Last()
	switch touches, matches := m.touch(last); {
	case !started || matches:
		return nil
	case touches:
		return ErrNoMatch.With(last)
	}
	return ErrNoTouch.With(last)
}

// Outcome implements games.Position. The winner scores a point for each tile that the loser has left.
func (p *Position) Outcome() games.Outcome {
	slots := p.slots()
	for _, t := range p.hands[p.Turn()].Tiles() {
		if slices.ContainsFunc(slots, func(s slot) bool { return s.takes(t) }) {
			return games.Outcome{}
		}
	}
	return games.Outcome{Over: true, Winner: p.Turn().Other(), Points: p.hands[p.Turn()].Len()}
}

// Record implements games.Position.
func (p *Position) Record() string {
	return games.FormatRecord(fmt.Sprintf("%s %s %s/%s", Name, p.board.Size(), p.dealt[0], p.dealt[1]), p.history)
}

// Diagram shows the number on each cell, the last tile's in brackets, and then both hands.
func (p *Position) Diagram() string {
	marks := map[games.Cell]string{}
	for i, m := range p.history {
		format := " %d"
		if i == len(p.history)-1 {
			format = "[%d]"
		}
		for _, half := range m.(Move).Halves() {
			marks[half.Cell] = fmt.Sprintf(format, half.Pips)
		}
	}
	return fmt.Sprintf("%s\nfirst:  %s\nsecond: %s", p.board.Diagram(marks), p.hands[0], p.hands[1])
}
