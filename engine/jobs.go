package engine

import (
	"context"
	"iter"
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

// choose picks a move within the pool's budget, or within the turn's own Budget if that is shorter.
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

// try solves pos as far as it can in the time that a hint would get.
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
			nodes += s.Nodes
			if s.Verdict != Unknown {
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
	return review(pos, func(pos games.Position, q Query) Solution { return p.try(ctx, c, pos, q) })
}

// HasOutlook reports whether a game announces its outcome in play against the computer.
func HasOutlook(game games.Name) bool { return registry[game].count != nil }

// Count is what the counting rule proves for the player to move, in a game that has an outlook.
func Count(pos games.Position) Verdict {
	winner, proven := registry[pos.Game()].count(pos)
	switch {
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
	now := p.try(ctx, c, pos, Query{})
	if now.Verdict != Loss {
		return false, 0
	}
	return true, lastSolvable(len(pos.History()), func(moves int) bool {
		return ctx.Err() == nil && p.try(ctx, c, games.Rewind(pos, moves), Query{}).Verdict == Win
	})
}

// lastSolvable returns the most moves, fewer than lost, after which a game is solvable, or -1. A game that is lost
// stays lost, so it steps back by 1, 2, 4... moves to a solvable position and then bisects. Where a search runs out
// of time the answer may be too early, but it is always one that was proven.
func lastSolvable(lost int, solvable func(moves int) bool) int {
	found := -1
	for step := 1; found+1 < lost; {
		next := (found + lost) / 2
		if found < 0 {
			next, step = max(lost-step, 0), 2*step
		}
		if solvable(next) {
			found = next
		} else {
			lost = next
		}
	}
	return found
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
