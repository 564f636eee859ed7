package krot

import "slices"

// result is what a search has shown for the player to move.
type result int8

const (
	open result = iota
	won
	lost
)

// maxPlies bounds the length of a round: two sets of tiles, and the turn at which a player is stuck.
const maxPlies = 2*28 + 1

// frame is the working memory of one ply.
type frame struct {
	placements []placement
	doomed     []move
	options    []option
	killers    killers
}

// prover searches depth first, on one goroutine.
type prover struct {
	*board
	meter
	table  table
	judge  judge
	frames [maxPlies + 2]frame // the first holds only the killers of the position above
	// proof is what the latest search found. After a loss only its zone has a meaning.
	proof proof
	limit uint64
}

// prove settles p, or gives up after about budget nodes.
func (s *prover) prove(p *position, budget uint64) result {
	s.limit = s.nodes + budget
	return s.search(p, 1, true)
}

// likely is the odds under which a move is expected to win. The table holds only wins, so it is not worth asking
// about the position after such a move.
const likely = 1.2

// search settles p, or returns open if it runs out of nodes. It leaves the proof in s.proof.
func (s *prover) search(p *position, ply int, askTable bool) result {
	s.nodes++
	f := &s.frames[ply]
	wins := s.glance(p, f, askTable)
	if wins {
		return won
	}
	stop := s.nodes >= s.limit || s.halted()
	if stop {
		return open
	}
	var z zone
	for options := s.options(p, f, &s.frames[ply-1].killers); len(options) > 0; {
		var o option
		o, options = takeBest(options)
		next := p.play(o.move)
		after := s.search(&next, ply+1, o.odds >= likely)
		switch after {
		case open:
			return open
		case lost:
			s.record(p, o.move)
			return won
		case won:
			z.answer(o.move, &s.proof.zone)
			f.killers.add(s.proof.move)
			options = s.dropRefuted(p, options, &z)
		}
	}
	s.completeLoss(p, f, &z)
	s.proof.zone = z
	return lost
}

// glance lists the placements of p, and reports whether one of them wins with no search.
func (s *prover) glance(p *position, f *frame, askTable bool) bool {
	f.placements = s.placements(p, f.placements[:0])
	return s.winsAtOnce(p, f.placements) || askTable && s.winsByTable(p, f.placements)
}

// options rates the moves that need a search, after glance.
func (s *prover) options(p *position, f *frame, above *killers) []option {
	f.killers = killers{}
	f.doomed = s.removeDoomed(p, f.placements, f.doomed[:0])
	f.options = s.judge.rate(s.board, p, f.placements, f.options[:0])
	above.favour(f.options)
	return f.options
}

// completeLoss adds to z what the proof of a loss needs besides the answers to the options:
// that the loser has no further moves, and the answers to his doomed ones.
func (s *prover) completeLoss(p *position, f *frame, z *zone) {
	s.confine(p, z)
	for _, m := range f.doomed {
		s.refuteDoomed(p, m, z)
	}
}

// record turns the proof of the loss after m into that of the win by m, and stores it.
func (s *prover) record(p *position, m move) {
	s.proof.zone.beforeWinning(m)
	s.proof.move, s.proof.left = m, p.left
	s.table.store(p, &s.proof)
}

// dropRefuted removes the options that lose to the latest proof, and adds their answers to z.
func (s *prover) dropRefuted(p *position, options []option, z *zone) []option {
	for i, o := range slices.Backward(options) {
		if s.refutes(p, o.move) {
			z.answer(o.move, &s.proof.zone)
			options[i] = options[len(options)-1]
			options = options[:len(options)-1]
		}
	}
	return options
}
