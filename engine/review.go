package engine

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"time"

	"boneyard/games"
	"boneyard/games/all"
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
	// Wasted is set on a winning move of a solitaire that is proven not to shorten the way to a solution.
	Wasted bool
}

// wayNodes bounds the search for the shortest way from each position of a review.
const wayNodes = 4_000_000

// Review yields the index and the remark of each move of p, the last move first, since late positions are the
// quickest to prove and help to prove the earlier ones. It gives each position at most that much time,
// on a thread for each processor.
func (e *Engine) Review(ctx context.Context, p games.Position, each time.Duration) iter.Seq2[int, Remark] {
	return review(p, func(p games.Position, q Query) Solution {
		ctx, cancel := context.WithTimeout(ctx, each)
		defer cancel()
		q.Threads = runtime.GOMAXPROCS(0)
		return e.Solve(ctx, p, q)
	})
}

func review(p games.Position, solve func(games.Position, Query) Solution) iter.Seq2[int, Remark] {
	// shortest is the best way found from a solvable position, in a game where the length of the way counts.
	shortest := func(p games.Position, v Verdict) Solution {
		if v != Win || !all.TraitsOf(p.Game()).Has(games.Par) {
			return Solution{}
		}
		return solve(p, Query{Shortest: true, MaxNodes: wayNodes})
	}
	return func(yield func(int, Remark) bool) {
		line := games.Line(p)
		after := solve(p, Query{}).Verdict
		wayAfter := shortest(p, after)
		for i, m := range slices.Backward(p.History()) {
			if line[i].Turn() != line[i+1].Turn() {
				after = after.Reversed()
			}
			r, before := Remark{Move: m, Mark: MarkUnknown}, Solution{Verdict: Win}
			if after != Win {
				before = solve(line[i], Query{})
			}
			switch {
			case after == Win || before.Verdict == Win && before.Move == r.Move:
				r.Mark = MarkWinning
			case before.Verdict == Loss:
				r.Mark = MarkLost
			case before.Verdict == Win && after == Loss:
				r.Mark, r.Better = MarkBlunder, before.Move
			}
			wayBefore := shortest(line[i], before.Verdict)
			r.Wasted = wayAfter.Optimal && wayBefore.Verdict == Win && len(wayBefore.Line) <= len(wayAfter.Line)
			if !yield(i, r) {
				return
			}
			after, wayAfter = before.Verdict, wayBefore
		}
	}
}
