package guan

import (
	"math/bits"
	"slices"
	"sync"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/games/guan"
)

// triplets says which three tiles make a triplet. It has room for every tile up to 6-6.
type triplets [67][67][67]bool

var classicTriplets = sync.OnceValue(func() *triplets {
	valid, tiles := new(triplets), slices.Compact(chinese.Tiles())
	for _, a := range tiles {
		for _, b := range tiles {
			for _, c := range tiles {
				valid[a][b][c] = chinese.NumbersOf([3]games.Tile{a, b, c}).Kind() != chinese.None
			}
		}
	}
	return valid
})

// lister lists the legal moves of layouts.
type lister struct {
	variant guan.Variant
	valid   *triplets
	moves   []move
}

// list returns the moves of a layout that is not won, the habit first. They last until the next call.
func (g *lister) list(l *layout) []move {
	g.moves = g.moves[:0]
	for row := range guan.Rows {
		g.addCaptures(l, row)
	}
	for row := range guan.Rows {
		g.addTakes(l, l.starts[row], l.starts[row+1])
	}
	if len(l.queue()) > 0 {
		g.moves = append(g.moves, deal)
	}
	return g.moves
}

func (g *lister) try(l *layout, a, b, c uint8) {
	if g.valid[l.tiles[a]][l.tiles[b]][l.tiles[c]] {
		g.moves = append(g.moves, move{a, b, c})
	}
}

func (g *lister) addCaptures(l *layout, row int) {
	generals, open := len(l.generals()), guan.Rows-bits.OnesCount8(l.closed)
	first, rightmost := l.starts[row], uint8(generals-1)
	switch tiles := len(l.row(row)); {
	case tiles == 1 && generals > open:
		g.try(l, first, 0, rightmost)
	case tiles == 2 && generals == 1:
		g.try(l, first, first+1, 0)
	case tiles == 2 && open > 1:
		g.try(l, first, first+1, 0)
		g.try(l, first, first+1, rightmost)
	}
}

// addTakes adds the takes among the tiles from start up to end.
func (g *lister) addTakes(l *layout, start, end uint8) {
	if g.variant == guan.Any {
		for a := start; a < end; a++ {
			for b := a + 1; b < end; b++ {
				for c := b + 1; c < end; c++ {
					g.try(l, a, b, c)
				}
			}
		}
		return
	}
	if end-start > 3 {
		g.try(l, start, start+1, end-1)
		g.try(l, start, end-2, end-1)
	}
	for a := start; a+2 < end; a++ {
		g.try(l, a, a+1, a+2)
	}
}

// departureCost is what a departure costs, where the habit costs 1. If it is higher, lines are found sooner and are
// longer. It is part of what a seed means: to change it is to change the seed's deal.
const departureCost = 30

// byHabit is the cost of the move with that rank in its layout's list.
func byHabit(rank int) int {
	if rank == 0 {
		return 1
	}
	return departureCost
}

// byLength makes all moves cost the same, so that the cheapest line is the shortest.
func byLength(int) int { return 1 }
