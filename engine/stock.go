package engine

import (
	"context"
	"math/rand/v2"
	"slices"

	"boneyard/games"
	"boneyard/games/all"
)

// shelfDepth is the number of deals kept ready of each sort.
const shelfDepth = 2

// shelf names one sort of deal.
type shelf struct {
	game       games.Name
	options    games.Options
	difficulty Difficulty
}

// stock holds solitaire deals that were made ahead of time. Its map never changes.
type stock struct {
	shelves map[shelf]chan Deal
	taken   chan struct{}
}

func newStock() stock {
	s := stock{shelves: map[shelf]chan Deal{}, taken: make(chan struct{}, 1)}
	for name, e := range registry {
		for _, o := range e.stocked {
			for _, d := range e.difficulties() {
				s.shelves[shelf{name, o, d}] = make(chan Deal, shelfDepth)
			}
		}
	}
	return s
}

// Deal returns a deal of a solitaire from the stock, or else makes one from the seed.
func (p *Pool) Deal(ctx context.Context, c Client, g games.Game, o games.Options, d Difficulty, seed uint64) (Deal, error) {
	select {
	case deal := <-p.stock.shelves[shelf{g.Name(), o, d}]:
		select {
		case p.stock.taken <- struct{}{}:
		default:
		}
		return deal, nil
	default:
		return p.SeededDeal(ctx, c, g, o, d, seed)
	}
}

// KeepStock fills the stock in the time that games leave free, until the context ends. Call it at most once.
func (p *Pool) KeepStock(ctx context.Context, r *rand.Rand) {
	for ctx.Err() == nil {
		short := p.restock(ctx, r)
		if short {
			continue
		}
		select {
		case <-p.stock.taken:
		case <-ctx.Done():
		}
	}
}

// restock makes one deal for each set of options that has room on a shelf, and reports whether any had.
func (p *Pool) restock(ctx context.Context, r *rand.Rand) (short bool) {
	for _, g := range all.Games() {
		for _, o := range registry[g.Name()].stocked {
			short = p.restockOne(ctx, g, o, r) || short
		}
	}
	return short
}

func (p *Pool) restockOne(ctx context.Context, g games.Game, o games.Options, r *rand.Rand) (short bool) {
	on := func(d Difficulty) chan Deal { return p.stock.shelves[shelf{g.Name(), o, d}] }
	hasRoom := func(d Difficulty) bool { return len(on(d)) < shelfDepth }
	if !slices.ContainsFunc(registry[g.Name()].difficulties(), hasRoom) {
		return false
	}
	// AnyDeal's shelf is filled first. If it got only what the others had no room for, it would be no fair sample.
	deal, err := p.deal(ctx, "stock", forChore, g, shelf{g.Name(), o, AnyDeal}, r.Uint64())
	switch {
	case err != nil:
		return false
	case hasRoom(AnyDeal):
		on(AnyDeal) <- deal
	case hasRoom(deal.Difficulty):
		on(deal.Difficulty) <- deal
	}
	return true
}
