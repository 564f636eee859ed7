//go:build linux

// Command domineering measures the Domineering engine, and fails if a verdict is wrong.
//
//	go run ./cmd/bench/domineering [-peer OBSEQUI] [-runs N] [-time D] [-threads N] [part ...]
//
// The parts are race, boards, master and stop. With none named it runs race, which needs -peer.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"text/tabwriter"
	"time"

	"boneyard/games/all"
	"boneyard/games/domineering"
)

type bench struct {
	out     *tabwriter.Writer
	peer    string
	runs    int
	threads int
	limit   time.Duration
}

func main() {
	log.SetFlags(0)
	b := bench{out: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)}
	flag.StringVar(&b.peer, "peer", "", "race: path of Obsequi's binary")
	flag.IntVar(&b.runs, "runs", 3, "race: runs of each program on each row, of which the fastest counts")
	flag.DurationVar(&b.limit, "time", time.Second, "boards: time limit for each board")
	flag.IntVar(&b.threads, "threads", 1, "boards and stop: goroutines that search")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"race"}
	}
	parts := map[string]func() error{"race": b.race, "boards": b.boards, "master": b.master, "stop": b.stop}
	for _, name := range names {
		if parts[name] == nil {
			log.Fatalf("there is no part %q: the parts are race, boards, master and stop", name)
		}
	}
	for _, name := range names {
		err := parts[name]()
		b.out.Flush()
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		fmt.Println()
	}
}

// position reads a record that is known to be good.
func position(record string) *domineering.Position {
	p, err := all.Parse(record)
	if err != nil {
		panic(err)
	}
	return p.(*domineering.Position)
}

func millis(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
