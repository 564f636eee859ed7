package engine

import (
	"context"
	"iter"
	"math/rand/v2"
	"time"

	"boneyard/games"
)

// Move returns the move that a level plays, or nil if there is none. It fails only when the context ends.
func (p *Pool) Move(ctx context.Context, c Client, pos games.Position, t Turn) (games.Move, error) {
	return p.choose(ctx, c, forMove, pos, t)
}

// Hint returns the best move that the engine can find, or nil if it has none to offer.
func (p *Pool) Hint(ctx context.Context, c Client, pos games.Position, t Turn) (games.Move, error) {
	t.Level = Master
	return p.choose(ctx, c, forHint, pos, t)
}

// choose takes the turn's Budget, if it has one, as a further bound on the pool's.
func (p *Pool) choose(ctx context.Context, c Client, pt patience, pos games.Position, t Turn) (m games.Move, err error) {
	err = p.do(ctx, c, pt, func(ctx context.Context, e *Engine, budget time.Duration) {
		turn := t
		if turn.Budget == 0 || budget < turn.Budget {
			turn.Budget = budget
		}
		m = e.Choose(ctx, pos, turn)
	})
	return m, err
}

// try searches for one budget, as a hint does.
func (p *Pool) try(ctx context.Context, c Client, pos games.Position, q Query) Solution {
	s := Solution{Verdict: Unknown}
	// When the context ends, s is still the best that is known.
	_ = p.do(ctx, c, forHint, func(ctx context.Context, e *Engine, budget time.Duration) {
		ctx, cancel := context.WithTimeout(ctx, budget)
		defer cancel()
		nodes := s.Nodes
		s = e.Solve(ctx, pos, q)
		s.Nodes += nodes
	})
	return s
}

// Solve searches on one thread, in the time that games leave free, until it has the whole answer
// or the context ends.
func (p *Pool) Solve(ctx context.Context, c Client, pos games.Position, q Query) Solution {
	q.Threads = 1
	best, nodes := Solution{Verdict: Unknown}, uint64(0)
	for done := false; !done && ctx.Err() == nil; {
		_ = p.do(ctx, c, forChore, func(ctx context.Context, e *Engine, budget time.Duration) {
			ctx, cancel := context.WithTimeout(ctx, 2*budget)
			defer cancel()
			s := e.Solve(ctx, pos, q)
			if nodes += s.Nodes; s.Verdict != Unknown {
				best = s
			}
			done = ctx.Err() == nil
		})
	}
	best.Nodes = nodes
	return best
}

// Review is Engine.Review with the pool's budget for each position.
func (p *Pool) Review(ctx context.Context, c Client, pos games.Position) iter.Seq2[int, Remark] {
	return review(pos, func(pos games.Position) Solution { return p.try(ctx, c, pos, Query{}) })
}

// HasOutlook reports whether a game announces its outcome in play against the computer.
func HasOutlook(game games.Name) bool { return registry[game].count != nil }

// Count is what the counting rule proves for the player to move, in a game that has an outlook.
func Count(pos games.Position) Verdict {
	switch winner, proven := registry[pos.Game()].count(pos); {
	case !proven:
		return Unknown
	case winner == pos.Turn():
		return Win
	}
	return Loss
}

// Outlook is what the status line may say of pos, for the player to move: what Count proves,
// and at Expert and Master what the solver proves as well.
func (p *Pool) Outlook(ctx context.Context, c Client, pos games.Position, t Turn) Verdict {
	if v := Count(pos); v != Unknown || t.Level != Expert && t.Level != Master {
		return v
	}
	return p.try(ctx, c, pos, Query{NoBook: t.NoBook}).Verdict
}

// DeadEnd reports whether a solitaire is proven lost. If so, back is the number of moves after which it
// was last proven solvable, or -1 if it never was.
func (p *Pool) DeadEnd(ctx context.Context, c Client, pos games.Position) (lost bool, back int) {
	if p.try(ctx, c, pos, Query{}).Verdict != Loss {
		return false, 0
	}
	for back = len(pos.History()) - 1; back >= 0 && ctx.Err() == nil; back-- {
		if p.try(ctx, c, games.Rewind(pos, back), Query{}).Verdict == Win {
			return true, back
		}
	}
	return true, -1
}

// Puzzle finds a puzzle of a game of two players.
func (p *Pool) Puzzle(ctx context.Context, c Client, g games.Game, seed uint64) (Puzzle, error) {
	var puzzle Puzzle
	for n, found := uint64(0), false; !found; {
		err := p.do(ctx, c, forMove, func(ctx context.Context, e *Engine, budget time.Duration) {
			for end := time.Now().Add(budget / 4); !found; n++ {
				if puzzle, found = e.findPuzzle(ctx, g, rand.New(rand.NewPCG(seed, n))); time.Now().After(end) {
					n++
					return
				}
			}
		})
		if err != nil {
			return Puzzle{}, err
		}
	}
	return puzzle, nil
}

// SeededDeal is Engine.Deal for someone who is waiting.
func (p *Pool) SeededDeal(ctx context.Context, c Client, g games.Game, o games.Options, d Difficulty, seed uint64) (Deal, error) {
	return p.deal(ctx, c, forMove, g, shelf{g.Name(), o, d}, seed)
}

func (p *Pool) deal(ctx context.Context, c Client, pt patience, g games.Game, s shelf, seed uint64) (deal Deal, err error) {
	err = p.do(ctx, c, pt, func(ctx context.Context, e *Engine, _ time.Duration) {
		deal, _ = e.Deal(ctx, g, s.options, s.difficulty, NewRand(seed)) // it fails only with the context
	})
	return deal, err
}
