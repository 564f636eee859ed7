package domineering

import (
	"sync"

	"boneyard/games"
)

// grid lays out one view of a board: a cell is bit width*row+col of a set.
type grid struct {
	width, height          uint
	notLastCol, notLastRow cells
	// turned is the other player's view. turn tells the two apart, and is 0 in both if they are the same.
	turned *grid
	turn   uint8

	// spots has the row and column of each bit, and footprints the cells of each move.
	spots      [games.MaxCells]spot
	footprints [games.MaxCells]footprint
	// above[r] is the rows before r, and columns[c] is column c.
	above, columns []cells
	// swaps turn a set upside down, if all are made.
	swaps []swap
}

type spot struct{ row, col uint8 }

// footprint is the cells of a move, in the mover's view and in the waiter's.
type footprint struct{ mover, waiter cells }

// swap exchanges some cells with those that are so many bits further on.
type swap struct {
	cells
	distance uint
}

// side is the size of the grid that serves all the boards that fit in it, so that they share their tables.
const side = 11

var grids sync.Map // of games.Size to *grid

// gridFor is the flat player's view of a board. It is the same pointer each time.
func gridFor(size games.Size) *grid {
	if max(size.Rows, size.Cols) <= side {
		size = games.Size{Rows: side, Cols: side}
	}
	if g, ok := grids.Load(size); ok {
		return g.(*grid)
	}
	g := newGrid(uint(size.Cols), uint(size.Rows))
	g.turned = g
	if size.Rows != size.Cols {
		g.turned = newGrid(g.height, g.width)
		g.turned.turned, g.turned.turn = g, 1
	}
	stored, _ := grids.LoadOrStore(size, g)
	return stored.(*grid)
}

func newGrid(width, height uint) *grid {
	g := &grid{width: width, height: height, above: make([]cells, height+1), columns: make([]cells, width)}
	for r := range height {
		g.above[r+1] = g.above[r]
		for c := range width {
			i, turned := int(r*width+c), int(c*height+r)
			g.spots[i] = spot{uint8(r), uint8(c)}
			g.footprints[i] = footprint{cellAt(i).or(cellAt(i + 1)), cellAt(turned).or(cellAt(turned + int(height)))}
			g.above[r+1], g.columns[c] = g.above[r+1].or(cellAt(i)), g.columns[c].or(cellAt(i))
		}
	}
	g.notLastCol, g.notLastRow = g.above[height].without(g.columns[width-1]), g.above[height-1]

	// To turn a block of rows over, its halves change places, and then each is turned over.
	for tops, rows := []uint{0}, height; rows > 1; rows /= 2 {
		s := swap{distance: (rows + 1) / 2 * width}
		for _, top := range tops {
			s.cells = s.or(g.rows(int(top), int(rows/2)))
			tops = append(tops, top+(rows+1)/2)
		}
		g.swaps = append(g.swaps, s)
	}
	return g
}

// rows is n rows from row r on.
func (g *grid) rows(r, n int) cells { return g.above[r+n].without(g.above[r]) }

// pairs is the cells whose right neighbour is in the set too.
func (g *grid) pairs(s cells) cells {
	return cells{s.lo & (s.lo>>1 | s.hi<<63) & g.notLastCol.lo, s.hi & (s.hi >> 1) & g.notLastCol.hi}
}

// uprights is the cells whose neighbour below is in the set too.
func (g *grid) uprights(s cells) cells {
	t := s.shr(g.width)
	return cells{s.lo & t.lo & g.notLastRow.lo, s.hi & t.hi & g.notLastRow.hi}
}

// sheltered is the cells with no neighbour above or below, which are the flat player's safe cells.
func (g *grid) sheltered(s cells) cells {
	u := g.uprights(s)
	return s.without(u.or(u.shl(g.width)))
}

// packed is the most flat dominoes that fit in the set: every other pair of each run, from its left end.
// Those are the even bits of a run that starts on an even bit, and the odd bits of the others. Adding a run's
// first bit to it carries through the run and clears it, which is how the two sorts are told apart.
func (g *grid) packed(s cells) int {
	even, pairs := cells{evenBits, evenBits}, g.pairs(s)
	evenStarts := pairs.without(pairs.shl(1)).and(even)
	oddRuns := pairs.and(pairs.plus(evenStarts))
	return pairs.and(oddRuns.xor(even)).count()
}
