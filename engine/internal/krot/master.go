package krot

import (
	"context"
	"time"

	"boneyard/games"
)

// masterNodes is what Master searches however short its time.
const masterNodes = 20_000

// master returns a proven win with the most points that it can prove, or the loss that costs least, or else the
// move that is likeliest to win.
func (t *Thinker) master(ctx context.Context, round games.Position, p position, deadline time.Time) move {
	j := job{t, &allowance{ctx: ctx, minNodes: masterNodes}, 1}
	if !t.promised(round) {
		j.deadline = deadline
	}
	v := j.settle(p)
	j.deadline, j.minNodes = deadline, j.spent.Load()+masterNodes
	switch {
	case ctx.Err() != nil:
		return noMove
	case v.result == won:
		m := j.count(p, v).move
		t.promise(games.MustPlay(round, t.board.export(m)))
		return m
	case v.result == lost:
		return j.trap(p, j.count(p, v))
	}
	return t.tree.likeliest()
}

func (t *Thinker) promise(after games.Position) {
	if len(t.promises) >= maxRemembered {
		clear(t.promises)
	}
	t.promises[after.Record()] = true
}

// promised reports whether Master's last move was a proven win. It then takes the time to prove the next one,
// which is a part of the same proof, and so seldom long.
func (t *Thinker) promised(round games.Position) bool {
	plies := len(round.History())
	return plies > 0 && t.promises[games.Rewind(round, plies-1).Record()]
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
