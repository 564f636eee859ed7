// Package history keeps the moves of a game that may grow long.
package history

import (
	"slices"
	"sync/atomic"

	"boneyard/games"
)

// Moves is a list of moves that never changes. The zero value is empty.
//
// Adding a move does not copy the list. Lists that extend one another share one array, and each slot of it goes to
// the first list that asks. Only a second, different continuation is copied.
type Moves struct {
	moves []games.Move
	// used is the number of the shared array's slots that are taken.
	used *atomic.Int64
}

// All is the moves. The caller must not change them.
func (h Moves) All() []games.Move { return slices.Clip(h.moves) }

// First is the list of the first n moves.
func (h Moves) First(n int) Moves { return Moves{h.moves[:n], h.used} }

// With is the list with one more move.
func (h Moves) With(m games.Move) Moves {
	n := int64(len(h.moves))
	if len(h.moves) < cap(h.moves) && h.used.CompareAndSwap(n, n+1) {
		return Moves{append(h.moves, m), h.used}
	}
	grown := Moves{append(h.All(), m), new(atomic.Int64)}
	grown.used.Store(n + 1)
	return grown
}
