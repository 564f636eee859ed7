package domineering

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

// perfectSide is the longest side of a board on which Master never lets a win go, however long that takes.
const perfectSide = 8

// master plays a winning move if it can prove one, a trap if it is proven lost, and else its best guess.
// Once it has played a proven win, it waits for the next proof on any board.
func (t *Thinker) master(ctx context.Context, b board, moves []move, size games.Size, turn search.Turn) move {
	deadline := time.Now().Add(turn.Budget)
	proving := ctx
	if max(size.Rows, size.Cols) > perfectSide && !turn.Promise.Made() {
		var cancel context.CancelFunc
		proving, cancel = context.WithTimeout(ctx, turn.Budget/2)
		defer cancel()
	}
	v, m, _ := t.solve(proving, b, search.Query{NoBook: turn.NoBook}, nil)
	if v == wins {
		turn.Promise.Make()
		return m
	}
	if v == open {
		m, _ = expert(ctx, b, moves, time.Until(deadline))
		return m
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	return t.trap(ctx, b, moves, turn.NoBook)
}

// trapMoves is how many moves are considered for a trap. Worse ones would give away so much that the
// opponent could afford a slip.
const trapMoves = 6

// trap returns the losing move after which the opponent is likeliest to go wrong.
// It solves his replies with more and more nodes, until all are decided or the context ends.
func (t *Thinker) trap(ctx context.Context, b board, moves []move, noBook bool) move {
	moves = slices.Clone(moves)
	slices.SortStableFunc(moves, func(l, m move) int { return cmp.Compare(b.play(l).evaluate(), b.play(m).evaluate()) })
	moves = moves[:min(len(moves), trapMoves)]

	chances := map[move]float64{}
	var undecided []reply
	for _, m := range moves {
		undecided = append(undecided, repliesTo(b, m)...)
	}
	slices.SortStableFunc(undecided, func(r, s reply) int { return cmp.Compare(s.chance, r.chance) })
	for nodes := uint64(1000); len(undecided) > 0 && ctx.Err() == nil; nodes *= 4 {
		undecided = slices.DeleteFunc(undecided, func(r reply) bool {
			if ctx.Err() != nil {
				return false
			}
			v, _, _ := t.solve(ctx, r.board, search.Query{MaxNodes: nodes, NoBook: noBook}, nil)
			if v == wins {
				chances[r.to] += r.chance
			}
			return v != open
		})
	}
	return best(moves, func(m move) float64 { return chances[m] })
}

// reply is the board after the opponent's answer to a move, with the chance that he gives that answer.
type reply struct {
	board
	to     move
	chance float64
}

// repliesTo supposes an opponent who counts places: each one that a reply gains makes it e times as likely.
func repliesTo(b board, m move) (replies []reply) {
	next, total := b.play(m), 0.0
	for _, answer := range next.moves() {
		after := next.play(answer)
		odds := math.Exp(-float64(max(-20, min(20, after.evaluate()))))
		replies, total = append(replies, reply{after, m, odds}), total+odds
	}
	for i := range replies {
		replies[i].chance /= total
	}
	return replies
}
