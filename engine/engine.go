package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/internal/fault"
)

// The terms of a search.
type (
	// Level is a strength of play.
	Level = search.Level
	// Turn says how to choose a move.
	Turn = search.Turn
	// Promise carries a win that Master has proven from one of its moves to the next.
	Promise = search.Promise
	// Query says what to prove, and with what means.
	Query = search.Query
	// Solution is the answer to a Query.
	Solution = search.Solution
	// Headway says how far a search has come.
	Headway = search.Headway
	// Gauge holds the latest Headway of a search.
	Gauge = search.Gauge
	// Verdict is a proven result for the player to move.
	Verdict = search.Verdict
	// Difficulty sorts deals by par, in a solitaire that has one.
	Difficulty = search.Difficulty
)

// The levels.
const (
	Normal = search.Normal
	Hard   = search.Hard
	Expert = search.Expert
	Master = search.Master
)

// The verdicts.
const (
	Unknown = search.Unknown
	Win     = search.Win
	Loss    = search.Loss
)

// The difficulties.
const (
	AnyDeal    = search.AnyDeal
	EasyDeal   = search.EasyDeal
	MediumDeal = search.MediumDeal
	HardDeal   = search.HardDeal
)

// Thought is the Budget of a move on an idle machine. It leaves time for the reply to arrive within a second.
const Thought = 950 * time.Millisecond

// Refusals of a name.
var (
	ErrLevel      = fault.New("bad-level", "the levels are normal, hard, expert and master")
	ErrDifficulty = fault.New("bad-difficulty", "the difficulties are easy, medium and hard")
)

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Normal, Hard, Expert, Master} }

// Difficulties lists the difficulties, AnyDeal first.
func Difficulties() []Difficulty { return []Difficulty{AnyDeal, EasyDeal, MediumDeal, HardDeal} }

// ParseLevel reads a level's name, in any letter case.
func ParseLevel(name string) (Level, error) { return parseName(name, Levels(), ErrLevel) }

// ParseDifficulty reads a difficulty's name, in any letter case. No name is AnyDeal.
func ParseDifficulty(name string) (Difficulty, error) {
	return parseName(name, Difficulties(), ErrDifficulty)
}

func parseName[T ~string](name string, known []T, refusal error) (T, error) {
	if t := T(strings.ToLower(name)); slices.Contains(known, t) {
		return t, nil
	}
	return "", games.At(name, refusal)
}

// Engine plays and solves every game. Its searches end within 10 ms of their context.
type Engine struct {
	memory   int
	thinkers map[games.Name]search.Thinker
	promises *promises // shared by the engines of a pool
}

// New returns an engine whose tables take at most that many bytes for each game that it is asked about.
func New(memory int) *Engine { return newEngine(memory, new(promises)) }

func newEngine(memory int, kept *promises) *Engine {
	return &Engine{memory: memory, thinkers: map[games.Name]search.Thinker{}, promises: kept}
}

func (e *Engine) thinker(game games.Name) search.Thinker {
	if e.thinkers[game] == nil {
		e.thinkers[game] = registry[game].thinker(e.memory)
	}
	return e.thinkers[game]
}

// Solve proves the result for the player to move. The verdict is Unknown if the search is stopped first.
func (e *Engine) Solve(ctx context.Context, p games.Position, q Query) Solution {
	return e.thinker(p.Game()).Solve(ctx, p, q)
}

// Choose returns the move that a level plays, or nil if there is none or the context ends.
func (e *Engine) Choose(ctx context.Context, p games.Position, t Turn) games.Move {
	if t.Level != Master {
		return e.thinker(p.Game()).Choose(ctx, p, t)
	}
	if t.Promise == nil {
		t.Promise = new(Promise)
	}
	if e.promises.cover(p) {
		t.Promise.Make()
	}
	m := e.thinker(p.Game()).Choose(ctx, p, t)
	if m != nil && t.Promise.Made() {
		e.promises.add(games.MustPlay(p, m))
	}
	return m
}

// Forget empties the tables, after which a search on one thread repeats exactly.
func (e *Engine) Forget() {
	e.promises = new(promises)
	for _, t := range e.thinkers {
		t.Forget()
	}
}

// Deal is a new round. A solitaire's is proven solvable. It has a par and a difficulty only in a game that grades
// its deals.
type Deal struct {
	Position games.Position
	// Par is the length of the shortest solution. That is always proven, so Shortest is set whenever there is a Par.
	Par        int
	Shortest   bool
	Difficulty Difficulty
}

// Deal returns a new round for completed options. It depends on r alone.
func (e *Engine) Deal(ctx context.Context, g games.Game, o games.Options, d Difficulty, r *rand.Rand) (Deal, error) {
	dealer, ok := e.thinker(g.Name()).(search.Dealer)
	if !ok {
		return Deal{Position: g.Deal(o, 0, r)}, nil
	}
	p, s := dealer.Deal(ctx, o, d, r)
	if p == nil {
		return Deal{}, ctx.Err()
	}
	grader, ok := dealer.(search.Grader)
	if !ok {
		return Deal{Position: p}, nil
	}
	return Deal{p, len(s.Line), s.Optimal, grader.Grade(o, len(s.Line))}, nil
}

// NewRand returns a generator whose sequence depends on the seed alone, on every machine.
func NewRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
