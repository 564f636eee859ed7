package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/krot"
)

// censusDeals is the number of seeds that the census takes, unless -rows chooses others.
const censusDeals = 200

var standardBoard = krot.Boards()[0]

// deal is the round that `boneyard deal krot --seed` gives.
func deal(seed int) games.Position {
	return krot.Game{}.Deal(games.Options{Size: standardBoard}, 0, engine.NewRand(uint64(seed)))
}

// entry is one line of the census.
type entry struct {
	seed    int
	verdict engine.Verdict
	opening string // a winning one, or a dash
	nodes   uint64
	played  int // rounds in which the proof was played out
}

const entryFormat = "seed %d %s %s nodes %d played %d"

func (e entry) String() string {
	return fmt.Sprintf(entryFormat, e.seed, e.verdict, e.opening, e.nodes, e.played)
}

// census solves seeded deals, each from empty tables and within a number of nodes, so on one thread it repeats exactly.
// It prints a line for each, and then sums up. With -from, it only sums up the lines of a file.
func (b *bench) census() error {
	if b.from != "" {
		return sumUpFile(b.from)
	}
	if b.censusNodes == 0 {
		return errors.New("give -nodes from 1 up")
	}
	b.nodes = b.censusNodes
	defer func() { b.nodes = 0 }()
	fmt.Printf("census of %s deals, %d thread(s), %d nodes each\n", standardBoard, b.threads, b.nodes)
	var entries []entry
	for _, seed := range b.rows.list(censusDeals) {
		t := b.try(seed, deal(seed), false)
		played, err := b.playOut(t)
		if err != nil {
			return fmt.Errorf("seed %d: %w", seed, err)
		}
		e := entry{seed, t.Verdict, t.moveText(), t.Nodes, played}
		fmt.Println(e)
		entries = append(entries, e)
	}
	return sumUp(os.Stdout, entries)
}

func sumUpFile(name string) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	entries, err := readEntries(f)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return sumUp(os.Stdout, entries)
}

// readEntries reads the lines that start with "seed". A seed may come again, from a run with more nodes:
// its first proof counts, and a second must agree.
func readEntries(r io.Reader) ([]entry, error) {
	var entries []entry
	places := map[int]int{}
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		if !strings.HasPrefix(lines.Text(), "seed ") {
			continue
		}
		var e entry
		if _, err := fmt.Sscanf(lines.Text(), entryFormat, &e.seed, &e.verdict, &e.opening, &e.nodes, &e.played); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		i, seen := places[e.seed]
		switch {
		case e.verdict != engine.Unknown && e.verdict.Reversed() == engine.Unknown:
			return nil, fmt.Errorf("line %d: %q is no verdict", number, e.verdict)
		case !seen:
			places[e.seed], entries = len(entries), append(entries, e)
		case entries[i].verdict == engine.Unknown:
			entries[i] = e
		case entries[i].verdict == e.verdict.Reversed():
			return nil, fmt.Errorf("line %d: seed %d is both won and lost", number, e.seed)
		}
	}
	return entries, lines.Err()
}
