package krot

import (
	"context"
	"time"

	"boneyard/engine/internal/search"
)

// masterNodes is what Master searches however short its time.
const masterNodes = 20_000

// master returns a proven win with the most points that it can prove, or the loss that costs least, or else the
// move that is likeliest to win.
func (t *Thinker) master(ctx context.Context, p position, deadline time.Time, promise *search.Promise) move {
	j := job{t, &allowance{ctx: ctx, minNodes: masterNodes}, 1}
	if !promise.Made() {
		j.deadline = deadline
	}
	v := j.settle(p)
	j.deadline, j.minNodes = deadline, j.spent.Load()+masterNodes
	switch {
	case ctx.Err() != nil:
		return noMove
	case v.result == won:
		promise.Make()
		return j.count(p, v).move
	case v.result == lost:
		return j.trap(p, j.count(p, v))
	}
	return t.tree.likeliest()
}

// trap picks, of the moves that lose by no more points than c's move, the one with the greatest share of losing replies.
func (j job) trap(p position, c count) move {
	best, most := c.move, -1.0
	limited := p
	limited.left = c.survived
	for _, m := range j.board.moves(&limited, nil) {
		after := j.settle(limited.play(m))
		if after.result != lost {
			continue
		}
		share, ok := j.blunders(p.play(m))
		if ok && share > most {
			best, most = m, share
		}
	}
	return best
}

// blunders is the share of the moves of p that lose.
func (j job) blunders(p position) (share float64, ok bool) {
	moves := j.board.moves(&p, nil)
	for _, m := range moves {
		after := j.settle(p.play(m))
		switch after.result {
		case open:
			return 0, false
		case won:
			share += 1 / float64(len(moves))
		case lost:
		}
	}
	return share, true
}
