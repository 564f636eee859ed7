package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/zen"
)

func (b *bench) timeDeal(o games.Options, d engine.Difficulty, r *rand.Rand) (engine.Deal, time.Duration) {
	start := time.Now()
	deal, err := b.engine.Deal(context.Background(), zen.Game{}, o, d, r)
	if err != nil {
		log.Fatal(err)
	}
	return deal, time.Since(start)
}

// deal also replays the shuffles that the dealer passed over, and counts as dropped those not proven lost in 2 s.
func (b *bench) deal() {
	b.row("game", "deals", "median", "p99", "within 100 ms", "dropped", "par p33/p50/p67", "easy", "medium", "hard",
		"of a set grade: median", "within 100 ms")
	for _, o := range optionsOf(zen.Variants()...) {
		r, replay, deals := engine.NewRand(b.seed), engine.NewRand(b.seed), b.size(300)
		var times, gradedTimes []time.Duration
		var pars []int
		grades, shuffles, dropped := map[engine.Difficulty]int{}, 0, 0
		for range deals {
			deal, took := b.timeDeal(o, engine.AnyDeal, r)
			times, pars = append(times, took), append(pars, deal.Par)
			grades[deal.Difficulty]++
			for {
				p := zen.Game{}.Deal(o, 0, replay)
				shuffles++
				if p.Record() == deal.Position.Record() {
					break
				}
				s, _ := b.solve(p, engine.Query{}, 2*time.Second)
				if s.Verdict != engine.Loss {
					dropped++
				}
			}
		}
		for i := range b.size(60) {
			_, took := b.timeDeal(o, engine.Difficulties()[1+i%3], r)
			gradedTimes = append(gradedTimes, took)
		}
		b.row(o, deals, percentile(times, 50), percentile(times, 99), within(times, 100*time.Millisecond),
			fmt.Sprintf("%d of %d", dropped, shuffles),
			fmt.Sprintf("%d/%d/%d", percentile(pars, 33), percentile(pars, 50), percentile(pars, 67)),
			share(grades[engine.EasyDeal], deals), share(grades[engine.MediumDeal], deals), share(grades[engine.HardDeal], deals),
			percentile(gradedTimes, 50), within(gradedTimes, 100*time.Millisecond))
	}
}

func (b *bench) par() {
	b.row("game", "deals", "mean par", "mean of Shortest", "proven shortest", "median", "worst")
	for _, o := range optionsOf(zen.Variants()[1:]...) {
		r, deals := engine.NewRand(b.seed), b.size(8)
		var times []time.Duration
		pars, moves, proven := 0, 0, 0
		for range deals {
			deal, _ := b.timeDeal(o, engine.AnyDeal, r)
			s, took := b.solve(deal.Position, engine.Query{Shortest: true}, patience)
			pars, moves, times = pars+deal.Par, moves+len(s.Line), append(times, took)
			if s.Optimal {
				proven++
			}
		}
		mean := func(sum int) string { return fmt.Sprintf("%.1f", float64(sum)/float64(deals)) }
		b.row(o, deals, mean(pars), mean(moves), proven, percentile(times, 50), percentile(times, 100))
	}
}

// play follows hints to the goal, from empty tables each time. Beside each hint it tries a random move.
func (b *bench) play() {
	b.row("game", "deals", "pars", "hints", "hint: median", "worst", "checks", "lost", "undecided", "check: median", "p99")
	for _, o := range optionsOf(zen.Variants()...) {
		r, deals := engine.NewRand(b.seed), b.size(5)
		var hints, checks []time.Duration
		verdicts, pars := map[engine.Verdict]int{}, 0
		for range deals {
			deal, _ := b.timeDeal(o, engine.AnyDeal, r)
			pars += deal.Par
			for p := deal.Position; !solved(p); {
				moves := p.Moves()
				s, took := b.solve(games.MustPlay(p, moves[r.IntN(len(moves))]), engine.Query{}, engine.Thought)
				checks = append(checks, took)
				verdicts[s.Verdict]++

				b.engine.Forget()
				start := time.Now()
				hint := b.engine.Choose(context.Background(), p, engine.Turn{Level: engine.Master, Budget: engine.Thought})
				hints = append(hints, time.Since(start))
				if hint == nil || len(p.History()) > 4*deal.Par {
					log.Fatalf("the hints have lost their way: %s", p.Record())
				}
				p = games.MustPlay(p, hint)
			}
		}
		b.row(o, deals, pars, len(hints), percentile(hints, 50), percentile(hints, 100),
			len(checks), verdicts[engine.Loss], verdicts[engine.Unknown], percentile(checks, 50), percentile(checks, 99))
	}
}
