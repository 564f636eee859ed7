package krot_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/krot"
)

// plainTheme reads the theme off the notation of the answer, the last tile and the loser's hand.
func plainTheme(answer games.Move, end *krot.Position) games.Theme {
	last, _ := end.Last()
	switch tile, hand := answer.String()[:2], end.Hand(end.Turn()); {
	case tile[0] == tile[1]:
		return krot.DoubleTheme
	case hand.Len() == 0:
		return ""
	case strings.ContainsAny(hand.String(), last.Tile.String()):
		return krot.Pocket
	}
	for _, half := range last.Halves() {
		if !fitsBeside(end, half.Pips) {
			return ""
		}
	}
	return krot.LastNumber
}

// fitsBeside reports whether any two free cells touch that number of the last tile.
func fitsBeside(p *krot.Position, n games.Pips) bool {
	last, _ := p.Last()
	size := p.Board().Size()
	for i := range size.Area() * size.Area() {
		a, b := size.Cell(i/size.Area()), size.Cell(i%size.Area())
		for _, half := range last.Halves() {
			if half.Pips == n && a.Touches(half.Cell) && p.Board().Fits(a, b) == nil {
				return true
			}
		}
	}
	return false
}

func TestThemesFitTheirDefinitions(t *testing.T) {
	g, r, seen := krot.Game{}, rand.New(rand.NewPCG(1, 0)), map[games.Theme]int{}
	standard, _ := g.Complete(games.Options{})
	for range 100 {
		end := g.Deal(standard, 0, r)
		for moves := end.Moves(); len(moves) > 0; moves = end.Moves() {
			if _, known := g.Defeat(end); known {
				t.Fatalf("%s goes on, and is called lost", end.Record())
			}
			end = games.MustPlay(end, moves[r.IntN(len(moves))])
		}
		ply := max(len(end.History())-3, 0)
		got, want := g.Theme(games.Rewind(end, ply), end), plainTheme(end.History()[ply], end.(*krot.Position))
		if d, known := g.Defeat(end); got != want || !known || d.Loser == end.Outcome().Winner {
			t.Fatalf("%s: the theme is %q, want %q; the defeat is %+v", end.Record(), got, want, d)
		}
		seen[got]++
	}
	for _, theme := range g.Themes() {
		if seen[theme] == 0 {
			t.Errorf("no round had the theme %s", theme)
		}
	}
}
