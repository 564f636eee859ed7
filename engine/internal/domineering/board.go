package domineering

import (
	"boneyard/games"
	rules "boneyard/games/domineering"
)

// board is the free cells, twice: in the mover's view and in the waiter's. A player's own dominoes lie flat in
// his view, so the code knows only the mover and the waiter, and never V and H.
type board struct {
	mover, waiter cells
	// grid is that of the mover's view.
	grid *grid
}

// move is the left cell of a domino in the mover's view.
type move uint8

const noMove move = games.MaxCells

// maxMoves is more than the moves of any board.
const maxMoves = games.MaxCells

func boardOf(p *rules.Position) board {
	b := boardFrom(p.Board())
	if p.Mover() == rules.Upright {
		return b.pass()
	}
	return b
}

// boardFrom has the flat player to move.
func boardFrom(from games.Board) board {
	size := from.Size()
	b := board{grid: gridFor(size)}
	for i := range size.Area() {
		if c := size.Cell(i); from.Free(c) {
			b.mover = b.mover.or(cellAt(c.Row*int(b.grid.width) + c.Col))
		}
	}
	b.waiter = b.grid.transposed(b.mover)
	return b
}

// in translates m into a move of the rules, for the position p.
func (m move) in(p *rules.Position) games.Move {
	g := gridFor(p.Board().Size())
	if p.Mover() == rules.Upright {
		at := g.turned.spots[m]
		return rules.MoveAt(games.Cell{Row: int(at.col), Col: int(at.row)}, rules.Upright)
	}
	return rules.MoveAt(games.Cell{Row: int(g.spots[m].row), Col: int(g.spots[m].col)}, rules.Flat)
}

// pass gives the turn to the waiter, and takes no cell.
func (b board) pass() board { return board{b.waiter, b.mover, b.grid.turned} }

func (b board) play(m move) board {
	f := &b.grid.footprints[m]
	return board{b.waiter.without(f.waiter), b.mover.without(f.mover), b.grid.turned}
}

// pairs has the first cell of each of the mover's moves.
func (b board) pairs() cells { return b.grid.pairs(b.mover) }

// moves lists the mover's moves.
func (b board) moves() (moves []move) {
	for left := b.pairs(); !left.empty(); {
		var i int
		i, left = left.pop()
		moves = append(moves, move(i))
	}
	return moves
}

// without takes away cells of the mover's view.
func (b board) without(s cells) board {
	return board{b.mover.without(s), b.waiter.without(b.grid.transposed(s)), b.grid}
}

// class is the same for boards that differ only by shifts and mirrors.
type class struct {
	cells
	// turn is that of the grid.
	turn uint8
}

func (b board) class() class {
	if b.mover.empty() {
		return class{}
	}
	left, right := b.grid.turned.extent(b.waiter)
	return class{b.grid.canonical(b.mover, left, right), b.grid.turn}
}
