package engine

import (
	"context"
	"math"
	"time"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
)

// This file plays out positions that are proven: the winner with the solver's moves, and the loser with the defence.

// ErrUnproven says that the solver gave up on a position of a puzzle.
var ErrUnproven = fault.New("unproven", "the solver could not prove that in time")

const (
	// verdictNodes bounds the proof of one position. It is far more than the puzzle itself took.
	verdictNodes = 30 * puzzleNodes
	// defenceNodes bounds the choice of one defence. Moves that it leaves no time for are passed over.
	defenceNodes = 3 * puzzleNodes
)

// Sequel is what follows a player's move in a puzzle.
type Sequel struct {
	// Wins is set if the move is proven to win. Otherwise it is proven to lose.
	Wins bool
	// End is the position after the move and what answers it. That is the defence to a move that wins, unless the round
	// is over. A move that loses is refuted, up to where the game can say why it has lost.
	End games.Position
}

// Sequel judges the move that has led to pos, and answers it.
func (p *Pool) Sequel(ctx context.Context, c Client, pos games.Position) (Sequel, error) {
	return prove(ctx, p, c, func(ctx context.Context, e *Engine) (Sequel, bool) {
		verdict := e.Solve(ctx, pos, Query{MaxNodes: verdictNodes}).Verdict
		switch {
		case verdict == Win:
			end, proven := e.playOut(ctx, pos, explained(pos))
			return Sequel{End: end}, proven
		case verdict == Loss && !over(pos):
			return Sequel{true, games.MustPlay(pos, e.defend(ctx, pos))}, true
		}
		return Sequel{true, pos}, verdict == Loss
	})
}

// Solution plays out a position that the player to move wins, to the end of the round.
func (p *Pool) Solution(ctx context.Context, c Client, pos games.Position) (games.Position, error) {
	return prove(ctx, p, c, func(ctx context.Context, e *Engine) (games.Position, bool) { return e.playOut(ctx, pos, over) })
}

// prove runs a task that is bounded by nodes, and that gives way to the moves of games.
func prove[T any](ctx context.Context, p *Pool, c Client, task func(context.Context, *Engine) (T, bool)) (result T, err error) {
	proven := false
	err = p.do(ctx, c, forHint, func(ctx context.Context, e *Engine, _ time.Duration) { result, proven = task(ctx, e) })
	if err == nil && !proven {
		err = ErrUnproven
	}
	return result, err
}

func over(p games.Position) bool { return p.Outcome().Over }

func teacherOf(game games.Name) games.Teacher {
	g, _ := all.Find(game) // a position is of a known game
	return g.(games.Teacher)
}

// explained tells the positions after start in which the game can say why a side has lost.
func explained(start games.Position) func(games.Position) bool {
	teacher := teacherOf(start.Game())
	return func(p games.Position) bool {
		_, known := teacher.Defeat(p)
		return known && len(p.History()) > len(start.History())
	}
}

// playOut plays on from a position that the player to move wins, until a winning move reaches one that is enough.
func (e *Engine) playOut(ctx context.Context, p games.Position, enough func(games.Position) bool) (end games.Position, proven bool) {
	for {
		win := e.winningMove(ctx, p)
		if win == nil {
			return nil, false
		}
		p = games.MustPlay(p, win)
		if enough(p) {
			return p, true
		}
		p = games.MustPlay(p, e.defend(ctx, p))
	}
}

// winningMove returns a move that ends the round if there is one, and else the solver's, or nil.
func (e *Engine) winningMove(ctx context.Context, p games.Position) games.Move {
	for _, m := range p.Moves() {
		if over(games.MustPlay(p, m)) {
			return m
		}
	}
	return e.Solve(ctx, p, Query{MaxNodes: verdictNodes}).Move
}

// defend picks the best defence in a lost position that is not over. All moves lose, so the best is the one that
// leaves the winner the smallest share of winning moves. One that lets the round end at once comes last.
func (e *Engine) defend(ctx context.Context, p games.Position) games.Move {
	moves := p.Moves()
	best, least, spent := moves[0], math.Inf(1), uint64(0)
	if len(moves) == 1 {
		return best
	}
	for _, m := range moves {
		if spent > defenceNodes || ctx.Err() != nil {
			break
		}
		ease, nodes := e.ease(ctx, games.MustPlay(p, m), least)
		spent += nodes
		if ease < least {
			best, least = m, ease
		}
	}
	return best
}

// ease is the share of the moves in a won position that are not proven to lose, or 2 if one of them ends the round.
// It stops counting at limit.
func (e *Engine) ease(ctx context.Context, p games.Position, limit float64) (share float64, nodes uint64) {
	var next []games.Position
	for _, m := range p.Moves() {
		after := games.MustPlay(p, m)
		if over(after) {
			return 2, 0
		}
		next = append(next, after)
	}
	wins := 0
	for _, after := range next {
		s := e.Solve(ctx, after, Query{MaxNodes: puzzleNodes / 10})
		nodes += s.Nodes
		if s.Verdict != Win {
			wins++
		}
		share = float64(wins) / float64(len(next))
		if share >= limit {
			break
		}
	}
	return share, nodes
}
