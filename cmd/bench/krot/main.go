// Command krot measures the Krot solver, and fails if it gets a result wrong.
//
//	go run ./cmd/bench/krot [-threads N] [-time D] [-rows 1,4-6] [SET...]
//
// With no set named, it takes outcomes and points. The rows of the last three are seeds.
//
//	outcomes, points   the vectors with known results
//	openings           the vectors' 20 full deals
//	cancel             how soon a search stops
//	fresh              seeded full deals
//	review             reviews of Hard's games against itself, with -time for each position
//	census             how often the starter wins, with -nodes for each deal; or a summary of the lines in -from
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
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
	flag.Uint64Var(&b.censusNodes, "nodes", 20_000_000, "node limit for each deal of the census")
	flag.StringVar(&b.from, "from", "", "a `file` of the census's lines, to sum up with no search")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"outcomes", "points"}
	}
	sets := map[string]func() error{
		"outcomes": b.outcomes, "points": b.points, "openings": b.openings, "cancel": b.cancel,
		"fresh": b.fresh, "review": b.review, "census": b.census,
	}
	for _, name := range names {
		if sets[name] == nil {
			return fmt.Errorf("no set %q: the sets are %s", name, strings.Join(slices.Sorted(maps.Keys(sets)), ", "))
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

// list is the chosen rows, or else those from 1 to count.
func (s *spans) list(count int) (rows []int) {
	chosen := *s
	if len(chosen) == 0 {
		chosen = spans{{1, count}}
	}
	for _, span := range chosen {
		for row := span[0]; row <= span[1]; row++ {
			rows = append(rows, row)
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
