// Package zen solves and deals the solitaire Zen.
package zen

import (
	"context"
	"math/rand/v2"
	"slices"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

// Thinker implements search.Thinker and search.Dealer.
type Thinker struct {
	room          int
	puzzle        *puzzle
	ahead, behind table
}

// New returns a Thinker whose tables take at most memory bytes.
func New(memory int) *Thinker { return &Thinker{room: memory / 64} }

// Forget implements search.Thinker.
func (t *Thinker) Forget() { *t = Thinker{room: t.room} }

// Solve implements search.Thinker.
func (t *Thinker) Solve(ctx context.Context, position games.Position, q search.Query) search.Solution {
	p := position.(*zen.Position)
	if p.Solved() {
		return search.Solution{Verdict: search.Win, Optimal: true}
	}
	if t.puzzle == nil {
		t.puzzle = new(puzzle)
	}
	z := t.puzzle
	z.load(p)
	t.ahead.reset()
	t.behind.reset()
	for _, l := range goals(z.variant, z.rules) {
		t.behind.add(&l, noNode)
	}
	plain := t.behind.len() == 0
	exact := plain && q.Shortest
	s := search.Solution{Verdict: search.Unknown}
	var open [maxGroups + 1][]node
	push := func(l *layout, parent node) {
		if n, fresh := t.ahead.add(l, parent); fresh {
			rank := z.mends[z.flawsOf(l)]
			if exact {
				rank = 0
			}
			open[rank] = append(open[rank], n)
		}
	}
	push(&z.start, noNode)
	var next []layout
	for back := node(1); ctx.Err() == nil && t.ahead.len()+t.behind.len() < t.room && (q.MaxNodes == 0 || s.Nodes < q.MaxNodes); s.Nodes++ {
		rank := slices.IndexFunc(open[:], func(nodes []node) bool { return len(nodes) > 0 })
		if rank < 0 {
			s.Verdict = search.Loss
			break
		}
		n := open[rank][0]
		open[rank] = open[rank][1:]
		l := t.ahead.at(n).layout
		if met := t.behind.find(&l); met != noNode || plain && z.flawsOf(&l) == 0 {
			tail := t.behind.path(t.behind.at(met).parent)
			slices.Reverse(tail)
			s.Line = z.moves(p, append(t.ahead.path(n), tail...))
			s.Verdict, s.Move, s.Optimal = search.Win, s.Line[0], exact
			break
		}
		next = z.successors(next[:0], &l)
		for i := range next {
			push(&next[i], n)
		}
		if int(back) <= t.behind.len() {
			next = z.successors(next[:0], &t.behind.at(back).layout)
			for i := range next {
				t.behind.add(&next[i], back)
			}
			back++
		}
	}
	return s
}

// Choose implements search.Thinker.
func (t *Thinker) Choose(ctx context.Context, p games.Position, _ search.Turn) games.Move {
	return t.Solve(ctx, p, search.Query{Shortest: true}).Move
}

// Deal implements search.Dealer.
func (t *Thinker) Deal(ctx context.Context, o games.Options, d search.Difficulty, r *rand.Rand) (games.Position, search.Solution) {
	for ctx.Err() == nil {
		p := zen.Game{}.Deal(o, 0, r)
		s := t.Solve(ctx, p, search.Query{Shortest: true, MaxNodes: 200_000})
		if len(s.Line) > 0 && (d == search.AnyDeal || d == t.Grade(o, len(s.Line))) {
			return p, s
		}
	}
	return nil, search.Solution{Verdict: search.Unknown}
}

// Grade implements search.Dealer.
func (*Thinker) Grade(o games.Options, par int) search.Difficulty {
	easy, medium := 22, 28
	if zen.Variant(o.Variant) == zen.Ten {
		easy, medium = 7, 9
	}
	switch {
	case par <= easy:
		return search.EasyDeal
	case par <= medium:
		return search.MediumDeal
	}
	return search.HardDeal
}
