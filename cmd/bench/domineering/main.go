//go:build linux

// Command domineering measures the Domineering engine, and fails if a verdict is wrong.
//
//	go run ./cmd/bench/domineering [flags] [part ...]
//
// The parts are race, boards, proofs, long, master and stop. With none named it runs race, which needs -peer.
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
	out              *tabwriter.Writer
	peer             string
	runs             int
	threads          int
	limit            time.Duration
	mebibytes, games int
	chosen           string
}

func main() {
	log.SetFlags(0)
	b := bench{out: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)}
	flag.StringVar(&b.peer, "peer", "", "race: path of Obsequi's binary")
	flag.IntVar(&b.runs, "runs", 3, "race: runs of each program on each row, of which the fastest counts")
	flag.DurationVar(&b.limit, "time", time.Second, "boards, proofs and long: time limit for each search")
	flag.IntVar(&b.mebibytes, "memory", 1024, "boards, proofs and long: MiB for the tables")
	flag.IntVar(&b.games, "games", 6, "proofs and long: games in which each proof is played out")
	flag.StringVar(&b.chosen, "boards", "9x9 V,10x10 V", "proofs: the boards or records, parted by commas")
	flag.IntVar(&b.threads, "threads", 1, "all but race and master: goroutines that search")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"race"}
	}
	parts := map[string]func() error{"race": b.race, "boards": b.boards, "proofs": b.proofs, "long": b.long, "master": b.master, "stop": b.stop}
	for _, name := range names {
		if parts[name] == nil {
			log.Fatalf("there is no part %q: the parts are race, boards, proofs, long, master and stop", name)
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
	p, err := parse(record)
	if err != nil {
		panic(err)
	}
	return p
}

func parse(record string) (*domineering.Position, error) {
	p, err := all.Parse(record)
	if err != nil {
		return nil, err
	}
	return p.(*domineering.Position), nil
}

func millis(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
