package board

import (
	"slices"
	"testing"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// fork returns a copy of a view, and what tells its state from the others of the same scene.
func fork(view View) (View, any) {
	switch v := view.(type) {
	case *krotView:
		c := *v
		c.places = slices.Clone(v.places)
		return &c, v.held
	case *zenView:
		c := *v
		c.partners = slices.Clone(v.partners)
		return &c, [2]any{v.cursor, v.picked}
	}
	c := *view.(*domineeringView)
	return &c, c.held
}

// targets has a point on everything that can be clicked.
func targets(view View) []canvas.Point {
	points := map[any]canvas.Point{}
	for i := range 80 * 24 {
		p := canvas.Point{X: i % 80, Y: i / 80}
		note := func(target any, ok bool) {
			if ok {
				points[target] = p
			}
		}
		switch v := view.(type) {
		case *krotView:
			note(v.layout.grid.cellAt(v.origin, p))
			note(v.hand.At(p))
		case *domineeringView:
			note(v.grid.cellAt(v.origin, p))
		case *zenView:
			note(v.zones.At(p))
		}
	}
	var list []canvas.Point
	for _, p := range points {
		list = append(list, p)
	}
	return list
}

// outcomeOf is the same for two moves that lead to the same place, as different exchanges of Zen may.
func outcomeOf(p games.Position, m games.Move) any {
	next, ok := games.MustPlay(p, m).(*zen.Position)
	if !ok {
		return m
	}
	x := m.(zen.Move)
	a, b := next.Groups()[x.A.From].String(), next.Groups()[x.B.From].String()
	return [4]any{x.A.From, x.B.From, min(a, b), max(a, b)}
}

// checkReach explores a view's states with some events, until it has been offered every legal move.
func checkReach[E any](t *testing.T, p games.Position, v View, events []E, send func(View, E) Reply) {
	t.Helper()
	missing := map[any]games.Move{}
	for _, m := range p.Moves() {
		missing[outcomeOf(p, m)] = m
	}
	seen := map[any]bool{}
	for queue := []View{v}; len(queue) > 0 && len(missing) > 0; queue = queue[1:] {
		for _, e := range events {
			next, _ := fork(queue[0])
			if m := send(next, e).Move; m != nil {
				delete(missing, outcomeOf(p, m))
			}
			if _, state := fork(next); !seen[state] {
				seen[state], queue = true, append(queue, next)
			}
		}
	}
	for _, m := range missing {
		t.Errorf("%s: %s cannot be reached with %T", p.Record(), m, events)
	}
}

func TestEveryMoveCanBeReached(t *testing.T) {
	// The openings have small hands, since every tile of an opening has the same places.
	positions := []games.Position{
		Example("krot 3x6 00,10,22/11,20,21"), Example("krot 56x1 11,21/31"), Example("krot 28x2 11,21/31"),
		Example("domineering 4x4 H holes=a1,b1,c4"),
	}
	for _, tb := range tables() {
		if !testing.Short() {
			positions = append(positions, tb.after(1), tb.after(7))
		}
	}
	presses := []keys.Key{keys.Enter, keys.Tab, keys.Space, keys.Up, keys.Down, keys.Left, keys.Right}
	for _, p := range positions {
		v := open(p)
		checkReach(t, p, v, presses, View.Key)
		checkReach(t, p, v, targets(v), View.Click)
	}
}
