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
	if !deal.Shortest {
		log.Fatalf("the par of %s is not proven", deal.Position.Record())
	}
	return deal, time.Since(start)
}

// deal also replays the shuffles that the dealer passed over, and counts as dropped those not proven lost in 2 s.
func (b *bench) deal() {
	b.row("game", "deals", "median", "p99", "within 100 ms", "dropped", "par p33/p50/p67", "easy", "medium", "hard",
		"median: easy", "medium", "hard")
	for _, o := range optionsOf(zen.Variants()...) {
		r, replay, deals := engine.NewRand(b.seed), engine.NewRand(b.seed), b.size(300)
		var times []time.Duration
		var pars []int
		grades, dropped := map[engine.Difficulty]int{}, 0
		for range deals {
			deal, took := b.timeDeal(o, engine.AnyDeal, r)
			times, pars = append(times, took), append(pars, deal.Par)
			grades[deal.Difficulty]++
			dropped += b.droppedBefore(deal.Position, o, replay)
		}
		b.row(o, deals, percentile(times, 50), percentile(times, 99), within(times, 100*time.Millisecond), dropped,
			fmt.Sprintf("%d/%d/%d", percentile(pars, 33), percentile(pars, 50), percentile(pars, 67)),
			share(grades[engine.EasyDeal], deals), share(grades[engine.MediumDeal], deals), share(grades[engine.HardDeal], deals),
			b.medianDeal(o, engine.EasyDeal, r), b.medianDeal(o, engine.MediumDeal, r), b.medianDeal(o, engine.HardDeal, r))
	}
}

// droppedBefore shuffles until it comes to a deal, and counts the shuffles on the way that are not proven lost.
func (b *bench) droppedBefore(deal games.Position, o games.Options, r *rand.Rand) (dropped int) {
	for {
		p := zen.Game{}.Deal(o, 0, r)
		if p.Record() == deal.Record() {
			return dropped
		}
		s, _ := b.solve(p, engine.Query{}, 2*time.Second)
		if s.Verdict != engine.Loss {
			dropped++
		}
	}
}

func (b *bench) medianDeal(o games.Options, d engine.Difficulty, r *rand.Rand) time.Duration {
	times := make([]time.Duration, b.size(30))
	for i := range times {
		_, times[i] = b.timeDeal(o, d, r)
	}
	return percentile(times, 50)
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
