package main

import (
	"context"
	"encoding/json"
	"log"
	"os/exec"
	"strconv"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/zen"
)

// answer is what one build makes of one deal.
type answer struct {
	moves  int
	proven bool
	nodes  uint64
	took   time.Duration
}

// shortest takes raw shuffles, so that it also meets those that the dealer would drop.
// It fails if one build has a line that is shorter than what the other calls the shortest.
func (b *bench) shortest() {
	b.row("game", "build", "deals", "proven", "median", "mean", "worst", "median nodes")
	for _, o := range optionsOf(zen.Variants()[1:]...) {
		var ours, theirs []answer
		for r := engine.NewRand(b.seed); len(ours) < b.size(25); {
			p := zen.Game{}.Deal(o, 0, r)
			s, took := b.solve(p, engine.Query{Shortest: true}, patience)
			if s.Verdict != engine.Win {
				continue
			}
			our := answer{len(s.Line), s.Optimal, s.Nodes, took}
			ours = append(ours, our)
			if b.peer == "" {
				continue
			}
			their := b.askPeer(p)
			if our.proven && their.moves < our.moves || their.proven && our.moves < their.moves {
				log.Fatalf("%s: we have %+v, and the peer %+v", p.Record(), our, their)
			}
			theirs = append(theirs, their)
		}
		b.summarise(o, "this", ours)
		if b.peer != "" {
			b.summarise(o, "peer", theirs)
		}
	}
}

// askPeer gives the peer the same memory, and takes its own word for the time, which leaves out its start.
func (b *bench) askPeer(p games.Position) answer {
	out, err := exec.CommandContext(context.Background(), b.peer, "solve", "--shortest", "--json", "--quiet",
		"--threads", "1", "--memory", strconv.Itoa(memory>>20), p.Record()).Output()
	if err != nil {
		log.Fatalf("%s: %v", b.peer, err)
	}
	var s struct {
		Line    []string
		Optimal bool
		Nodes   uint64
		Seconds float64
	}
	if err := json.Unmarshal(out, &s); err != nil || len(s.Line) == 0 {
		log.Fatalf("%s: the peer has no line: %s", p.Record(), out)
	}
	return answer{len(s.Line), s.Optimal, s.Nodes, time.Duration(s.Seconds * float64(time.Second))}
}

func (b *bench) summarise(o games.Options, build string, answers []answer) {
	var times []time.Duration
	var nodes []uint64
	var total time.Duration
	proven := 0
	for _, a := range answers {
		times, nodes, total = append(times, a.took), append(nodes, a.nodes), total+a.took
		if a.proven {
			proven++
		}
	}
	b.row(o, build, len(answers), proven, percentile(times, 50), total/time.Duration(len(answers)), percentile(times, 100),
		percentile(nodes, 50))
}
