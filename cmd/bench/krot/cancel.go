package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/krot"
)

// cancel measures the time from the end of a context to the return of the call, on new deals of each large board.
func (b *bench) cancel() error {
	const tries, format = 20, "%6v %8v %10v %10v\n"
	fmt.Printf("stopping, %d thread(s)\n"+format, b.threads, "board", "call", "median", "worst")
	r := engine.NewRand(1)
	level := func(l engine.Level) func(context.Context, games.Position) {
		return func(ctx context.Context, p games.Position) {
			b.engine.Choose(ctx, p, engine.Turn{Level: l, Budget: time.Hour, Rand: r})
		}
	}
	calls := []struct {
		name string
		run  func(context.Context, games.Position)
	}{
		{"solve", func(ctx context.Context, p games.Position) { b.engine.Solve(ctx, p, engine.Query{Threads: b.threads}) }},
		{"expert", level(engine.Expert)},
		{"master", level(engine.Master)},
	}
	for _, size := range []games.Size{{Rows: 7, Cols: 8}, {Rows: 14, Cols: 8}} {
		for _, call := range calls {
			var delays []time.Duration
			for range tries {
				p := krot.Game{}.Deal(games.Options{Size: size}, 0, r)
				end := time.Now().Add(time.Duration(r.IntN(60)) * time.Millisecond)
				ctx, cancel := context.WithDeadline(context.Background(), end)
				call.run(ctx, p)
				delays = append(delays, max(time.Since(end), 0).Round(time.Microsecond))
				cancel()
			}
			slices.Sort(delays)
			fmt.Printf(format, size, call.name, delays[tries/2], delays[tries-1])
		}
	}
	fmt.Println()
	return nil
}
