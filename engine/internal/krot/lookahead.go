package krot

import (
	"cmp"
	"slices"
)

// score is a position's worth to the player to move. At the end of the lookahead it is their number of moves.
// Once the round is over it is decisive plus the winner's points.
type score int

const (
	decisive score = 1000
	infinite       = 2 * decisive
)

func (s score) decided() bool { return s >= decisive || s <= -decisive }

// lookahead is an alpha-beta search to a fixed depth.
type lookahead struct {
	*board
	meter
	plies [maxPlies + 1]struct {
		moves  []move
		ranked []rankedMove
	}
}

type rankedMove struct {
	move    move
	replies score
}

// promote brings the best of moves to the front, and returns its score. If it is stopped, it brings the best of
// those that it finished. It starts with the move in front, so that one gives way only to a move that scored better.
func (l *lookahead) promote(p *position, moves []move, depth int) score {
	best := -infinite
	for i, m := range moves {
		next := p.play(m)
		s := -l.value(&next, depth-1, -infinite, -best)
		if l.over {
			break
		}
		if s > best {
			best = s
			copy(moves[1:], moves[:i])
			moves[0] = m
		}
	}
	return best
}

func (l *lookahead) value(p *position, depth int, alpha, beta score) score {
	halted := l.halted()
	if halted || depth == 0 {
		return l.static(p)
	}
	ply := &l.plies[depth]
	ply.moves, ply.ranked = l.moves(p, ply.moves[:0]), ply.ranked[:0]
	if len(ply.moves) == 0 {
		return l.static(p)
	}
	for _, m := range ply.moves {
		r := rankedMove{move: m}
		if depth > 1 {
			next := p.play(m)
			r.replies = l.static(&next)
		}
		ply.ranked = append(ply.ranked, r)
	}
	slices.SortStableFunc(ply.ranked, func(a, b rankedMove) int { return cmp.Compare(a.replies, b.replies) })
	for _, r := range ply.ranked {
		next := p.play(r.move)
		alpha = max(alpha, -l.value(&next, depth-1, -beta, -alpha))
		if alpha >= beta || l.over {
			break
		}
	}
	return alpha
}

// static scores a position with no search. The lookahead spends its time here, so it is here that nodes are counted.
func (l *lookahead) static(p *position) (s score) {
	l.nodes++
	for _, pl := range l.placements(p, make([]placement, 0, maxPlacements)) {
		s += score(pl.partners.count())
	}
	if s == 0 {
		return -decisive - score(p.mine.count())
	}
	return s
}
