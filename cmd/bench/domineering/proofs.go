//go:build linux

package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/vectors"
)

// longBoards are those with a side over 11 in the table of Uiterwijk (2016), and their results for the starter.
// Then come those that the table seems to leave open.
var longBoards = []struct {
	name      string
	published engine.Verdict
}{
	{"8x15 V", engine.Win}, {"12x8 V", engine.Win}, {"14x8 V", engine.Win}, {"17x6 V", engine.Win},
	{"6x17 V", engine.Loss}, {"8x12 V", engine.Loss},
	{name: "6x18 V"}, {name: "6x18 H"}, {name: "6x19 V"}, {name: "6x19 H"}, {name: "6x21 V"}, {name: "6x21 H"},
	{name: "8x14 V"}, {name: "8x15 H"}, {name: "10x12 V"}, {name: "10x12 H"},
}

const proofHeader = "board\tresult\tpublished\tmove\ttime\tnodes\tplayed out\t"

// long checks the published long boards, and tries the open ones.
func (b *bench) long() error {
	fmt.Fprintln(b.out, proofHeader)
	for _, board := range longBoards {
		if err := b.prove(board.name, board.published); err != nil {
			return err
		}
	}
	return nil
}

// proofs proves the boards that -boards names.
func (b *bench) proofs() error {
	published := map[string]engine.Verdict{}
	for _, row := range vectors.Rows("domineering-boards") {
		published[strings.TrimPrefix(row[0], "domineering ")] = engine.Verdict(row[1])
	}
	for _, board := range longBoards {
		published[board.name] = board.published
	}
	fmt.Fprintln(b.out, proofHeader)
	for name := range strings.SplitSeq(b.chosen, ",") {
		if err := b.prove(name, published[name]); err != nil {
			return err
		}
	}
	return nil
}

// solve searches with no book, for no longer than the time limit.
func (b *bench) solve(e *engine.Engine, p games.Position) (engine.Solution, time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), b.limit)
	defer cancel()
	start := time.Now()
	s := e.Solve(ctx, p, engine.Query{Threads: b.threads, NoBook: true})
	return s, time.Since(start)
}

// prove solves a board with empty tables, compares the result with the published one if there is one, and plays it out.
func (b *bench) prove(name string, published engine.Verdict) error {
	p, err := parse("domineering " + name)
	if err != nil {
		return err
	}
	e := engine.New(b.mebibytes << 20)
	s, took := b.solve(e, p)
	move, played := "", 0
	if s.Move != nil {
		move = s.Move.String()
	}
	if s.Verdict != engine.Unknown {
		if published != "" && s.Verdict != published {
			return fmt.Errorf("%s: got %s, want %s", name, s.Verdict, published)
		}
		played, err = b.playOut(e, p, s.Verdict)
		if err != nil {
			return err
		}
	}
	fmt.Fprintf(b.out, "%s\t%s\t%s\t%s\t%.2f s\t%d\t%d of %d\t\n", name, s.Verdict, published, move, took.Seconds(), s.Nodes, played, b.games)
	return nil
}

// playOut plays the solver's moves for the proven winner, against Expert, Hard and Normal by turns, to the end by the
// rules. It counts the games that were finished: one is given up if a search in it runs out of time.
func (b *bench) playOut(e *engine.Engine, start games.Position, v engine.Verdict) (finished int, err error) {
	winner, r := start.Turn(), engine.NewRand(1)
	if v == engine.Loss {
		winner = winner.Other()
	}
	for game := range b.games {
		level := []engine.Level{engine.Expert, engine.Hard, engine.Normal}[game%3]
		p := start
		for !p.Outcome().Over {
			if p.Turn() != winner {
				p = games.MustPlay(p, e.Choose(context.Background(), p, engine.Turn{Level: level, Budget: 10 * time.Millisecond, Rand: r}))
				continue
			}
			s, _ := b.solve(e, p)
			if s.Verdict == engine.Loss {
				return finished, fmt.Errorf("the proven winner is lost in %s", p.Record())
			}
			if s.Verdict == engine.Unknown {
				break
			}
			p = games.MustPlay(p, s.Move)
		}
		if end := p.Outcome(); end.Over && end.Winner != winner {
			return finished, fmt.Errorf("the proven winner has lost %s", p.Record())
		} else if end.Over {
			finished++
		}
	}
	return finished, nil
}
