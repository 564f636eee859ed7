package krot

import (
	"context"
	"math/rand/v2"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/krot"
	"boneyard/internal/vectors"
)

// middlegame takes some tens of thousands of nodes, and so needs the tree.
var middlegame = vectors.Rows("krot-outcomes")[35]

// One Thinker meets all the boards and deals in turn.
func TestSolveAgreesWithMinimax(t *testing.T) {
	r, thinker := rand.New(rand.NewPCG(3, 0)), New(testMemory)
	for i := range cases(600) {
		size, left := testSizes[i/4%len(testSizes)], 6
		if size.Area() <= 20 {
			left = 8
		}
		p := randomRound(t, r, size, left)
		if len(p.History()) == 0 && size.Area() > 26 {
			continue // too slow for plain minimax
		}
		want := exactScore(p)
		s := thinker.Solve(t.Context(), p, search.Query{Points: true, Threads: 1 + i%3})
		if !s.Scored || (s.Verdict == search.Win) != (want > 0) || s.Points != max(want, -want)-1 {
			t.Fatalf("%s: got %+v, want the score %d", p.Record(), s, want)
		}
		if !p.Outcome().Over && exactScore(games.MustPlay(p, s.Move)) != -want {
			t.Fatalf("%s: %s does not keep the score %d", p.Record(), s.Move, want)
		}
	}
}

func TestQuickOutcomes(t *testing.T) {
	thinker := New(testMemory)
	for i, row := range vectors.Rows("krot-outcomes") {
		if baseline, _ := strconv.Atoi(row[2]); baseline > cases(400_000) {
			continue
		}
		p := parse(t, row[0])
		s := thinker.Solve(t.Context(), p, search.Query{Threads: 1 + i%4})
		if string(s.Verdict) != row[1] || (s.Move != nil) != (s.Verdict == search.Win) {
			t.Errorf("%s: got %+v, want a %s", row[0], s, row[1])
		}
		if s.Move != nil && thinker.Solve(t.Context(), games.MustPlay(p, s.Move), search.Query{}).Verdict != search.Loss {
			t.Errorf("%s: %s does not win", row[0], s.Move)
		}
	}
}

func TestPoints(t *testing.T) {
	thinker := New(testMemory)
	for i, row := range vectors.Rows("krot-points") {
		if testing.Short() && i%4 != 0 {
			continue
		}
		s := thinker.Solve(t.Context(), parse(t, row[0]), search.Query{Points: true})
		if string(s.Verdict) != row[1] || !s.Scored || strconv.Itoa(s.Points) != row[2] {
			t.Errorf("%s: got %+v, want a %s for %s", row[0], s, row[1], row[2])
		}
	}
}

func TestTeachingDealHasOneWinningOpening(t *testing.T) {
	p, thinker := parse(t, "krot 3x6 00,10,22/11,20,21"), New(testMemory)
	// That move is its own mirror image, both ways.
	for _, m := range p.Moves() {
		wins := thinker.Solve(t.Context(), games.MustPlay(p, m), search.Query{}).Verdict == search.Loss
		if wins != (m.String() == "00@c2d2") {
			t.Errorf("%s wins: %t", m, wins)
		}
	}
	if s := thinker.Solve(t.Context(), p, search.Query{}); s.Verdict != search.Win || s.Move.String() != "00@c2d2" {
		t.Errorf("got %+v", s)
	}
}

func TestStoppedSearchGoesOn(t *testing.T) {
	p, thinker := parse(t, middlegame[0]), New(testMemory)
	var progress atomic.Uint64
	var nodes uint64
	for calls := 1; calls < 1000; calls++ {
		s := thinker.Solve(t.Context(), p, search.Query{MaxNodes: 2000, Progress: &progress})
		nodes += s.Nodes
		if s.Nodes > 2000+2*pollEvery || progress.Load() != nodes {
			t.Fatalf("%d nodes in call %d; progress %d of %d", s.Nodes, calls, progress.Load(), nodes)
		}
		if s.Verdict != search.Unknown {
			if calls == 1 || string(s.Verdict) != middlegame[1] {
				t.Fatalf("got %+v in call %d", s, calls)
			}
			return
		}
	}
	t.Fatal("the search makes no headway")
}

// expiring is a context that ends once it has been asked often enough.
type expiring struct {
	context.Context
	asks atomic.Int64
}

func (c *expiring) Err() error {
	if c.asks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func expireAfter(t *testing.T, asks int64) context.Context {
	t.Helper()
	c := &expiring{Context: t.Context()}
	c.asks.Store(asks)
	return c
}

func TestCancelledSearchIsUnknown(t *testing.T) {
	const asks, threads = 20, 3
	p := parse(t, "krot 14x8 full/full")
	s := New(testMemory).Solve(expireAfter(t, asks), p, search.Query{Threads: threads, Points: true})
	if s.Verdict != search.Unknown || s.Move != nil || s.Scored || s.Nodes > 2*(asks+threads)*pollEvery {
		t.Errorf("got %+v", s)
	}
}

func TestForgetRepeatsASearch(t *testing.T) {
	p, thinker := parse(t, middlegame[0]), New(testMemory)
	first := thinker.Solve(t.Context(), p, search.Query{})
	thinker.Forget()
	if again := thinker.Solve(t.Context(), p, search.Query{}); again.Nodes != first.Nodes || again.Move != first.Move {
		t.Errorf("got %+v, then %+v", first, again)
	}
}

func TestSolveWithNoMemoryToSpare(t *testing.T) {
	row := vectors.Rows("krot-outcomes")[30]
	if s := New(0).Solve(t.Context(), parse(t, row[0]), search.Query{Threads: 2}); string(s.Verdict) != row[1] {
		t.Errorf("got %+v, want a %s", s, row[1])
	}
}

func TestPrunedTreeStillProves(t *testing.T) {
	const capacity = 1000
	round := parse(t, middlegame[0])
	size := round.(*rules.Position).Board().Size()
	tr := newTree(newBoard(size).position(round), capacity)
	var team sync.WaitGroup
	for range 3 {
		team.Go(func() { tr.work(testProver(size)) })
	}
	team.Wait()
	if r := tr.root.result; r == open || (r == won) != (middlegame[1] == string(search.Win)) {
		t.Errorf("got the result %d, want a %s", r, middlegame[1])
	}
}

func TestPruningShrinksAHalfFullTree(t *testing.T) {
	thinker := New(testMemory)
	thinker.Solve(t.Context(), parse(t, vectors.Rows("krot-openings")[0][0]), search.Query{MaxNodes: 50_000})
	tr := thinker.tree
	tr.root.backUpAll()
	size, before := tr.root.size(), tr.headway(thinker.board)
	tr.capacity = size
	tr.prune()
	if after := tr.headway(thinker.board); tr.root.size() > size/2 || after.Refuted != before.Refuted || after.Moves != before.Moves {
		t.Errorf("%+v in %d nodes, from %+v in %d", after, tr.root.size(), before, size)
	}
}
