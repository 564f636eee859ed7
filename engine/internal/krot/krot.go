// Package krot plays and solves Krot.
package krot

import (
	"context"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

// Thinker implements search.Thinker by alpha-beta search on the plain rules.
type Thinker struct{}

// New returns a Thinker whose tables take at most memory bytes.
func New(_ int) *Thinker { return &Thinker{} }

// Forget implements search.Thinker.
func (*Thinker) Forget() {}

const won, toTheEnd = 1000, 100

type walk struct {
	stop  func() bool
	nodes uint64
}

func (w *walk) value(p games.Position, depth, alpha, beta int) (int, games.Move) {
	w.nodes++
	moves := p.Moves()
	if len(moves) == 0 {
		return -won - p.Outcome().Points, nil
	}
	if depth == 0 {
		return len(moves), nil
	}
	best := moves[0]
	for _, m := range moves {
		if alpha >= beta || w.stop() {
			break
		}
		if v, _ := w.value(games.MustPlay(p, m), depth-1, -beta, -alpha); -v > alpha {
			alpha, best = -v, m
		}
	}
	return alpha, best
}

// Solve implements search.Thinker.
func (*Thinker) Solve(ctx context.Context, p games.Position, q search.Query) search.Solution {
	var w walk
	w.stop = func() bool { return ctx.Err() != nil || q.MaxNodes > 0 && w.nodes > q.MaxNodes }
	window := won
	if q.Points {
		window *= 2
	}
	v, m := w.value(p, toTheEnd, -window, window)
	s := search.Solution{Verdict: search.Win, Move: m, Nodes: w.nodes, Scored: q.Points}
	if w.stop() {
		return search.Solution{Verdict: search.Unknown, Nodes: w.nodes}
	}
	if q.Points {
		s.Points = max(v, -v) - won
	}
	if v < 0 {
		s.Verdict = search.Loss
		if !q.Points {
			s.Move = nil
		}
	}
	return s
}

// Choose implements search.Thinker.
func (*Thinker) Choose(ctx context.Context, p games.Position, t search.Turn) games.Move {
	depth := 3
	if t.Level == search.Normal {
		if moves := p.Moves(); len(moves) > 0 && t.Rand.IntN(4) == 0 {
			return moves[t.Rand.IntN(len(moves))]
		}
		depth = 1
	}
	w := walk{stop: func() bool { return ctx.Err() != nil }}
	if _, m := w.value(p, depth, -2*won, 2*won); !w.stop() {
		return m
	}
	return nil
}
