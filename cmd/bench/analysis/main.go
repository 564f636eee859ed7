// Command analysis times the judging of every move on seeded positions, on one thread and with empty tables.
// It fails if the verdicts of the moves disagree with the solver's verdict of the position.
//
//	go run ./cmd/bench/analysis [-count N] [-time D]
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// set is the positions of a game's standard board after some moves of a level against itself.
type set struct {
	game  games.Name
	moves int
	level engine.Level
}

var sets = []set{
	{"domineering", 10, engine.Normal}, {"domineering", 10, engine.Hard},
	{"krot", 6, engine.Normal}, {"krot", 6, engine.Hard},
	{"zen", 0, engine.Normal},
}

func main() {
	count := flag.Int("count", 21, "positions in each set")
	limit := flag.Duration("time", 10*time.Second, "time limit for each position")
	flag.Parse()
	fmt.Println("| Position | Played by | Every verdict, median | Slowest | Within 1 s | With details and line, median |\n|---|---|---|---|---|---|")
	for _, s := range sets {
		if err := s.run(max(*count, 1), *limit); err != nil {
			fmt.Fprintln(os.Stderr, "analysis:", err)
			os.Exit(1)
		}
	}
}

func (s set) run(count int, limit time.Duration) error {
	// A server's engine has this much for each game, on two cores.
	e := engine.New(engine.DefaultMemory / len(all.Games()))
	var verdicts, whole []time.Duration
	for seed := uint64(1); len(whole) < count; seed++ {
		p, err := s.position(e, seed)
		if err != nil {
			return err
		}
		if p.Outcome().Over {
			continue
		}
		judged, done, err := measure(e, p, limit)
		if err != nil {
			return err
		}
		verdicts, whole = append(verdicts, judged), append(whole, done)
	}
	slices.Sort(verdicts)
	slices.Sort(whole)
	quick, _ := slices.BinarySearch(verdicts, time.Second)
	fmt.Printf("| %s after %d moves | %s | %d ms | %d ms | %d of %d | %d ms |\n", s.game, s.moves, s.level,
		verdicts[count/2].Milliseconds(), verdicts[count-1].Milliseconds(), quick, count, whole[count/2].Milliseconds())
	return nil
}

func (s set) position(e *engine.Engine, seed uint64) (games.Position, error) {
	g, err := all.Find(s.game)
	if err != nil {
		return nil, err
	}
	o, err := g.Complete(games.Options{})
	if err != nil {
		return nil, err
	}
	r := engine.NewRand(seed)
	p := g.Deal(o, 0, r)
	for len(p.History()) < s.moves && !p.Outcome().Over {
		p = games.MustPlay(p, e.Choose(context.Background(), p, engine.Turn{Level: s.level, Rand: r}))
	}
	return p, nil
}

// measure returns the processor time until every move has its verdict, and until the analysis is done.
// What is not reached within the limit counts as the limit.
func measure(e *engine.Engine, p games.Position, limit time.Duration) (judged, done time.Duration, err error) {
	e.Forget()
	runtime.GC()
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	judged, done = limit, limit
	start := processorTime()
	var last engine.Analysis
	for last = range e.Analyse(ctx, p, engine.Query{}) {
		if !slices.ContainsFunc(last.Moves, func(j engine.Judgement) bool { return j.Verdict == engine.Unknown }) {
			judged = min(judged, processorTime()-start)
		}
	}
	if !last.Done {
		return judged, done, nil
	}
	done = processorTime() - start
	e.Forget()
	if v := e.Solve(ctx, p, engine.Query{}).Verdict; v != engine.Unknown && v != last.Verdict {
		return 0, 0, fmt.Errorf("%s: the moves say %s, and the solver %s", p.Record(), last.Verdict, v)
	}
	return judged, done, nil
}
