package engine

import (
	"context"
	"math/rand/v2"

	"boneyard/games"
)

// Puzzle is a position in which the solver has proven that exactly one move wins.
// That move is not the obvious one: it doesn't win at once, and Hard plays another.
type Puzzle struct {
	Position games.Position
	Answer   games.Move
}

// puzzleGround says where to look for puzzles: on which board, and between which plies of a game on it.
// Those are late enough for a person to see to the end.
type puzzleGround struct {
	options  games.Options
	from, to int
}

const (
	puzzleChoices = 5       // the fewest legal moves, so that guessing doesn't pay
	puzzleNodes   = 100_000 // a position that takes more to prove is no puzzle for people
)

// findPuzzle lets Normal play itself, and returns the first puzzle that it comes upon.
func (e *Engine) findPuzzle(ctx context.Context, g games.Game, r *rand.Rand) (Puzzle, bool) {
	ground := registry[g.Name()].puzzles
	p := g.Deal(ground.options, 0, r)
	for ply := range ground.to {
		if ply >= ground.from {
			answer := e.onlyWin(ctx, p)
			if answer != nil && e.hardToSee(ctx, p, answer, r) {
				return Puzzle{p, answer}, true
			}
		}
		m := e.Choose(ctx, p, Turn{Level: Normal, Rand: r})
		if m == nil {
			break
		}
		p = games.MustPlay(p, m)
	}
	return Puzzle{}, false
}

// onlyWin returns the winning move of p if every other move is proven to lose.
func (e *Engine) onlyWin(ctx context.Context, p games.Position) games.Move {
	moves, q := p.Moves(), Query{MaxNodes: puzzleNodes}
	if len(moves) < puzzleChoices {
		return nil
	}
	s := e.Solve(ctx, p, q)
	if s.Verdict != Win {
		return nil
	}
	for _, m := range moves {
		if m == s.Move {
			continue
		}
		reply := e.Solve(ctx, games.MustPlay(p, m), q)
		if reply.Verdict != Win {
			return nil
		}
	}
	return s.Move
}

// hardToSee reports whether Hard misses the answer, and the answer doesn't end the round.
func (e *Engine) hardToSee(ctx context.Context, p games.Position, answer games.Move, r *rand.Rand) bool {
	// Hard breaks ties by chance, so it is asked several times.
	for range 8 {
		m := e.Choose(ctx, p, Turn{Level: Hard, Rand: r})
		if m == nil || m == answer {
			return false
		}
	}
	return !games.MustPlay(p, answer).Outcome().Over
}
