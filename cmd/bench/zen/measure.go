package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/zen"
)

// optionsOf lists variants under both rule sets.
func optionsOf(variants ...zen.Variant) []games.Options {
	var options []games.Options
	for _, v := range variants {
		for _, r := range zen.RuleSets() {
			options = append(options, games.Options{Variant: string(v), Rules: string(r)})
		}
	}
	return options
}

func (b *bench) size(n int) int { return max(int(float64(n)*b.scale), 1) }

func (b *bench) row(cells ...any) {
	words := make([]string, len(cells))
	for i, c := range cells {
		if d, ok := c.(time.Duration); ok {
			c = fmt.Sprintf("%.2f ms", d.Seconds()*1000)
		}
		words[i] = fmt.Sprint(c)
	}
	fmt.Fprintln(b.out, strings.Join(words, "\t"))
}

// solve times a search from empty tables, and plays out its line.
func (b *bench) solve(p games.Position, q engine.Query, limit time.Duration) (engine.Solution, time.Duration) {
	b.engine.Forget()
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	start := time.Now()
	s := b.engine.Solve(ctx, p, q)
	took := time.Since(start)
	cancel()
	if s.Verdict == engine.Win {
		for _, m := range s.Line {
			p = games.MustPlay(p, m)
		}
		if !solved(p) {
			log.Fatalf("%s is not solved", p.Record())
		}
	}
	return s, took
}

func solved(p games.Position) bool { return p.(*zen.Position).Solved() }

// percentile is the least value that so many in a hundred do not exceed. It is zero where there are no values.
func percentile[T cmp.Ordered](values []T, p int) (value T) {
	if len(values) == 0 {
		return value
	}
	return slices.Sorted(slices.Values(values))[(len(values)*p+99)/100-1]
}

func share(part, whole int) string { return fmt.Sprintf("%.2f%%", 100*float64(part)/float64(whole)) }

func within(times []time.Duration, limit time.Duration) string {
	n := 0
	for _, t := range times {
		if t <= limit {
			n++
		}
	}
	return share(n, len(times))
}
