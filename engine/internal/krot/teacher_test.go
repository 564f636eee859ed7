package krot

import (
	"math/rand/v2"
	"slices"

	"boneyard/engine/internal/krot/nnet"
	"boneyard/games"
	rules "boneyard/games/krot"
)

// lesson is the features of a half, and what the network should say of the replies to it.
type lesson struct {
	features [40]feature
	count    int
	target   nnet.Target
}

// teacher plays lines like those of a proof, where the side that is winning mostly takes its best move and the other
// tries anything. The target for each half along a line is the tally of the replies to it. So what is certain at the
// end of a round works its way back to the start, where nothing is quick to solve.
type teacher struct {
	prover
	boards  []*board
	rand    *rand.Rand
	lessons []lesson
}

func newTeacher(r *rand.Rand) *teacher {
	t := &teacher{rand: r}
	for _, size := range rules.Boards() {
		t.boards = append(t.boards, newBoard(size))
	}
	return t
}

// teach returns at least count lessons, in random order. Nearly all come from the standard board.
func (t *teacher) teach(network *nnet.Network, count int) []lesson {
	const linesPerDeal = 6
	t.judge, t.lessons = judge{network: network}, t.lessons[:0]
	for len(t.lessons) < count {
		t.board = t.boards[0]
		if t.rand.IntN(16) == 0 {
			t.board = t.boards[t.rand.IntN(len(t.boards))]
		}
		p := t.position(rules.Game{}.Deal(games.Options{Size: t.size}, 0, t.rand))
		openings := t.someOpenings(&p)
		for range linesPerDeal {
			t.follow(p.play(t.bestOf(1<<t.rand.IntN(7), openings).move), 1)
		}
	}
	t.rand.Shuffle(len(t.lessons), func(a, b int) { t.lessons[a], t.lessons[b] = t.lessons[b], t.lessons[a] })
	return t.lessons
}

// someOpenings rates only a few of the first moves, since all of them would take as long as the lines.
func (t *teacher) someOpenings(p *position) []option {
	const most = 24
	f := &t.frames[0]
	list := slices.DeleteFunc(t.placements(p, f.placements[:0]), func(pl placement) bool { return pl.partners == 0 })
	t.rand.Shuffle(len(list), func(a, b int) { list[a], list[b] = list[b], list[a] })
	f.placements = list[:min(len(list), most)]
	return t.rate(p, f)
}

func (t *teacher) rate(p *position, f *frame) []option {
	t.markRoom(f.placements, p.free)
	return t.options(p, f, &killers{}, &unknown)
}

// follow plays a line from p to its end, and returns the estimate of the move that led to p.
func (t *teacher) follow(p position, ply int) option {
	f := &t.frames[ply]
	f.placements = t.placements(&p, f.placements[:0])
	options := t.rate(&p, f)
	if next := t.choose(options); next != nil {
		m := next.move
		*next = t.follow(p.play(m), ply+1)
		next.move = m
	}
	for _, h := range p.last.halves() {
		if p.mine.partners(h.pips) != 0 && t.hasRoom(h.cell, p.free) {
			t.addLesson(&p, h, options)
		}
	}
	return total(options).estimate()
}

// choose returns the next move of a line, or nil if the round is decided.
func (t *teacher) choose(options []option) *option {
	best := total(options).best
	switch {
	case best == nil || best.refute == hopeless:
		return nil
	case best.odds < 2 && t.rand.IntN(10) < 4:
		return t.bestOf(1+t.rand.IntN(4), options)
	case best.odds >= 2 && t.rand.IntN(10) < 8:
		return t.bestOf(1, options)
	}
	return best
}

// bestOf draws options at random, and returns the one with the lowest price.
func (t *teacher) bestOf(draws int, options []option) *option {
	var drawn tally
	for range draws {
		drawn.add(&options[t.rand.IntN(len(options))])
	}
	return drawn.best
}

func (t *teacher) addLesson(p *position, h half, options []option) {
	var replies tally
	for i := range options {
		if t.attaches(options[i].move.near, h) || t.attaches(options[i].move.far, h) {
			replies.add(&options[i])
		}
	}
	e := replies.estimate()
	t.lessons = append(t.lessons, lesson{target: nnet.Target{Chance: 1 - 1/e.odds, Loss: e.prove, Win: e.refute}})
	l := &t.lessons[len(t.lessons)-1]
	at, seen := t.look(h.cell, p.free)
	l.count = len(numberFeatures(p.theirs, p.mine, h.pips, t.window.cellFeatures(at, seen, l.features[:0])))
}

func total(options []option) *tally {
	t := new(tally)
	for i := range options {
		t.add(&options[i])
	}
	return t
}
