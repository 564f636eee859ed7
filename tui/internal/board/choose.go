package board

import (
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/tui/internal/keys"
)

// Handled is the reply to an event that moved only the cursor.
var Handled = Reply{Handled: true}

// Offer answers with a move if it is legal, and otherwise with the reason why not.
func Offer(p games.Position, m games.Move) Reply {
	if _, err := p.Play(m); err != nil {
		return Reply{Handled: true, Refusal: err}
	}
	return Reply{Handled: true, Move: m}
}

// Cycle is the item that follows the current one, which need not be among them, or precedes it for a step of -1.
// The items ascend by rank, and the first follows the last.
func Cycle[T any](items []T, current T, step int, rank func(T) int) T {
	i, found := slices.BinarySearchFunc(items, rank(current), func(item T, r int) int { return rank(item) - r })
	if found || step < 0 {
		i += step
	}
	return items[(i+len(items))%len(items)]
}

// TabStep is 1 for Tab and -1 for Shift+Tab.
func TabStep(k keys.Key) int {
	if k == keys.ShiftTab {
		return -1
	}
	return 1
}

// Least is the first item with the lowest cost. There must be one.
func Least[T any](items []T, cost func(T) int) T {
	return slices.MinFunc(items, func(a, b T) int { return cost(a) - cost(b) })
}

// MovesOf lists a position's legal moves as the game's own type.
func MovesOf[M games.Move](p games.Position) []M {
	all := p.Moves()
	moves := make([]M, len(all))
	for i, m := range all {
		moves[i] = m.(M)
	}
	return moves
}

// Steady is the spaces that keep a prompt which names two cells at one width. Without them a centred prompt
// would shift, and be sent whole, whenever the cursor crossed from row 9 to row 10.
func Steady(size games.Size, a, b games.Cell) string {
	longest := games.Cell{Row: size.Rows - 1}.String()
	return strings.Repeat(" ", max(0, 2*len(longest)-len(a.String())-len(b.String())))
}

// Covering chooses the move that a click on a cell means. It keeps one cell of the held move if it can,
// so that clicks on two neighbouring cells choose both.
func Covering[M any](moves []M, held M, cell games.Cell, cells func(M) (a, b games.Cell)) (M, bool) {
	const elsewhere = 4
	heldA, heldB := cells(held)
	cost := func(m M) int {
		switch a, b := cells(m); {
		case a != cell && b != cell:
			return elsewhere
		case a == heldA:
			return 0
		case a == heldB || b == heldA || b == heldB:
			return 1
		case a == cell:
			return 2
		}
		return 3
	}
	best := Least(moves, cost)
	return best, cost(best) < elsewhere
}
