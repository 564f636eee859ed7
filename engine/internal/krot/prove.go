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
	judge judge // first, so that its sums start on cache lines
	*board
	meter
	table  table
	frames [maxPlies + 2]frame // the first holds only the killers of the position above
	// proof is what the latest search found. After a loss only its zone has a meaning.
	proof proof
	limit uint64
}

// prove settles p, or gives up after about budget nodes. before is the move that led to p.
func (s *prover) prove(p *position, before *option, budget uint64) result {
	s.limit = s.nodes + budget
	return s.search(p, 1, before)
}

// likely is the odds under which a move is expected to win. The table holds only wins, so it is not worth asking
// about the position after such a move. Nor are the replies worth rating, since all must be refuted, in any order.
const likely = 1.2

// search settles p, or returns open if it runs out of nodes. It leaves the proof in s.proof.
func (s *prover) search(p *position, ply int, before *option) result {
	s.nodes++
	f := &s.frames[ply]
	wins := s.glance(p, f, before.odds >= likely)
	if wins {
		return won
	}
	stop := s.nodes >= s.limit || s.halted()
	if stop {
		return open
	}
	var z zone
	var next position
	for options := s.options(p, f, &s.frames[ply-1].killers, before); len(options) > 0; {
		o := takeBest(options)
		m := o.move
		options = options[:len(options)-1]
		next.follow(p, m)
		after := s.search(&next, ply+1, o)
		switch after {
		case open:
			return open
		case lost:
			s.record(p, m)
			return won
		case won:
			z.answer(m, &s.proof.zone)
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
	s.markRoom(f.placements, p.free)
	return s.winsAtOnce(p, f) || askTable && s.winsByTable(p, f.placements)
}

// options lists the moves that need a search, after glance. before is the move that led to p.
func (s *prover) options(p *position, f *frame, above *killers, before *option) []option {
	f.killers = killers{}
	s.removeDoomed(p, f)
	if before.odds < likely && p.left == endless {
		f.options = unrated(f.placements, f.options[:0])
		return f.options
	}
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
