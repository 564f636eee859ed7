package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"boneyard/games"
)

// Duel sets two levels against each other in a game of two players.
type Duel struct {
	Game    games.Game
	Options games.Options
	Levels  [2]Level
	// Budget is the time for a move of Expert or Master.
	Budget time.Duration
	NoBook bool
	Seed   uint64
}

// Play plays the duel's nth match, counted from 0, and returns the index of the level that won. Each level thinks
// with its own engine. Matches come in pairs with the same deals or opening, and the levels change sides between them.
func (d Duel) Play(ctx context.Context, n int, engines [2]*Engine) (winner int, err error) {
	deals := rand.New(rand.NewPCG(d.Seed, uint64(n/2)))
	chance := rand.New(rand.NewPCG(^d.Seed, uint64(n)))
	levelAt := func(seat games.Seat) int { return (int(seat) + n) % 2 }

	match := games.Match{Target: d.Game.Traits().Target}
	for {
		match = match.Next(d.opening(deals))
		for !match.Current().Outcome().Over {
			i := levelAt(match.Turn())
			m := engines[i].Choose(ctx, match.Current(), Turn{Level: d.Levels[i], Budget: d.Budget, Rand: chance, NoBook: d.NoBook})
			if m == nil {
				return 0, ctx.Err()
			}
			match = match.With(games.MustPlay(match.Current(), m))
		}
		if seat, over := match.Winner(); over {
			return levelAt(seat), nil
		}
	}
}

func (d Duel) opening(r *rand.Rand) games.Position {
	p := d.Game.Deal(d.Options, 0, r)
	for range registry[d.Game.Name()].randomOpening {
		if moves := p.Moves(); len(moves) > 0 {
			p = games.MustPlay(p, moves[r.IntN(len(moves))])
		}
	}
	return p
}

// Confidence is the 95% Wilson interval of the share of matches won.
func Confidence(won, played int) (low, high float64) {
	if played == 0 {
		return 0, 1
	}
	const z = 1.96
	n := float64(played)
	share := float64(won) / n
	centre := share + z*z/(2*n)
	spread := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return max(0, (centre-spread)/(1+z*z/n)), min(1, (centre+spread)/(1+z*z/n))
}
