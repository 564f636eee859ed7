package engine

import (
	"context"
	"slices"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

// bestLine is an analyst's work on the best line, which grows a move at a time.
type bestLine struct {
	effort
	moves []games.Move
	// end is the position after the moves, and first what was known of the first of them when it was chosen.
	end   games.Position
	first Judgement
	// complete is set once the round is over at the end.
	complete bool
}

func (l *bestLine) whole() []games.Move {
	if !l.complete {
		return nil
	}
	return l.moves
}

func (l *bestLine) add(moves ...games.Move) {
	for _, m := range moves {
		l.moves, l.end = append(l.moves, m), games.MustPlay(l.end, m)
	}
	l.complete, l.tries = l.end.Outcome().Over, 0
}

// lineDue reports whether there is a line to work on. A solitaire that is lost has none.
func (a *analyst) lineDue() bool {
	if len(a.cases) == 0 || a.line.complete || a.line.spent {
		return false
	}
	best := a.best()
	solo := best.after.Turn() == a.position.Turn()
	return (best.Verdict == Win || best.Verdict == Loss && !solo) && (best.Scored || !a.points)
}

// dropOutdatedLine starts the line again if a move has been proven better than its first.
func (a *analyst) dropOutdatedLine() {
	if a.line.end != nil && a.best().compare(a.line.first) < 0 {
		a.line, a.explained = bestLine{}, false
	}
}

// extendLine makes one search for the next move of the line.
func (a *analyst) extendLine(ctx context.Context, t search.Thinker) {
	l := &a.line
	if l.end == nil {
		best := a.best()
		l.end, l.first = a.position, best.Judgement
		if best.Verdict == Win || best.Scored {
			l.add(slices.Concat([]games.Move{best.Move}, best.solution)...)
		}
	} else if m := a.nextInLine(ctx, t); m != nil {
		l.add(m)
	}
	if l.complete {
		a.explained, a.news = false, true
	}
}

// nextInLine is the best move at the end of the line, or nil if this search did not find it.
// Where every move loses alike, it is the one that Hard would put up.
func (a *analyst) nextInLine(ctx context.Context, t search.Thinker) games.Move {
	l := &a.line
	losing := (l.first.Verdict == Loss) == (l.end.Turn() == a.position.Turn())
	if losing && !a.points {
		return t.Choose(ctx, l.end, Turn{Level: Hard, Rand: NewRand(0)})
	}
	q := a.ask(l.effort, true)
	s := t.Solve(ctx, l.end, q)
	if s.Move != nil && (s.Scored || !a.points) {
		return s.Move
	}
	if ctx.Err() == nil {
		a.failed(&l.effort, q, s, true)
	}
	return nil
}
