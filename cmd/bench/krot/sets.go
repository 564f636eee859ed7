package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/vectors"
)

type bench struct {
	engine   *engine.Engine
	threads  int
	limit    time.Duration
	nodes    uint64 // if set, this limits a search instead
	playouts int
	rows     spans

	censusNodes uint64
	from        string
}

// trial is one row, solved from empty tables.
type trial struct {
	engine.Solution
	row      int
	fields   []string
	position games.Position
	seconds  float64
}

func (t trial) moveText() string {
	if t.Move == nil {
		return "-"
	}
	return t.Move.String()
}

// each solves the chosen rows of a file, and hands them to report.
func (b *bench) each(file string, points bool, report func(trial) error) error {
	chosen := false
	for i, fields := range vectors.Rows(file) {
		if !b.rows.has(i + 1) {
			continue
		}
		chosen = true
		p, err := all.Parse(fields[0])
		if err == nil {
			t := b.try(i+1, p, points)
			t.fields = fields
			err = report(t)
		}
		if err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	if !chosen {
		return errors.New("it has none of those rows")
	}
	return nil
}

func (b *bench) try(row int, p games.Position, points bool) trial {
	b.engine.Forget()
	start := time.Now()
	s := b.solve(p, points)
	return trial{Solution: s, row: row, position: p, seconds: time.Since(start).Seconds()}
}

func (b *bench) solve(p games.Position, points bool) engine.Solution {
	q := engine.Query{Threads: b.threads, Points: points, MaxNodes: b.nodes}
	if b.nodes > 0 {
		return b.engine.Solve(context.Background(), p, q)
	}
	ctx, cancel := context.WithTimeout(context.Background(), b.limit)
	defer cancel()
	return b.engine.Solve(ctx, p, q)
}

func (b *bench) outcomes() error {
	const format = "%5v %7v %12v %12v %8.1f %8.3f\n"
	fmt.Printf("krot-outcomes, %d thread(s)\n%5s %7s %12s %12s %8s %8s\n", b.threads, "row", "result", "baseline", "nodes", "ratio", "seconds")
	var baselines, nodes uint64
	var seconds float64
	err := b.each("krot-outcomes", false, func(t trial) error {
		baseline, err := strconv.ParseUint(t.fields[2], 10, 64)
		if err != nil {
			return err
		}
		if string(t.Verdict) != t.fields[1] {
			return fmt.Errorf("got %s, want %s", t.Verdict, t.fields[1])
		}
		baselines, nodes, seconds = baselines+baseline, nodes+t.Nodes, seconds+t.seconds
		fmt.Printf(format, t.row, t.Verdict, baseline, t.Nodes, float64(baseline)/float64(t.Nodes), t.seconds)
		return nil
	})
	if err == nil {
		fmt.Printf(format+"\n", "all", "", baselines, nodes, float64(baselines)/float64(nodes), seconds)
	}
	return err
}

func (b *bench) points() error {
	var rows int
	var nodes uint64
	var seconds, slowest float64
	err := b.each("krot-points", true, func(t trial) error {
		if string(t.Verdict) != t.fields[1] || !t.Scored || strconv.Itoa(t.Points) != t.fields[2] {
			return fmt.Errorf("got %+v, want a %s for %s", t.Solution, t.fields[1], t.fields[2])
		}
		rows, nodes, seconds, slowest = rows+1, nodes+t.Nodes, seconds+t.seconds, max(slowest, t.seconds)
		return nil
	})
	if err == nil {
		fmt.Printf("krot-points: %d rows right in %d nodes and %.3f s; the slowest took %.3f s\n\n", rows, nodes, seconds, slowest)
	}
	return err
}

func (b *bench) openings() error {
	return b.fullDeals("krot-openings", func(report func(trial) error) error { return b.each("krot-openings", false, report) })
}

// freshDeals is the number of seeds that fresh takes, unless -rows chooses others.
const freshDeals = 20

func (b *bench) fresh() error {
	return b.fullDeals("seeded deals", func(report func(trial) error) error {
		for _, seed := range b.rows.list(freshDeals) {
			if err := report(b.try(seed, deal(seed), false)); err != nil {
				return fmt.Errorf("seed %d: %w", seed, err)
			}
		}
		return nil
	})
}

// fullDeals plays out and prints the trials that each reports.
func (b *bench) fullDeals(title string, each func(report func(trial) error) error) error {
	const format = "%5v %8v %8v %12v %8v %11v\n"
	fmt.Printf("%s, %d thread(s), %s each\n"+format, title, b.threads, b.limit, "row", "result", "move", "nodes", "seconds", "played out")
	var rows, proven int
	err := each(func(t trial) error {
		rows++
		if t.Verdict != engine.Unknown {
			proven++
		}
		rounds, err := b.playOut(t)
		fmt.Printf(format, t.row, t.Verdict, t.moveText(), t.Nodes, fmt.Sprintf("%.1f", t.seconds), rounds)
		return err
	})
	if err == nil {
		fmt.Printf("proven: %d of %d\n\n", proven, rows)
	}
	return err
}
