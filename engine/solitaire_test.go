package engine

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

func TestLastSolvableTakesFewSearches(t *testing.T) {
	for _, moves := range []int{0, 1, 2, 7, 64, 2000} {
		for want := -1; want < moves; want++ {
			searches := 0
			got := lastSolvable(moves, func(n int) bool {
				if n < 0 || n >= moves {
					t.Fatalf("asked about move %d of %d", n, moves)
				}
				searches++
				return n <= want
			})
			if got != want || searches > 2*bits.Len(uint(moves-want)) {
				t.Fatalf("of %d moves: %d after %d searches, want %d", moves, got, searches, want)
			}
		}
	}
}

// ungraded is a solitaire with no par. It borrows Zen's deals.
type ungraded struct{ zen.Game }

func (ungraded) Name() games.Name { return "ungraded" }

type ungradedDealer struct{ search.Thinker }

func (ungradedDealer) Deal(_ context.Context, o games.Options, _ Difficulty, r *rand.Rand) (games.Position, Solution) {
	return zen.Game{}.Deal(o, 0, r), Solution{Verdict: Win, Line: make([]games.Move, 3)}
}

func TestASolitaireNeedsNoPar(t *testing.T) {
	g := ungraded{}
	o, _ := g.Complete(games.Options{})
	registry[g.Name()] = entry{thinker: func(int) search.Thinker { return ungradedDealer{} }, stocked: []games.Options{o}}
	defer delete(registry, g.Name())

	pool, r := NewPool(1, 0), NewRand(1)
	for n := range shelfDepth + 1 {
		short := pool.restockOne(t.Context(), g, o, r)
		if short != (n < shelfDepth) {
			t.Fatalf("after %d deals, the stock is short: %v", n, short)
		}
	}
	for _, d := range Difficulties() {
		deal, err := pool.Deal(t.Context(), "ann", g, o, d, 0)
		if err != nil || deal.Position == nil || deal != (Deal{Position: deal.Position}) {
			t.Errorf("%q: %+v, %v", d, deal, err)
		}
	}
}
