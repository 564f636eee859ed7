package domineering

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// floorPlies is the depth that Expert reaches however short its time is.
	floorPlies = 4
	// lookaheadBits sizes Expert's table, which takes 24 bytes an entry.
	lookaheadBits = 16
)

// lookahead is Expert: alpha-beta on the evaluation, deepened one ply at a time.
type lookahead struct {
	ctx      context.Context
	deadline time.Time
	plies    int // of the pass in progress
	nodes    uint64
	stopped  bool
	seen     *lookaheadTable
}

type lookaheadTable [1 << lookaheadBits]lookaheadEntry

// lookaheadTables are used again, since a new one for each move would be most of a busy server's garbage.
var lookaheadTables = sync.Pool{New: func() any { return new(lookaheadTable) }}

// lookaheadEntry is what a search to some depth found out about a position.
type lookaheadEntry struct {
	key       cells
	low, high score
	depth     int8
	best      move
	turn      uint8 // of the grid
}

// expert returns the best move of the deepest search that fits the budget, and that depth.
// Of equal moves it takes the first.
func expert(ctx context.Context, b board, moves []move, budget time.Duration) (move, int) {
	l := lookahead{ctx: ctx, deadline: time.Now().Add(budget), seen: lookaheadTables.Get().(*lookaheadTable)}
	defer lookaheadTables.Put(l.seen)
	clear(l.seen[:])
	moves = slices.Clone(moves)
	for l.plies = 1; ; l.plies++ {
		top := -won
		for i, m := range moves {
			s := -l.search(b.play(m), l.plies-1, -won, -top)
			if l.stopped {
				return moves[0], l.plies - 1
			}
			if s > top {
				top = s
				copy(moves[1:], moves[:i])
				moves[0] = m
			}
			if top == won {
				break
			}
		}
		// When every move loses, the first is the one that held out longest.
		if top == won || top == -won || len(moves) == 1 {
			return moves[0], l.plies
		}
	}
}

// search is the mover's score, looking depth plies ahead. It is exact only between alpha and beta.
func (l *lookahead) search(b board, depth int, alpha, beta score) score {
	l.nodes++
	if l.nodes%256 == 0 && (l.ctx.Err() != nil || l.plies > floorPlies && time.Now().After(l.deadline)) {
		l.stopped = true
	}
	static := b.evaluate()
	if depth == 0 || static == won || static == -won || l.stopped {
		return static
	}
	if depth == 1 {
		return frontier(b, beta)
	}
	slot, first := &l.seen[b.mover.key().Hash()>>(64-lookaheadBits)], noMove
	if slot.key == b.mover && slot.turn == b.grid.turn {
		first = slot.best
		if int(slot.depth) >= depth && (slot.low >= beta || slot.low == slot.high) {
			return slot.low
		}
		if int(slot.depth) >= depth && slot.high <= alpha {
			return slot.high
		}
	}

	var buffer [maxMoves]rated
	options := buffer[:0]
	for left := b.pairs(); !left.empty(); {
		var i int
		i, left = left.pop()
		option := rated{move(i), -float32(b.play(move(i)).evaluate())}
		if option.move == first {
			option.rating = float32(won)
		}
		options = append(options, option)
	}
	top := -won
	for i := 0; i < len(options) && top < beta; i++ {
		m := pickNext(options[i:]).move
		s := -l.search(b.play(m), depth-1, -beta, -max(alpha, top))
		if s > top {
			top, first = s, m
		}
	}
	*slot = lookaheadEntry{key: b.mover, low: top, high: top, depth: int8(depth), best: first, turn: b.grid.turn}
	if top <= alpha {
		slot.low = -won
	} else if top >= beta {
		slot.high = won
	}
	return top
}

// frontier is the search of the last ply, where sorting the moves would cost more than trying them.
func frontier(b board, beta score) score {
	top := -won
	for left := b.pairs(); !left.empty() && top < beta; {
		var i int
		i, left = left.pop()
		top = max(top, -b.play(move(i)).evaluate())
	}
	return top
}

// rated is a move with a guess of its worth.
type rated struct {
	move   move
	rating float32
}

// pickNext brings the best of the options to the front, and returns it.
func pickNext(options []rated) rated {
	top := 0
	for i := range options {
		if options[i].rating > options[top].rating {
			top = i
		}
	}
	options[0], options[top] = options[top], options[0]
	return options[0]
}
