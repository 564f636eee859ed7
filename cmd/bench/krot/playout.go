package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"boneyard/engine"
	"boneyard/games"
)

// playOut plays a proven result to the end under the plain rules, with the solver as the winner and each level
// below Master in turn as the loser. It returns the number of rounds that the solver finished within its limit.
func (b *bench) playOut(t trial) (finished int, err error) {
	if t.Verdict == engine.Unknown {
		return 0, nil
	}
	losers := []engine.Level{engine.Expert, engine.Hard, engine.Normal}
	r := engine.NewRand(uint64(t.row))
	for i := range b.playouts {
		p := t.position
		if t.Verdict == engine.Win {
			p, err = p.Play(t.Move)
			if err != nil {
				return finished, err
			}
		}
		done, err := b.defeat(p, losers[i%len(losers)], r)
		if err != nil {
			return finished, err
		}
		if done {
			finished++
		}
	}
	return finished, nil
}

// defeat plays on from a position that is claimed to be lost, until the loser is stuck.
func (b *bench) defeat(p games.Position, loser engine.Level, r *rand.Rand) (done bool, err error) {
	for !p.Outcome().Over {
		turn := engine.Turn{Level: loser, Rand: r} // with no time, Expert looks 4 plies ahead on any machine
		p, err = p.Play(b.engine.Choose(context.Background(), p, turn))
		if err != nil {
			return false, err
		}
		s := b.solve(p, false)
		if s.Verdict == engine.Unknown {
			return false, nil
		}
		if s.Verdict == engine.Loss {
			return false, fmt.Errorf("the winner is lost in %s", p.Record())
		}
		p, err = p.Play(s.Move)
		if err != nil {
			return false, err
		}
	}
	return true, nil
}
