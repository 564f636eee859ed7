package main

import (
	"context"
	"fmt"
	"runtime"

	"boneyard/engine"
	"boneyard/games"
)

// reviewGames is the number of seeds that review takes, unless -rows chooses others.
const reviewGames = 40

// review has Hard play seeded deals against itself, and counts the moves after the first that Engine.Review proves.
func (b *bench) review() error {
	const format = "%5v %6v %7v  %v\n"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(b.threads)) // a review takes a thread for each processor
	fmt.Printf("review, %d thread(s), %s a position\n"+format, b.threads, b.limit, "seed", "moves", "proven", "not proven")
	var moves, proven int
	for _, seed := range b.rows.list(reviewGames) {
		p, r := deal(seed), engine.NewRand(uint64(seed))
		for !p.Outcome().Over {
			p = games.MustPlay(p, b.engine.Choose(context.Background(), p, engine.Turn{Level: engine.Hard, Rand: r}))
		}
		later, unknown := len(p.History())-1, b.unproven(p)
		fmt.Printf(format, seed, later, later-len(unknown), unknown)
		moves, proven = moves+later, proven+later-len(unknown)
	}
	fmt.Printf("proven: %d of %d moves after the first, or %.1f%%\n\n", proven, moves, 100*float64(proven)/float64(max(moves, 1)))
	return nil
}

// unproven lists the moves after the first that a review leaves unknown, counted from 1.
func (b *bench) unproven(p games.Position) (moves []int) {
	b.engine.Forget()
	for i, remark := range b.engine.Review(context.Background(), p, b.limit) {
		if i > 0 && remark.Mark == engine.MarkUnknown {
			moves = append(moves, i+1)
		}
		if i <= 1 {
			break
		}
	}
	return moves
}
