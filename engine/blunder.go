package engine

import (
	"context"

	"boneyard/games"
)

// Blunder finds a side's last move in a round that is proven to have let a win go, and returns the position before it
// as a puzzle with no rating. Other moves than its answer may win too. The first given moves are passed over, and so
// is all that comes before a position that is too hard for a puzzle.
func (p *Pool) Blunder(ctx context.Context, c Client, round games.Position, side games.Side, given int) (_ Puzzle, found bool, err error) {
	puzzle, err := prove(ctx, p, c, func(ctx context.Context, e *Engine) (Puzzle, bool) {
		return e.lastBlunder(ctx, games.Line(round)[given:], side), true
	})
	return puzzle, err == nil && puzzle.Position != nil, err
}

// lastBlunder returns the zero Puzzle if it finds none.
func (e *Engine) lastBlunder(ctx context.Context, line []games.Position, side games.Side) Puzzle {
	verdict := func(p games.Position) Verdict { return e.Solve(ctx, p, Query{MaxNodes: puzzleNodes}).Verdict }
	for i := len(line) - 2; i >= 0; i-- {
		p := line[i]
		if p.Turn() != side {
			continue
		}
		before := verdict(p)
		if before == Unknown {
			break
		}
		if before == Loss || verdict(line[i+1]) != Win {
			continue
		}
		end, proven := e.playOut(ctx, p, over)
		if proven {
			return Puzzle{Position: p, Answer: end.History()[len(p.History())], Theme: teacherOf(p.Game()).Theme(p, end)}
		}
	}
	return Puzzle{}
}
