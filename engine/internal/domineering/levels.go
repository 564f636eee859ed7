package domineering

import (
	"math"
	"math/rand/v2"
)

// jitter is the most that chance adds to one of Normal's scores.
const jitter = 2.0

// normal looks one ply ahead with jitter on the scores, and plays a quarter of its moves at random.
func normal(b board, moves []move, r *rand.Rand) move {
	atRandom := r.IntN(4) == 0
	if atRandom {
		return moves[r.IntN(len(moves))]
	}
	return best(moves, func(m move) float64 { return jitter*r.Float64() - float64(b.play(m).evaluate()) })
}

// openingCells is the free cells above which Hard varies its play.
const openingCells = 48

// hard looks at its own move and the best reply. By that count the second line from an edge is always the best
// opening, by one place. So that its games differ, in a third of its opening moves it takes
// any move that is within one place of the best.
func hard(b board, moves []move, r *rand.Rand) move {
	rate := func(m move) float64 {
		next, worst := b.play(m), won+1
		for _, reply := range next.moves() {
			worst = min(worst, next.play(reply).evaluate())
		}
		return float64(worst)
	}
	top := best(moves, rate)
	if b.mover.count() <= openingCells || r.IntN(3) > 0 {
		return top
	}
	enough := rate(top) - 1
	return best(moves, func(m move) float64 { return min(rate(m), enough) })
}

// best is the first of the moves that are rated highest.
func best(moves []move, rate func(move) float64) move {
	choice, top := moves[0], math.Inf(-1)
	for _, m := range moves {
		rating := rate(m)
		if rating > top {
			choice, top = m, rating
		}
	}
	return choice
}
