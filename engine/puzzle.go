package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"boneyard/games"
)

// Puzzle is a position that the solver has proven to be won, and a move that wins it.
// In one that was found by self-play, every other move is proven to lose, and the answer doesn't win at once.
type Puzzle struct {
	Position games.Position
	Answer   games.Move
	// Theme is the idea of the win. It is empty if none of the game's themes fits.
	Theme games.Theme
	// Rating estimates how hard the puzzle is. It comes from a formula, not from people's results.
	Rating int
}

// Wish says what kind of puzzle to look for. With no theme, any will do.
type Wish struct {
	Rating int
	Theme  games.Theme
}

// puzzleGround says where to look for puzzles: on which board, and between which plies of a game on it.
// Those are late enough for a person to see to the end.
type puzzleGround struct {
	options  games.Options
	from, to int
}

const (
	puzzleChoices = 5       // the fewest legal moves, so that guessing doesn't pay
	puzzleNodes   = 100_000 // a position that takes more to prove is no puzzle for people
	// Puzzles with ratings outside of these are too rare to wait for.
	easiestPuzzle, hardestPuzzle = 900, 2000
)

// Puzzle finds a puzzle of a game of two players whose answer is not the obvious one: Hard plays another.
func (p *Pool) Puzzle(ctx context.Context, c Client, g games.Game, seed uint64) (Puzzle, error) {
	var found Puzzle
	err := p.prospect(ctx, c, g, seed, func(next graded) bool {
		found = next.Puzzle
		return next.hardMisses == 1
	})
	return found, err
}

// PuzzleFor finds a puzzle of the theme that is wished for, with a rating near the wish. The longer it looks, the
// further from that rating it will settle for.
func (p *Pool) PuzzleFor(ctx context.Context, c Client, g games.Game, seed uint64, w Wish) (Puzzle, error) {
	aim := min(max(w.Rating, easiestPuzzle), hardestPuzzle)
	best, gap, tolerance := Puzzle{}, math.MaxInt, 50
	err := p.prospect(ctx, c, g, seed, func(next graded) bool {
		off := max(next.Rating-aim, aim-next.Rating)
		if off < gap && (w.Theme == "" || w.Theme == next.Theme) {
			best, gap = next.Puzzle, off
		}
		tolerance += 4
		return gap <= tolerance
	})
	return best, err
}

// prospect hands over one puzzle with a theme after another, until it is told that that is enough.
// It gives up its engine from time to time, so that others get their turn.
func (p *Pool) prospect(ctx context.Context, c Client, g games.Game, seed uint64, enough func(graded) bool) error {
	for n, done := uint64(0), false; !done; {
		err := p.do(ctx, c, forMove, func(ctx context.Context, e *Engine, budget time.Duration) {
			for end := time.Now().Add(budget / 4); !done; {
				done = e.selfPlay(ctx, g, rand.New(rand.NewPCG(seed, n)), enough)
				n++
				if time.Now().After(end) || ctx.Err() != nil {
					return
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// selfPlay lets Normal play itself, and hands over the puzzles that it comes upon. It reports whether one was enough.
func (e *Engine) selfPlay(ctx context.Context, g games.Game, r *rand.Rand, enough func(graded) bool) bool {
	ground := registry[g.Name()].puzzles
	p := g.Deal(ground.options, 0, r)
	for ply := range ground.to {
		if ply >= ground.from {
			puzzle, found := e.puzzleAt(ctx, p, r)
			if found && enough(puzzle) {
				return true
			}
		}
		m := e.Choose(ctx, p, Turn{Level: Normal, Rand: r})
		if m == nil {
			break
		}
		p = games.MustPlay(p, m)
	}
	return false
}

func (e *Engine) puzzleAt(ctx context.Context, p games.Position, r *rand.Rand) (graded, bool) {
	answer := e.onlyWin(ctx, p)
	if answer == nil || over(games.MustPlay(p, answer)) {
		return graded{}, false
	}
	puzzle, proven := e.grade(ctx, p, answer, r)
	return puzzle, proven && puzzle.Theme != ""
}

// onlyWin returns the winning move of p if every other move is proven to lose.
func (e *Engine) onlyWin(ctx context.Context, p games.Position) games.Move {
	moves, q := p.Moves(), Query{MaxNodes: puzzleNodes}
	if len(moves) < puzzleChoices {
		return nil
	}
	s := e.Solve(ctx, p, q)
	if s.Verdict != Win {
		return nil
	}
	for _, m := range moves {
		if m == s.Move {
			continue
		}
		reply := e.Solve(ctx, games.MustPlay(p, m), q)
		if reply.Verdict != Win {
			return nil
		}
	}
	return s.Move
}

// Grade gives a theme and a rating to a position in which only the answer wins.
func (p *Pool) Grade(ctx context.Context, c Client, pos games.Position, answer games.Move) (Puzzle, error) {
	g, err := prove(ctx, p, c, func(ctx context.Context, e *Engine) (graded, bool) { return e.grade(ctx, pos, answer, NewRand(0)) })
	return g.Puzzle, err
}

// graded is a puzzle, and the share of Hard's tries that miss its answer.
type graded struct {
	Puzzle
	hardMisses float64
}

// grade plays a puzzle out, and rates it by the length of the win, the number of moves to choose from, and how often
// the weaker levels miss it. The weights are a guess.
func (e *Engine) grade(ctx context.Context, p games.Position, answer games.Move, r *rand.Rand) (_ graded, proven bool) {
	end, proven := e.playOut(ctx, p, over)
	if !proven {
		return graded{}, false
	}
	plies, choices := float64(len(end.History())-len(p.History())), float64(len(p.Moves()))
	normal, hard := e.misses(ctx, p, answer, Turn{Level: Normal, Rand: r}), e.misses(ctx, p, answer, Turn{Level: Hard, Rand: r})
	rating := 300 + 70*plies + 100*math.Log2(choices) + 300*normal + 400*hard
	return graded{Puzzle{p, answer, teacherOf(p.Game()).Theme(p, end), 10 * int(math.Round(rating/10))}, hard}, ctx.Err() == nil
}

// misses is the share of a level's tries that are not the answer. The levels break ties by chance.
func (e *Engine) misses(ctx context.Context, p games.Position, answer games.Move, t Turn) float64 {
	const tries = 8
	missed := 0
	for range tries {
		if e.Choose(ctx, p, t) != answer {
			missed++
		}
	}
	return float64(missed) / tries
}
