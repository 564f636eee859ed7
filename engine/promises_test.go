package engine

import (
	"context"
	"testing"
	"time"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

// These are won, and Master lets them go if it has no time, cold tables and no promise.
var slipperyWins = []string{
	"domineering 9x9 V b2b3 c8d8 h6h7 f6g6 h3h4 f8g8 h1h2 c4d4 d2d3 c6d6 f3f4 f2g2 b6b7 h8i8 b4b5 a8b8 e8e9",
	"domineering 9x9 V h2h3 b2c2 b4b5 c8d8 d2d3 a8b8 f2f3 b6c6 h4h5 c4d4 h8h9 e8f8 f4f5 d6e6 h6h7 f7g7",
	"krot 7x8 00,11,21,32,33,40,41,43,50,53,54,63,64,65/10,20,22,30,31,42,44,51,52,55,60,61,62,66 " +
		"53@g6f6 52@g5f5 54@h5h4 42@g4f4 43@g3g2 30@h2h1 40@f1g1 44@f2f3",
}

// prover is a worker's thinker that has had the time to prove a move.
type prover struct {
	search.Thinker
	move games.Move
}

func (p prover) Choose(_ context.Context, _ games.Position, t Turn) games.Move {
	t.Promise.Make()
	return p.move
}

func TestMasterKeepsAProvenWinWhicheverWorkerMoves(t *testing.T) {
	for _, record := range slipperyWins {
		p, pool, oracle := positionOf(t, record), NewPool(3, 72<<20), New(8<<20)
		plies := len(p.History())
		earlier := pool.idle[0] // the pool lends this one last
		earlier.thinkers[p.Game()] = prover{move: p.History()[plies-2]}
		earlier.Choose(t.Context(), games.Rewind(p, plies-2), Turn{Level: Master})

		for ; !over(p); p = games.MustPlay(p, oracle.Choose(t.Context(), p, Turn{Level: Hard, Rand: NewRand(0)})) {
			promise := new(Promise)
			m, err := pool.Move(t.Context(), "ann", p, Turn{Level: Master, Budget: time.Nanosecond, Rand: NewRand(0), Promise: promise})
			if err != nil {
				t.Fatal(err)
			}
			p = games.MustPlay(p, m)
			if !promise.Made() || oracle.Solve(t.Context(), p, Query{}).Verdict != Loss {
				t.Fatalf("the win is let go: %s", p.Record())
			}
			if over(p) {
				break
			}
			pool.idle[1], pool.idle[2] = pool.idle[2], pool.idle[1]
		}
	}
}

func TestMasterMakesAPromiseOnlyWithAProof(t *testing.T) {
	for record, want := range map[string]bool{
		"domineering 4x4":                    true,
		"domineering 5x5":                    false,
		"krot 3x6 00,10,22/11,20,21":         true,
		"krot 3x6 00,10,22/11,20,21 00@c2d2": false,
	} {
		turn := Turn{Level: Master, Budget: time.Millisecond, Rand: NewRand(0), Promise: new(Promise)}
		New(8<<20).Choose(t.Context(), positionOf(t, record), turn)
		if turn.Promise.Made() != want {
			t.Errorf("%s: the promise is %v", record, !want)
		}
	}
}
