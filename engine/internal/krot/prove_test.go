package krot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/games"
)

func TestMovesAreThoseOfTheRules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, size := range testSizes {
		b := newBoard(size)
		for range cases(60) {
			round := randomRound(t, r, size, r.IntN(28))
			p := b.position(round)
			images := b.symmetries()
			if p.last != noMove {
				images = images[:1]
			}
			got := map[games.Move]bool{}
			for _, m := range b.moves(&p, nil) {
				if got[b.export(m)] {
					t.Fatalf("%s: %s is listed twice", round.Record(), b.export(m))
				}
				for _, image := range images {
					got[b.export(move{half{image[m.near.cell], m.near.pips}, half{image[m.far.cell], m.far.pips}})] = true
				}
			}
			want := round.Moves()
			if len(got) != len(want) || slices.ContainsFunc(want, func(m games.Move) bool { return !got[m] }) {
				t.Fatalf("%s: got %v, want %v", round.Record(), got, want)
			}
		}
	}
}

func TestMarkedRoomIsRoomForATile(t *testing.T) {
	eachLayout(func(b *board, c cell, free cells) {
		p := position{free: free, mine: tile(0, 1), last: move{half{c, 0}, half{offBoard, numbers}}, left: endless}
		list := b.placements(&p, nil)
		b.markRoom(list, free)
		for _, pl := range list {
			after := free.without(pl.move(1).cells())
			if pl.nearRoom != b.hasRoom(pl.near.cell, after) || pl.farRoom != b.hasRoom(pl.far, after) {
				t.Fatalf("%s, free cells %x: got %+v", b.size, free, pl)
			}
		}
	})
}

// eachEnding calls f with cramped endings, some with a horizon. They lie on both sides of the boundary between
// words. The prover keeps its table, and the few numbers make its entries meet other deals.
func eachEnding(n int, f func(s *prover, p position, r *rand.Rand)) {
	r := rand.New(rand.NewPCG(2, 0))
	for _, size := range []games.Size{{Rows: 4, Cols: 5}, {Rows: 9, Cols: 2}, {Rows: 18, Cols: 6}} {
		s := testProver(size)
		for range cases(n) {
			top := 3 + r.IntN(3)
			pips := func() games.Pips { return games.Pips(r.IntN(top)) }
			at := cell(max(size.Area()*3/5-8, 0) + r.IntN(12))
			p := position{free: s.all, left: endless, last: move{half{at, pips()}, half{s.around[at].first(), pips()}}}
			for range size.Area() / 4 {
				p.free = p.free.without(only(cell(r.IntN(size.Area()))))
			}
			p.free = p.free.without(p.last.cells())
			for range 3 + r.IntN(4) {
				p.mine, p.theirs = p.mine|tile(pips(), pips()), p.theirs|tile(pips(), pips())
			}
			if r.IntN(3) == 0 {
				p.left = horizon(r.IntN(7))
			}
			f(s, p, r)
		}
	}
}

func TestProverAgreesWithPlainSearch(t *testing.T) {
	eachEnding(1500, func(s *prover, p position, random *rand.Rand) {
		before := []*option{&unknown, &unanswered}[random.IntN(2)] // after the second, the moves go unrated
		r := s.prove(&p, before, 1<<40)
		if (r == won) != plainWins(s.board, p) || r == won && plainWins(s.board, p.play(s.proof.move)) {
			t.Fatalf("%s %+v: result %d by %v", s.size, p, r, s.proof.move)
		}
	})
}

// Everything outside a zone is turned against the winner, wholly or at random.
func TestProofHoldsThroughoutItsZone(t *testing.T) {
	const everyTile tiles = 0x7f7f7f7f7f7f7f
	eachEnding(1200, func(s *prover, p position, r *rand.Rand) {
		var result result
		if r.IntN(2) == 0 {
			result = s.prove(&p, &unknown, 1<<40)
		} else {
			tr := newTree(p, 1000)
			tr.work(s)
			result = tr.root.result
		}
		z := s.proof.zone
		for _, loose := range []cells{{}, s.all, {r.Uint64(), r.Uint64()}} {
			q := p
			q.free = loose.and(s.all).without(z.taken).without(p.last.cells()).or(z.free)
			q.mine, q.theirs = z.held, everyTile&^z.lacks
			if result == lost {
				q.mine, q.theirs = q.theirs, q.mine
			}
			if plainWins(s.board, q) != (result == won) {
				t.Fatalf("%s %+v: result %d fails in %+v, within %+v", s.size, p, result, q, z)
			}
		}
	})
}

func TestDoomedMovesLoseAtOnce(t *testing.T) {
	seen := 0
	eachEnding(2000, func(s *prover, p position, _ *rand.Rand) {
		f := &s.frames[1]
		s.glance(&p, f, false)
		kept := len(s.options(&p, f, &killers{}, &unknown))
		doomed := f.doomed
		if kept+len(doomed) != len(s.moves(&p, nil)) {
			t.Fatalf("%s %+v: %d moves kept and %d doomed", s.size, p, kept, len(doomed))
		}
		for _, m := range doomed {
			seen++
			next := p.play(m)
			ends := func(reply move) bool { last := next.play(reply); return len(s.moves(&last, nil)) == 0 }
			if !slices.ContainsFunc(s.moves(&next, nil), ends) {
				t.Fatalf("%s %+v: %v is not doomed", s.size, p, m)
			}
		}
	})
	if seen == 0 {
		t.Fatal("no move was doomed")
	}
}
