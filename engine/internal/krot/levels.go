package krot

import (
	"context"
	"math/rand/v2"
	"time"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

// The plies that each level looks ahead, at least.
const (
	normalPlies = 1
	hardPlies   = 3
	expertPlies = 4
)

// Choose implements search.Thinker.
func (t *Thinker) Choose(ctx context.Context, round games.Position, turn search.Turn) games.Move {
	deadline := time.Now().Add(turn.Budget)
	p := t.adopt(round)
	moves := t.board.moves(&p, nil)
	if len(moves) == 0 {
		return nil
	}
	var m move
	if turn.Level == search.Master {
		m = t.master(ctx, p, deadline, turn.Promise)
	} else {
		turn.Rand.Shuffle(len(moves), func(a, b int) { moves[a], moves[b] = moves[b], moves[a] })
		l := lookahead{board: t.board, meter: meter{allowance: &allowance{ctx: ctx}}}
		m = l.choose(&p, moves, turn, deadline)
		if p.last == noMove {
			m = t.board.mirror(m, turn.Rand)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return t.board.export(m)
}

// choose picks one of moves, which come in random order, for a level below Master.
func (l *lookahead) choose(p *position, moves []move, turn search.Turn, deadline time.Time) move {
	switch turn.Level {
	case search.Normal:
		atRandom := turn.Rand.IntN(4) == 0
		if !atRandom {
			l.promote(p, moves, normalPlies)
		}
	case search.Hard:
		l.promote(p, moves, hardPlies)
	default:
		for plies := 1; len(moves) > 1 && !l.over; plies++ {
			if plies > expertPlies {
				l.deadline = deadline
			}
			best := l.promote(p, moves, plies)
			if best.decided() {
				break
			}
		}
	}
	return moves[0]
}

// mirror maps a first move by a random symmetry, since only one of each kind is listed.
func (b *board) mirror(m move, r *rand.Rand) move {
	maps := b.symmetries()
	image := maps[r.IntN(len(maps))]
	m.near.cell, m.far.cell = image[m.near.cell], image[m.far.cell]
	return m
}
