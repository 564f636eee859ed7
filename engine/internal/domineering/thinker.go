// Package domineering plays and solves Domineering.
package domineering

import (
	"context"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/domineering"
)

// Thinker implements search.Thinker.
type Thinker struct {
	memory int
	proofs []proof
}

type proof struct {
	key cells
	win bool
}

// New returns a Thinker whose tables take at most memory bytes.
func New(memory int) *Thinker { return &Thinker{memory: memory} }

// Forget implements search.Thinker.
func (t *Thinker) Forget() { t.proofs = nil }

// Choose implements search.Thinker.
func (t *Thinker) Choose(ctx context.Context, position games.Position, turn search.Turn) games.Move {
	p := position.(*rules.Position)
	b := boardOf(p)
	moves := b.moves()
	if len(moves) == 0 {
		return nil
	}
	turn.Rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	var m move
	switch turn.Level {
	case search.Normal:
		m = normal(b, moves, turn.Rand)
	case search.Hard:
		m = hard(b, moves)
	case search.Master:
		half, cancel := context.WithTimeout(ctx, turn.Budget/2)
		defer cancel()
		if s := t.Solve(half, p, search.Query{}); s.Verdict == search.Win {
			return s.Move
		}
		m, _ = expert(ctx, b, moves, turn.Budget/2)
	default:
		m, _ = expert(ctx, b, moves, turn.Budget)
	}
	if ctx.Err() != nil {
		return nil
	}
	return m.in(p)
}

// Solve implements search.Thinker.
func (t *Thinker) Solve(ctx context.Context, position games.Position, q search.Query) search.Solution {
	p := position.(*rules.Position)
	if t.proofs == nil {
		t.proofs = make([]proof, max(1, min(t.memory/24, 1<<19)))
	}
	s := solver{ctx: ctx, query: q, proofs: t.proofs, nodes: 1}
	m := s.winningMove(boardOf(p))
	switch {
	case s.stopped:
		return search.Solution{Verdict: search.Unknown, Nodes: s.nodes}
	case m == noMove:
		return search.Solution{Verdict: search.Loss, Nodes: s.nodes}
	}
	return search.Solution{Verdict: search.Win, Move: m.in(p), Nodes: s.nodes}
}

type solver struct {
	ctx     context.Context
	query   search.Query
	proofs  []proof
	nodes   uint64
	stopped bool
}

func (s *solver) wins(b board) bool {
	if s.nodes++; s.nodes%1024 == 0 {
		s.stopped = s.ctx.Err() != nil || s.query.MaxNodes > 0 && s.nodes >= s.query.MaxNodes
		if s.query.Progress != nil {
			s.query.Progress.Add(1024)
		}
	}
	if e := b.evaluate(); e == won || e == -won {
		return e == won
	}
	slot := &s.proofs[b.mover.hash()>>16%uint64(len(s.proofs))]
	if slot.key == b.mover {
		return slot.win
	}
	win := s.winningMove(b) != noMove
	if !s.stopped {
		*slot = proof{b.mover, win}
	}
	return win
}

func (s *solver) winningMove(b board) move {
	var moves [maxMoves]move
	var buffer [maxMoves]rated
	options := buffer[:0]
	for _, m := range appendMoves(moves[:0], b.mover.pairs()) {
		options = append(options, rated{m, -int32(b.play(m).evaluate())})
	}
	for i := 0; i < len(options) && !s.stopped; i++ {
		if m := pickNext(options[i:]); !s.wins(b.play(m)) {
			return m
		}
	}
	return noMove
}
