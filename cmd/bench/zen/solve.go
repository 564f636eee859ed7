package main

import (
	"fmt"
	"log"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/zen"
	"boneyard/internal/vectors"
)

// patience is longer than any search takes to fill its memory.
const patience = time.Minute

func (b *bench) vectors() {
	var times []time.Duration
	for _, row := range vectors.Rows("zen-deals") {
		p, err := all.Parse(row[0])
		if err != nil {
			log.Fatal(err)
		}
		exact := row[2] != "-"
		s, took := b.solve(p, engine.Query{Shortest: exact}, patience)
		if string(s.Verdict) != row[1] || exact && (!s.Optimal || strconv.Itoa(len(s.Line)) != row[2]) {
			log.Fatalf("%s: got %s in %d moves, want %s", row[0], s.Verdict, len(s.Line), row[1:])
		}
		times = append(times, took)
	}
	b.row("rows that hold", "median", "worst")
	b.row(len(times), percentile(times, 50), percentile(times, 100))
}

// census counts a deal as decided only if it is proven lost, or its line is proven shortest.
func (b *bench) census() {
	b.row("game", "deals", "solvable", "lost", "with no move", "undecided", "decided", "median", "p99", "within 200 ms")
	var notes []string
	for _, o := range optionsOf(zen.Ten) {
		r, deals := engine.NewRand(b.seed), b.size(5000)
		var times []time.Duration
		var stuck []games.Position
		pars, solvable, lost := map[int]int{}, 0, 0
		for range deals {
			p := zen.Game{}.Deal(o, 0, r)
			s, took := b.solve(p, engine.Query{Shortest: true}, patience)
			switch {
			case s.Optimal:
				solvable++
				pars[len(s.Line)]++
			case s.Verdict == engine.Loss:
				lost++
				if len(p.Moves()) == 0 {
					stuck = append(stuck, p)
				}
			default:
				took = patience
			}
			times = append(times, took)
		}
		b.row(o, deals, solvable, lost, len(stuck), deals-solvable-lost, share(solvable+lost, deals),
			percentile(times, 50), percentile(times, 99), within(times, 200*time.Millisecond))

		var counts []string
		for _, par := range slices.Sorted(maps.Keys(pars)) {
			counts = append(counts, fmt.Sprintf("%d:%d", par, pars[par]))
		}
		notes = append(notes, "", fmt.Sprintf("%s, deals by par: %s", o, strings.Join(counts, " ")))
		if len(stuck) > 0 {
			notes = append(notes, "no legal move: "+stuck[0].Record())
		}
	}
	for _, note := range notes {
		b.row(note)
	}
}

func (b *bench) themes() {
	b.row("game", "deals", "solvable", "lost", "undecided", "decided", "median", "p95", "median nodes")
	for _, o := range optionsOf(zen.Variants()[1:]...) {
		r, deals := engine.NewRand(b.seed), b.size(500)
		verdicts := map[engine.Verdict]int{}
		var times []time.Duration
		var nodes []uint64
		for range deals {
			s, took := b.solve(zen.Game{}.Deal(o, 0, r), engine.Query{}, 2*time.Second)
			verdicts[s.Verdict]++
			times, nodes = append(times, took), append(nodes, s.Nodes)
		}
		b.row(o, deals, verdicts[engine.Win], verdicts[engine.Loss], verdicts[engine.Unknown],
			share(deals-verdicts[engine.Unknown], deals), percentile(times, 50), percentile(times, 95), percentile(nodes, 50))
	}
}

// cancel stops searches for the shortest line at moments spread over their first half second.
func (b *bench) cancel() {
	o, r := games.Options{Variant: string(zen.Generals), Rules: string(zen.Mixed)}, engine.NewRand(b.seed)
	var delays []time.Duration
	for len(delays) < b.size(50) {
		limit := time.Duration(r.Int64N(int64(500 * time.Millisecond)))
		_, took := b.solve(zen.Game{}.Deal(o, 0, r), engine.Query{Shortest: true}, limit)
		if took >= limit {
			delays = append(delays, took-limit)
		}
	}
	b.row("searches", "median", "worst")
	b.row(len(delays), percentile(delays, 50), percentile(delays, 100))
}
