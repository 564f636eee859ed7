//go:build linux

package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/vectors"
)

// serverMemory is what a server gives the engine of one game.
const serverMemory = 80 << 20

// boards checks every published outcome that can be proven in the time limit, and lists the slow ones.
func (b *bench) boards() error {
	e := engine.New(b.mebibytes << 20)
	rows := vectors.Rows("domineering-boards")
	var undecided []string
	fmt.Fprintln(b.out, "board\tresult\ttime\tnodes\t")
	for _, row := range rows {
		e.Forget()
		s, took := b.solve(e, position(row[0]))
		name := strings.TrimPrefix(row[0], "domineering ")
		switch {
		case s.Verdict == engine.Unknown:
			undecided = append(undecided, name)
		case string(s.Verdict) != row[1]:
			return fmt.Errorf("%s: got %s, want %s", name, s.Verdict, row[1])
		case took > 100*time.Millisecond:
			fmt.Fprintf(b.out, "%s\t%s\t%s\t%d\t\n", name, s.Verdict, millis(took), s.Nodes)
		}
	}
	fmt.Fprintf(b.out, "%d of %d boards agree. Undecided in %s: %s\n", len(rows)-len(undecided), len(rows), b.limit, strings.Join(undecided, ", "))
	return nil
}

// master plays Master from both sides against every first move of an opponent, who then plays as Normal.
// It times the proof that each reply waits for, with the tables emptied first. Master has no budget here:
// what is left of its second goes to traps, which it can cut short.
func (b *bench) master() error {
	e, r := engine.New(serverMemory), engine.NewRand(1)
	fmt.Fprintln(b.out, "board\tgames\twon\tmedian reply\t99%\tslowest\tafter\t")
	for _, board := range []string{"7x7 V", "7x8 V", "7x8 H", "8x8 V"} {
		var times []time.Duration
		var asked []games.Position
		play := func(p games.Position, level engine.Level) games.Position {
			e.Forget()
			start := time.Now()
			m := e.Choose(context.Background(), p, engine.Turn{Level: level, Rand: r})
			if level == engine.Master {
				times, asked = append(times, time.Since(start)), append(asked, p)
			}
			return games.MustPlay(p, m)
		}
		empty := position("domineering " + board)
		played, won := 0, 0
		for _, start := range []games.Position{empty, play(empty, engine.Master)} {
			levels := map[games.Side]engine.Level{start.Turn(): engine.Normal, start.Turn().Other(): engine.Master}
			for _, first := range start.Moves() {
				p := games.MustPlay(start, first)
				for !p.Outcome().Over {
					p = play(p, levels[p.Turn()])
				}
				played++
				if levels[p.Outcome().Winner] == engine.Master {
					won++
				}
			}
		}
		slowest := asked[slices.Index(times, slices.Max(times))]
		fmt.Fprintf(b.out, "%s\t%d\t%d\t%s%s\t\n", board, played, won, spread(times), slowest.History())
	}
	return nil
}

// stop times how long searches of 11x11 go on after their context has ended.
func (b *bench) stop() error {
	e, p := engine.New(serverMemory), position("domineering 11x11 V")
	turn := engine.Turn{Level: engine.Expert, Budget: time.Minute, Rand: engine.NewRand(1)}
	fmt.Fprintln(b.out, "stopping\tmedian\t99%\tslowest\t")
	for _, name := range []string{"solve", "expert"} {
		var times []time.Duration
		for i := range 100 {
			deadline := time.Now().Add(time.Duration(i) * time.Millisecond)
			ctx, cancel := context.WithDeadline(context.Background(), deadline)
			if name == "solve" {
				e.Solve(ctx, p, engine.Query{Threads: b.threads})
			} else {
				e.Choose(ctx, p, turn)
			}
			times = append(times, time.Since(deadline))
			cancel()
		}
		fmt.Fprintf(b.out, "%s\t%s\n", name, spread(times))
	}
	return nil
}

// spread is three columns: the median, the 99th percentile and the greatest.
func spread(times []time.Duration) string {
	times = slices.Sorted(slices.Values(times))
	last := len(times) - 1
	return fmt.Sprintf("%s\t%s\t%s\t", millis(times[last/2]), millis(times[last*99/100]), millis(times[last]))
}
