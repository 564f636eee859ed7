package krot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/krot"
	"boneyard/internal/vectors"
)

var levels = []search.Level{search.Normal, search.Hard, search.Expert, search.Master}

// playRound has no budget, so that every level searches its floor and the round repeats.
func playRound(t *testing.T, thinker *Thinker, p games.Position, sides [2]search.Level, r *rand.Rand) games.Outcome {
	t.Helper()
	for !p.Outcome().Over {
		p = games.MustPlay(p, thinker.Choose(t.Context(), p, search.Turn{Level: sides[p.Turn()], Rand: r}))
	}
	for _, level := range sides {
		if m := thinker.Choose(t.Context(), p, search.Turn{Level: level, Rand: r}); m != nil {
			t.Fatalf("%s: %s plays %s after the end", p.Record(), level, m)
		}
	}
	return p.Outcome()
}

func TestLevelsPlayLegalMoves(t *testing.T) {
	r, thinker := rand.New(rand.NewPCG(4, 0)), New(testMemory)
	for _, size := range rules.Boards() {
		if testing.Short() && size.Cols > 1 && size.Area() > 18 || size.Cols == 16 {
			continue // slow; and 7x16 is much like 14x8
		}
		p := rules.Game{}.Deal(games.Options{Size: size}, 0, r)
		playRound(t, thinker, p, [2]search.Level{search.Normal, search.Expert}, r)
		playRound(t, thinker, p, [2]search.Level{search.Master, search.Hard}, r)
	}
}

func TestEachLevelOutscoresTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("takes many rounds")
	}
	r, thinker := rand.New(rand.NewPCG(5, 0)), New(testMemory)
	for i, deals := range []int{20, 30, 4} {
		weaker, stronger := levels[i], levels[i+1]
		points := map[search.Level]int{}
		for range deals {
			p := rules.Game{}.Deal(games.Options{Size: rules.Boards()[0]}, 0, r)
			for _, sides := range [][2]search.Level{{weaker, stronger}, {stronger, weaker}} {
				o := playRound(t, thinker, p, sides, r)
				points[sides[o.Winner]] += o.Points
			}
		}
		if points[stronger] <= points[weaker] {
			t.Errorf("points: %v", points)
		}
	}
}

func TestMasterKeepsTheBestScore(t *testing.T) {
	r, thinker := rand.New(rand.NewPCG(6, 0)), New(testMemory)
	for range cases(200) {
		p := randomRound(t, r, games.Size{Rows: 4, Cols: 4}, 7)
		if p.Outcome().Over {
			continue
		}
		m := thinker.Choose(t.Context(), p, search.Turn{Level: search.Master, Rand: r})
		if got, want := -exactScore(games.MustPlay(p, m)), exactScore(p); got != want {
			t.Fatalf("%s: %s scores %d, want %d", p.Record(), m, got, want)
		}
	}
}

func TestLostMasterSetsTheBestTrap(t *testing.T) {
	blunders := func(p games.Position) float64 {
		moves, losing := p.Moves(), 0
		for _, m := range moves {
			if exactScore(games.MustPlay(p, m)) > 0 {
				losing++
			}
		}
		return float64(losing) / float64(len(moves))
	}
	r, thinker := rand.New(rand.NewPCG(7, 0)), New(testMemory)
	for choices := 0; choices < cases(50); {
		p := randomRound(t, r, games.Size{Rows: 4, Cols: 4}, 7)
		best := exactScore(p)
		if best > 0 || p.Outcome().Over {
			continue
		}
		chosen := thinker.Choose(t.Context(), p, search.Turn{Level: search.Master, Rand: r})
		share := blunders(games.MustPlay(p, chosen))
		for _, m := range p.Moves() {
			if next := games.MustPlay(p, m); exactScore(next) == -best && blunders(next) != share {
				choices++
				if blunders(next) > share {
					t.Fatalf("%s: %s is a better trap than %s", p.Record(), m, chosen)
				}
			}
		}
	}
}

func TestMasterOverrunsToKeepAProvenWin(t *testing.T) {
	if testing.Short() {
		t.Skip("proves every reply afresh")
	}
	p, thinker := parse(t, vectors.Rows("krot-outcomes")[35][0]), New(testMemory)
	thinker.Solve(t.Context(), p, search.Query{})
	turn := search.Turn{Level: search.Master, Promise: new(search.Promise)}
	p = games.MustPlay(p, thinker.Choose(t.Context(), p, turn))
	for _, reply := range p.Moves() {
		thinker.Forget()
		next := games.MustPlay(p, reply)
		next = games.MustPlay(next, thinker.Choose(t.Context(), next, turn))
		if thinker.verdicts[thinker.adopt(games.Rewind(next, len(next.History())-1))].result != won {
			t.Fatalf("%s: the last move is not a proven win", next.Record())
		}
	}
}

func TestCancelledChoiceIsNil(t *testing.T) {
	p := parse(t, "krot 7x16 full/full")
	for _, level := range levels[1:] {
		turn := search.Turn{Level: level, Budget: 1 << 50, Rand: rand.New(rand.NewPCG(8, 0))}
		if m := New(testMemory).Choose(expireAfter(t, 5), p, turn); m != nil {
			t.Errorf("%s plays %s", level, m)
		}
	}
}

// The beginner takes a win that is on the board, and otherwise plays at random.
func TestBeginnerWinsRoundsAgainstNormal(t *testing.T) {
	r, thinker := rand.New(rand.NewPCG(9, 0)), New(testMemory)
	rounds, wins := cases(200), 0
	for i := range rounds {
		p, beginner := rules.Game{}.Deal(games.Options{Size: rules.Boards()[0]}, 0, r), games.Side(i%2)
		for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
			m := moves[r.IntN(len(moves))]
			if p.Turn() != beginner {
				m = thinker.Choose(t.Context(), p, search.Turn{Level: search.Normal, Rand: r})
			} else if len(p.History()) > 0 {
				if k := slices.IndexFunc(moves, func(m games.Move) bool { return games.MustPlay(p, m).Outcome().Over }); k >= 0 {
					m = moves[k]
				}
			}
			p = games.MustPlay(p, m)
		}
		if p.Outcome().Winner == beginner {
			wins++
		}
	}
	t.Logf("the beginner wins %d of %d rounds", wins, rounds)
	if wins < rounds/5 {
		t.Fail()
	}
}

// The meter looks at the clock by the count of nodes, so work that it is not told of delays a stop.
func TestLookaheadCountsTheMovesThatItOnlyRanks(t *testing.T) {
	thinker := New(testMemory)
	p := thinker.adopt(parse(t, "krot 14x8 full/full"))
	l := lookahead{board: thinker.board, meter: meter{allowance: &allowance{ctx: t.Context()}}}
	p = p.play(l.moves(&p, nil)[0])
	l.value(&p, 2, -infinite, 1-infinite) // the first move causes a cutoff
	if ranked := uint64(len(l.moves(&p, nil))); l.nodes <= ranked {
		t.Errorf("%d nodes for ranking %d moves", l.nodes, ranked)
	}
}
