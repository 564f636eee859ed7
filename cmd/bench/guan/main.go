//go:build unix

// Command guan measures the engine of Guo Wu Guan: its verdicts on raw shuffles, dealing, play by hints, and how soon
// it stops. It fails if a line does not win, or if hints lose their way.
//
//	go run ./cmd/bench/guan [-deals 1000] [-seed 1]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"syscall"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/guan"
)

// memory is what a server gives the engine of one game.
const memory = 80 << 20

// bench measures one variant.
type bench struct {
	engine  *engine.Engine
	options games.Options
	deals   int
	seed    uint64
}

func main() {
	log.SetFlags(0)
	b := bench{engine: engine.New(memory)}
	flag.IntVar(&b.deals, "deals", 1000, "number of deals and of shuffles; hints and stops get a twentieth as many games")
	flag.Uint64Var(&b.seed, "seed", 1, "seed of the shuffles")
	flag.Parse()
	if b.deals < 20 {
		log.Fatal("-deals must be at least 20")
	}
	for _, variant := range []guan.Variant{guan.Adjacent, guan.Any} {
		b.options = games.Options{Variant: string(variant)}
		fmt.Println(variant)
		b.deal()
		b.census()
		b.hints()
		b.cancel()
	}
}

func (b *bench) deal() {
	var took timings
	r := engine.NewRand(b.seed)
	for range b.deals {
		took.time(func() { must(b.engine.Deal(context.Background(), guan.Game{}, b.options, engine.AnyDeal, r)) })
	}
	fmt.Println("  deal:  ", took)
}

// census solves raw shuffles with no limit but memory.
func (b *bench) census() {
	var took timings
	var lengths []int
	r, verdicts := engine.NewRand(b.seed), map[engine.Verdict]int{}
	for range b.deals {
		var s engine.Solution
		p := guan.Game{}.Deal(b.options, 0, r)
		took.time(func() { s = b.engine.Solve(context.Background(), p, engine.Query{}) })
		verdicts[s.Verdict]++
		if s.Verdict != engine.Win {
			continue
		}
		for _, m := range s.Line {
			p = games.MustPlay(p, m)
		}
		if !p.(*guan.Position).Solved() {
			log.Fatalf("%s is not solved", p.Record())
		}
		lengths = append(lengths, len(s.Line))
	}
	fmt.Println("  solve: ", took)
	fmt.Printf("          %d won, %d lost, %d unknown; lines of %d moves at the median, %d at most\n",
		verdicts[engine.Win], verdicts[engine.Loss], verdicts[engine.Unknown], percentile(lengths, 50), percentile(lengths, 100))
}

// hints follows hints to the win, from empty tables each time.
func (b *bench) hints() {
	const lost = 300
	var took timings
	r := engine.NewRand(b.seed)
	for range b.deals / 20 {
		p := must(b.engine.Deal(context.Background(), guan.Game{}, b.options, engine.AnyDeal, r)).Position
		for !p.(*guan.Position).Solved() {
			var hint games.Move
			b.engine.Forget()
			took.time(func() { hint = b.engine.Choose(context.Background(), p, engine.Turn{Budget: engine.Thought}) })
			if hint == nil || len(p.History()) > lost {
				log.Fatalf("the hints have lost their way: %s", p.Record())
			}
			p = games.MustPlay(p, hint)
		}
	}
	fmt.Println("  hint:  ", took)
}

// cancel times the return of a search for the shortest line, from the end of its context.
func (b *bench) cancel() {
	var took timings
	r := engine.NewRand(b.seed)
	for range b.deals / 20 {
		p, returned := guan.Game{}.Deal(b.options, 0, r), make(chan struct{})
		ctx, cancel := context.WithCancel(context.Background())
		go func() {
			b.engine.Solve(ctx, p, engine.Query{Shortest: true})
			close(returned)
		}()
		time.Sleep(time.Duration(1+r.IntN(50)) * time.Millisecond)
		took.time(func() {
			cancel()
			<-returned
		})
	}
	fmt.Println("  stop:  ", took)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// timings has how long some calls took by the clock, and in the processor time of the whole process.
type timings struct{ wall, cpu []time.Duration }

func (t *timings) time(call func()) {
	start, cpu := time.Now(), cpuTime()
	call()
	t.wall, t.cpu = append(t.wall, time.Since(start)), append(t.cpu, cpuTime()-cpu)
}

func (t timings) String() string {
	spread := func(times []time.Duration) string {
		ms := func(p int) float64 { return percentile(times, p).Seconds() * 1000 }
		return fmt.Sprintf("median %.2f ms, p99 %.2f ms, worst %.2f ms", ms(50), ms(99), ms(100))
	}
	return fmt.Sprintf("%d calls; %s; CPU %s", len(t.wall), spread(t.wall), spread(t.cpu))
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// percentile is the least value that so many in a hundred do not exceed.
func percentile[T int | time.Duration](values []T, p int) T {
	return slices.Sorted(slices.Values(values))[(len(values)*p+99)/100-1]
}
