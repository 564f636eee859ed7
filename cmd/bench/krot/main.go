// Command krot measures the Krot solver on the vectors, and fails if it gets one of them wrong.
//
//	go run ./cmd/bench/krot [-threads N] [-time D] [-rows 1,4-6] [outcomes] [points] [openings] [cancel]
//
// With no set named, it takes outcomes and points.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"boneyard/engine"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "krot:", err)
		os.Exit(1)
	}
}

func run() error {
	b := bench{engine: engine.New(1 << 30)}
	flag.IntVar(&b.threads, "threads", 1, "goroutines that search")
	flag.DurationVar(&b.limit, "time", 2*time.Minute, "time limit for each row")
	flag.IntVar(&b.playouts, "playouts", 3, "rounds to play out for each proven result")
	flag.Var(&b.rows, "rows", "rows to take, counted from 1, such as 1,4-6 (default all)")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"outcomes", "points"}
	}
	sets := map[string]func() error{"outcomes": b.outcomes, "points": b.points, "openings": b.openings, "cancel": b.cancel}
	for _, name := range names {
		if sets[name] == nil {
			return fmt.Errorf("no set %q: the sets are outcomes, points, openings and cancel", name)
		}
	}
	for _, name := range names {
		if err := sets[name](); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// spans is a choice of rows. The empty one has them all.
type spans [][2]int

func (s *spans) String() string { return "" }

func (s *spans) Set(text string) error {
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.Atoi(from)
		last, errLast := strconv.Atoi(to)
		if errFirst != nil || errLast != nil || first < 1 || last < first {
			return errors.New("give rows from 1 up, such as 1,4-6")
		}
		*s = append(*s, [2]int{first, last})
	}
	return nil
}

func (s *spans) has(row int) bool {
	for _, span := range *s {
		if span[0] <= row && row <= span[1] {
			return true
		}
	}
	return len(*s) == 0
}
