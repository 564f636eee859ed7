package domineering

import (
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// Refusals of a domino that lies the wrong way.
var (
	ErrMustStand = fault.New("must-stand", "it is V's move, and V places upright dominoes")
	ErrMustLie   = fault.New("must-lie", "it is H's move, and H places flat dominoes")
)

// Position is a game of Domineering. It implements games.Position.
type Position struct {
	start, board games.Board
	first        Axis
	history      []games.Move
}

func newPosition(board games.Board, first Axis) *Position {
	return &Position{start: board, board: board, first: first}
}

// Game implements games.Position.
func (*Position) Game() games.Name { return Name }

// Options implements games.Position.
func (p *Position) Options() games.Options { return games.Options{Size: p.board.Size()} }

// Board is the board as it stands. Holes count as taken.
func (p *Position) Board() games.Board { return p.board }

// Holes lists the cells that were out of play from the start.
func (p *Position) Holes() []games.Cell {
	var holes []games.Cell
	for i := range p.start.Size().Area() {
		if c := p.start.Size().Cell(i); !p.start.Free(c) {
			holes = append(holes, c)
		}
	}
	return holes
}

// AxisOf is the way that a side's dominoes lie.
func (p *Position) AxisOf(s games.Side) Axis { return p.first ^ Axis(s) }

// Mover is the axis of the player to move.
func (p *Position) Mover() Axis { return p.AxisOf(p.Turn()) }

// Start implements games.Position.
func (p *Position) Start() games.Position { return newPosition(p.start, p.first) }

// History implements games.Position.
func (p *Position) History() []games.Move { return p.history }

// Turn implements games.Position.
func (p *Position) Turn() games.Side { return games.Side(len(p.history) & 1) }

// SideName is "V" or "H".
func (p *Position) SideName(s games.Side) string { return p.AxisOf(s).String() }

// Moves implements games.Position.
func (p *Position) Moves() []games.Move {
	var moves []games.Move
	size := p.board.Size()
	for i := range size.Area() {
		if m := MoveAt(size.Cell(i), p.Mover()); p.board.Free(m.A) && p.board.Free(m.B) {
			moves = append(moves, m)
		}
	}
	return moves
}

// ParseMove reads two cells, in either order.
func (*Position) ParseMove(word string) (games.Move, error) {
	a, b, err := games.ParseCells(word)
	if err != nil {
		return nil, err
	}
	return Move{a, b}.canonical(), nil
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
	next := *p
	next.board = p.board.Take(m.A, m.B)
	next.history = append(slices.Clip(p.history), m.canonical())
	return &next, nil
}

func (p *Position) check(m Move) error {
	if err := p.board.Fits(m.A, m.B); err != nil {
		return err
	}
	if m.Axis() != p.Mover() {
		return [...]error{Upright: ErrMustStand, Flat: ErrMustLie}[p.Mover()]
	}
	return nil
}

// Outcome implements games.Position.
func (p *Position) Outcome() games.Outcome {
	if p.Places(p.Mover()) > 0 {
		return games.Outcome{}
	}
	return games.Outcome{Over: true, Winner: p.Turn().Other()}
}

// Record implements games.Position.
func (p *Position) Record() string {
	deal := string(Name) + " " + p.board.Size().String() + " " + p.first.String()
	var holes []string
	for _, c := range p.Holes() {
		holes = append(holes, c.String())
	}
	if len(holes) > 0 {
		deal += " " + holesPrefix + strings.Join(holes, ",")
	}
	return games.FormatRecord(deal, p.history)
}

// Diagram marks each domino's cells with V or H, and those of the last one in brackets.
func (p *Position) Diagram() string {
	marks := map[games.Cell]string{}
	for i, move := range p.history {
		m := move.(Move)
		mark := " " + m.Axis().String()
		if i == len(p.history)-1 {
			mark = "[" + m.Axis().String() + "]"
		}
		marks[m.A], marks[m.B] = mark, mark
	}
	return p.board.Diagram(marks)
}
