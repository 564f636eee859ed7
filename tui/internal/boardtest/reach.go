package boardtest

import (
	"maps"
	"slices"
	"testing"

	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// targets has a point on everything that can be clicked in a view that was last drawn on a screen of some size.
func (s Suite) targets(view board.View, size canvas.Point) map[any]canvas.Point {
	points := map[any]canvas.Point{}
	for i := range size.X * size.Y {
		p := canvas.Point{X: i % size.X, Y: i / size.X}
		s.Targets(view, p, func(target any, ok bool) {
			if ok {
				points[target] = p
			}
		})
	}
	return points
}

// checkReach explores a view's states with some events, until it has been offered every legal move.
func checkReach[E any](t *testing.T, s Suite, p games.Position, v board.View, events []E, send func(board.View, E) board.Reply) {
	t.Helper()
	missing := map[any]games.Move{}
	for _, m := range p.Moves() {
		missing[s.Effect(p, m)] = m
	}
	seen := map[any]bool{}
	for queue := []board.View{v}; len(queue) > 0 && len(missing) > 0; queue = queue[1:] {
		for _, e := range events {
			next, _ := s.Fork(queue[0])
			if m := send(next, e).Move; m != nil {
				delete(missing, s.Effect(p, m))
			}
			if _, state := s.Fork(next); !seen[state] {
				seen[state], queue = true, append(queue, next)
			}
		}
	}
	for _, m := range missing {
		t.Errorf("%s: %s cannot be reached with %T", p.Record(), m, events)
	}
}

func (s Suite) testEveryMoveCanBeReached(t *testing.T) {
	var positions []games.Position
	for _, record := range s.Records {
		positions = append(positions, board.Example(record))
	}
	for _, tb := range s.tables() {
		if !testing.Short() {
			positions = append(positions, tb.after(1), tb.after(7))
		}
	}
	presses := []keys.Key{keys.Enter, keys.Tab, keys.Space, keys.Up, keys.Down, keys.Left, keys.Right}
	for _, p := range positions {
		v := Open(p)
		checkReach(t, s, p, v, presses, board.View.Key)
		checkReach(t, s, p, v, slices.Collect(maps.Values(s.targets(v, standard))), board.View.Click)
	}
}
