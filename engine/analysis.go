package engine

import (
	"cmp"
	"context"
	"iter"
	"time"

	"boneyard/games"
)

// Analysis is what is proven so far of a position and of each of its moves. It never changes, so it may be shared.
type Analysis struct {
	// Moves has every legal move, the best first.
	Moves []Judgement
	// Verdict is for the player to move.
	Verdict Verdict
	// Line is best play from the position to the end of the round. It is empty until all of it is known.
	Line []games.Move
	// Reason is empty in a game that gives none.
	Reason games.Reason
	// Done is set once there is nothing more to look for.
	Done bool
}

// Judgement is what is proven of one move, for the player who makes it.
type Judgement struct {
	Move    games.Move
	Verdict Verdict
	// Points is the winner's score with best play. It is valid only if Scored is set.
	Points int
	Scored bool
	// Left is the moves of the best solution found after this move, in a solitaire that has a par.
	// Fewest is set if no shorter one exists.
	Left   int
	Fewest bool
}

// compare puts the better of two moves first: a win before an open move before a loss, then the greater win,
// the cheaper loss or the shorter way.
func (j Judgement) compare(k Judgement) int {
	return cmp.Or(cmp.Compare(j.rank(), k.rank()), cmp.Compare(k.gain(), j.gain()), cmp.Compare(j.Left, k.Left))
}

func (j Judgement) rank() int {
	switch j.Verdict {
	case Win:
		return 0
	case Loss:
		return 2
	default:
		return 1
	}
}

// gain is the points that the move makes for its player. Points that are not proven count as the worst.
func (j Judgement) gain() int {
	const worst = -1 << 20
	switch {
	case !j.Scored:
		return worst
	case j.Verdict == Loss:
		return -j.Points
	}
	return j.Points
}

// analysisSlice is how long an analysis works before it reports, unless one search takes longer.
const analysisSlice = 50 * time.Millisecond

// Analyse judges every legal move of p. It yields at once with every move open, and again as proofs arrive, until
// the analysis is Done or the context ends.
//
// Points and the fewest moves left get a bounded search, unless the query asks for Points or Shortest.
// Its MaxNodes bounds each search.
func (e *Engine) Analyse(ctx context.Context, p games.Position, q Query) iter.Seq[Analysis] {
	return analyse(ctx, p, q, func(a *analyst) { a.work(ctx, e) })
}

// Analyse is Engine.Analyse on one thread, in the time that nothing else wants. It gives way to a move or a hint
// however long it has waited, and the deeper it has gone, the more readily it gives way to another analysis.
func (p *Pool) Analyse(ctx context.Context, c Client, pos games.Position, q Query) iter.Seq[Analysis] {
	q.Threads = 1
	return analyse(ctx, pos, q, func(a *analyst) {
		pt := forAnalysis + patience(a.depth())*patience(time.Second)
		// The client's moves must not wait behind this job, so it goes under a name of its own.
		// When the context ends, what was proven stands.
		_ = p.do(ctx, c+" analysing", pt, func(ctx context.Context, e *Engine, _ time.Duration) { a.work(ctx, e) })
	})
}

// analyse yields between slices of work, so that a slow reader holds no engine.
func analyse(ctx context.Context, p games.Position, q Query, slice func(*analyst)) iter.Seq[Analysis] {
	return func(yield func(Analysis) bool) {
		a := newAnalyst(p, q)
		for yield(a.report()) && !a.done() && ctx.Err() == nil {
			for a.news = false; !a.news && ctx.Err() == nil; {
				slice(a)
			}
		}
	}
}
