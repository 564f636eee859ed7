package engine

import (
	"context"
	"iter"
	"slices"
	"time"

	"boneyard/games"
)

// Mark is a review's verdict on one move.
type Mark string

// The marks.
const (
	MarkWinning Mark = "winning" // the player wins with best play after it
	MarkBlunder Mark = "blunder" // it let a win go
	MarkLost    Mark = "lost"    // every move loses against best play
	MarkUnknown Mark = "unknown" // none of these was proven in time
)

// Remark is the review of one move. Only a blunder has a Better move.
type Remark struct {
	Move   games.Move
	Mark   Mark
	Better games.Move
}

// Review yields the index and the remark of each move of p, the last move first, since late positions are the
// quickest to prove and help to prove the earlier ones. It gives each position at most that much time.
func (e *Engine) Review(ctx context.Context, p games.Position, each time.Duration) iter.Seq2[int, Remark] {
	return review(p, func(p games.Position) Solution {
		ctx, cancel := context.WithTimeout(ctx, each)
		defer cancel()
		return e.Solve(ctx, p, Query{})
	})
}

func review(p games.Position, solve func(games.Position) Solution) iter.Seq2[int, Remark] {
	return func(yield func(int, Remark) bool) {
		moves, line := p.History(), []games.Position{p.Start()}
		for i, m := range moves {
			line = append(line, games.MustPlay(line[i], m))
		}
		after := solve(p).Verdict
		for i, m := range slices.Backward(moves) {
			if line[i].Turn() != line[i+1].Turn() {
				after = after.Reversed()
			}
			r, before := Remark{Move: m, Mark: MarkUnknown}, Solution{Verdict: Win}
			if after != Win {
				before = solve(line[i])
			}
			switch {
			case after == Win || before.Verdict == Win && before.Move == r.Move:
				r.Mark = MarkWinning
			case before.Verdict == Loss:
				r.Mark = MarkLost
			case before.Verdict == Win && after == Loss:
				r.Mark, r.Better = MarkBlunder, before.Move
			}
			if !yield(i, r) {
				return
			}
			after = before.Verdict
		}
	}
}
