package search

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"boneyard/games"
)

// Thinker plays and solves one game. It owns its tables, allocates them no sooner than it needs them,
// and keeps them from call to call. It serves one call at a time.
//
// Both searches return within 10 ms of the end of their context. What an interrupted search has learned
// stays in the tables, so asking again goes on from about where it stopped.
type Thinker interface {
	// Solve proves the result for the player to move. It gives Unknown if it is stopped first.
	Solve(ctx context.Context, p games.Position, q Query) Solution
	// Choose returns the move that a level plays. It returns nil if there is none, or if the context ends.
	Choose(ctx context.Context, p games.Position, t Turn) games.Move
	// Forget empties the tables, after which a search on one thread repeats exactly.
	Forget()
}

// Verdict is a proven result for the player to move. In a solitaire, Win means solvable.
type Verdict string

// The verdicts.
const (
	Unknown Verdict = "unknown"
	Win     Verdict = "win"
	Loss    Verdict = "loss"
)

// Reversed is the verdict as the opponent sees it.
func (v Verdict) Reversed() Verdict {
	switch v {
	case Win:
		return Loss
	case Loss:
		return Win
	default:
		return Unknown
	}
}

// Query says what to prove, and with what means.
type Query struct {
	// Threads is the number of goroutines that may search. Zero means one.
	Threads int
	// NoBook forbids results that were computed ahead of time.
	NoBook bool
	// Points asks for the winner's points with best play, in a game that has points.
	Points bool
	// Shortest asks for the shortest line, in a solitaire.
	Shortest bool
	// MaxNodes stops the search after about that many nodes. Zero means no limit.
	MaxNodes uint64
	// Progress, if set, has the nodes added to it as the search goes.
	Progress *atomic.Uint64
	// Gauge, if set, is told how far the search has come, whenever that changes or a few times a second.
	Gauge *Gauge
}

// Solution is the answer to a Query.
type Solution struct {
	Verdict Verdict
	// Move keeps a Win. It is nil for other verdicts, unless Points asked for the cheapest loss.
	Move games.Move
	// Nodes counts every position that the search entered.
	Nodes uint64
	// Points is the winner's score. It is valid only if Scored is set.
	Points int
	Scored bool
	// Line solves a solitaire. Optimal is set if no shorter line exists.
	Line    []games.Move
	Optimal bool
}

// Level is a strength of play.
type Level string

// The levels.
const (
	Normal Level = "normal"
	Hard   Level = "hard"
	Expert Level = "expert"
	Master Level = "master"
)

// Turn says how to choose a move.
type Turn struct {
	Level Level
	// Budget is the time that Expert and Master may take. Expert always searches 4 plies, and Master overruns
	// rather than give up a win on a board where it is promised to be perfect.
	Budget time.Duration
	// Rand is the only source of chance.
	Rand *rand.Rand
	// NoBook forbids results that were computed ahead of time.
	NoBook bool
	// Promise, if set, tells Master that it has proven a win earlier in the round, and is made if it proves one now.
	Promise *Promise
}

// Dealer is the Thinker of a solitaire, whose deals must be proven solvable.
type Dealer interface {
	// Deal shuffles until it has a solvable deal of that difficulty, and returns it with its solution.
	// Only a Grader heeds the difficulty. Its searches are capped by nodes, so the result depends on r alone.
	// It returns nil if the context ends.
	Deal(ctx context.Context, o games.Options, d Difficulty, r *rand.Rand) (games.Position, Solution)
}

// Grader is a Dealer whose deals have a par, which is the length of the solution that Deal returns.
// That solution is a shortest one.
type Grader interface {
	// Grade is the difficulty of a deal with that par.
	Grade(o games.Options, par int) Difficulty
}

// Difficulty sorts the deals of a Grader into thirds, by par.
type Difficulty string

// The difficulties.
const (
	AnyDeal    Difficulty = ""
	EasyDeal   Difficulty = "easy"
	MediumDeal Difficulty = "medium"
	HardDeal   Difficulty = "hard"
)

// Classifier is a Thinker that sees when positions differ only by a symmetry.
type Classifier interface {
	// Class is the same for positions that have the same verdict and points. It compares only those that are
	// one move from the same position.
	Class(p games.Position) string
}

// Explainer is a Thinker that can give reasons in the terms of its game.
type Explainer interface {
	// Explain takes a few milliseconds at most. It is given what is proven for the player to move, and the best line
	// if that is known to its end.
	Explain(p games.Position, v Verdict, line []games.Move) games.Reason
}
