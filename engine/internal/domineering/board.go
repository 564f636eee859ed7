package domineering

import (
	"boneyard/games"
	rules "boneyard/games/domineering"
)

// board is the free cells, twice: in the mover's view and in the waiter's. A player's own dominoes lie flat in
// his view, so the code knows only the mover and the waiter, and never V and H.
type board struct{ mover, waiter cells }

// move is the left cell of a domino in the mover's view.
type move uint8

const noMove move = side * side

// footprints holds the cells of each move.
var footprints = func() (f [noMove]board) {
	for i := range f {
		turned := i%side*side + i/side
		f[i] = board{cellAt(i).or(cellAt(i + 1)), cellAt(turned).or(cellAt(turned + side))}
	}
	return f
}()

func boardOf(p *rules.Position) (b board) {
	size := p.Board().Size()
	for i := range size.Area() {
		if c := size.Cell(i); p.Board().Free(c) {
			b.mover = b.mover.or(cellAt(c.Row*side + c.Col))
			b.waiter = b.waiter.or(cellAt(c.Col*side + c.Row))
		}
	}
	if p.Mover() == rules.Upright {
		return b.pass()
	}
	return b
}

// in translates m into a move of the rules, for the position p.
func (m move) in(p *rules.Position) games.Move {
	c := games.Cell{Row: int(m / side), Col: int(m % side)}
	if p.Mover() == rules.Upright {
		c.Row, c.Col = c.Col, c.Row
	}
	return rules.MoveAt(c, p.Mover())
}

// pass gives the turn to the waiter, and takes no cell.
func (b board) pass() board { return board{b.waiter, b.mover} }

func (b board) play(m move) board {
	f := &footprints[m]
	return board{b.waiter.without(f.waiter), b.mover.without(f.mover)}
}

// maxMoves is the number of moves on the largest empty board.
const maxMoves = side * (side - 1)

// moves lists the mover's moves.
func (b board) moves() (moves []move) {
	for left := b.mover.pairs(); !left.empty(); {
		var i int
		i, left = left.pop()
		moves = append(moves, move(i))
	}
	return moves
}

// without takes away cells of the mover's view.
func (b board) without(s cells) board {
	return board{b.mover.without(s), b.waiter.without(s.transposed())}
}
