//go:build fit

package krot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"boneyard/games"
	rules "boneyard/games/krot"
)

// sample is the near half of a move, and how a search of the replies to that half alone ended.
type sample struct {
	board  *board
	before position
	move   move
	result result
	nodes  uint64
}

// target is what the network should say of a sample: the chance that a reply wins, and the cost of either result.
type target struct{ chance, loss, win float64 }

// after is the position in which only the near half can be answered. No tile bears a 7.
func (s *sample) after() position {
	p := s.before.play(s.move)
	p.last.far.pips = numbers
	return p
}

func (s *sample) features() []feature {
	p := s.after()
	at, seen := s.board.look(s.move.near.cell, p.free)
	return numberFeatures(p.theirs, p.mine, s.move.near.pips, s.board.window.cellFeatures(at, seen, make([]feature, 0, 32)))
}

// target is what the search found. With no result, it is backed up from the network's view of the replies,
// which carries what was learned late in the round to the start, where nothing is quick to solve.
func (s *sample) target(j *judge) target {
	switch nodes := float64(s.nodes); s.result {
	case won:
		return target{1, nodes, nodes}
	case lost:
		return target{0, nodes, nodes}
	}
	p := s.after()
	var t tally
	for _, o := range j.rate(s.board, &p, s.board.placements(&p, nil), nil) {
		t.add(&o)
	}
	e := t.estimate()
	least := float64(s.nodes + 1)
	return target{1 - 1/float64(e.odds), max(float64(e.prove), least), max(float64(e.refute), least)}
}

// collect plays rounds like the lines of a proof, where one side picks good moves and the other any,
// and samples the moves along them.
func collect(rounds int, r *rand.Rand) (samples []sample) {
	var provers []*prover
	for _, size := range rules.Boards() {
		provers = append(provers, testProver(size))
	}
	for i := range rounds {
		s := provers[0]
		if i%6 == 0 {
			s = provers[r.IntN(len(provers))]
		}
		p := s.position(rules.Game{}.Deal(games.Options{Size: s.size}, 0, r))
		for ply := r.IntN(2); ; ply++ {
			options := s.judge.rate(s.board, &p, s.placements(&p, nil), nil)
			if len(options) == 0 {
				break
			}
			slices.SortFunc(options, func(a, b option) int { return cmp.Compare(a.price(), b.price()) })
			pick := func(greed float64) option { return options[int(math.Pow(r.Float64(), greed)*float64(len(options)))] }
			for try := range min(4, len(options)) {
				if x, ok := measure(s, p, pick(2.5), r); ok && (try == 0 || x.nodes > 0) {
					samples = append(samples, x)
				}
			}
			if options[0].refute == hopeless {
				break
			}
			p = p.play(pick([]float64{1.5, 8}[ply%2]).move)
		}
	}
	return samples
}

// measure solves a sample with a chance that falls with its expected cost. Choosing by the actual cost would
// favour quick wins.
func measure(s *prover, p position, o option, r *rand.Rand) (sample, bool) {
	const cheap, dear = 80, 5000
	x := sample{board: s.board, before: p, move: o.move}
	if r.IntN(2) == 0 {
		x.move = move{o.move.far, o.move.near}
	}
	after := x.after()
	if len(s.moves(&after, nil)) == 0 {
		return x, false
	}
	if o.prove < dear && r.Float64() < math.Pow(float64(cheap/o.prove), 1.5) {
		s.meter = meter{allowance: s.allowance}
		s.table.clear()
		x.result = s.prove(&after, 15*uint64(o.prove+cheap))
		x.nodes = s.nodes
	}
	return x, true
}
