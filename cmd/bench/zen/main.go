// Command zen measures the Zen engine: its verdicts on the vectors, a census of the ten-group set, the themed
// variants, dealing, shortest lines, play by hints, and how soon it stops. It fails if a verdict or a line is wrong.
//
//	go run ./cmd/bench/zen [-scale 0.1] [-seed 1] [-peer PATH] [part ...]
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"text/tabwriter"

	"boneyard/engine"
)

// memory is what a server gives the engine of one game.
const memory = 80 << 20

// bench is what every part needs.
type bench struct {
	engine *engine.Engine
	out    io.Writer
	seed   uint64
	scale  float64
	// peer is another build of boneyard, if there is one to compare with.
	peer string
}

type part struct {
	name, title string
	run         func(*bench)
}

var parts = []part{
	{"vectors", "The rows of zen-deals.tsv", (*bench).vectors},
	{"census", "Raw ten-group deals, solved with Shortest", (*bench).census},
	{"themes", "Raw themed deals, given 2 s each", (*bench).themes},
	{"deal", "Dealing", (*bench).deal},
	{"shortest", "Solvable themed shuffles, solved with Shortest and no limit but memory", (*bench).shortest},
	{"play", "Hints, and the check for a lost layout after a random move", (*bench).play},
	{"cancel", "From the end of the context to the return of a search", (*bench).cancel},
}

func main() {
	log.SetFlags(0)
	b := bench{engine: engine.New(memory)}
	flag.Uint64Var(&b.seed, "seed", 1, "seed of the shuffles")
	flag.Float64Var(&b.scale, "scale", 1, "factor on the size of each sample")
	flag.StringVar(&b.peer, "peer", "", "another build of boneyard, to which the part shortest gives the same deals")
	flag.Parse()
	for _, name := range flag.Args() {
		if !slices.ContainsFunc(parts, func(p part) bool { return p.name == name }) {
			log.Fatalf("no part %q; the parts are vectors, census, themes, deal, shortest, play and cancel", name)
		}
	}
	for _, p := range parts {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), p.name) {
			continue
		}
		fmt.Printf("%s\n\n", p.title)
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		b.out = table
		p.run(&b)
		if err := table.Flush(); err != nil {
			log.Fatal(err)
		}
		fmt.Println()
	}
}
