package domineering

import (
	"math/rand/v2"
	"testing"

	"boneyard/games"
)

// plainMost is the most dominoes that fit on the free cells of b that are allowed, by trying every way to lay them.
func plainMost(b games.Board, a Axis, from int, allowed func(games.Cell) bool) int {
	for i := from; i < b.Size().Area(); i++ {
		m := MoveAt(b.Size().Cell(i), a)
		if b.Fits(m.A, m.B) == nil && allowed(m.A) && allowed(m.B) {
			return max(1+plainMost(b.Take(m.A, m.B), a, i+1, allowed), plainMost(b, a, i+1, allowed))
		}
	}
	return 0
}

func plainRoom(b games.Board, a Axis) int {
	return plainMost(b, a, 0, func(games.Cell) bool { return true })
}

// plainSafe counts places on cells that no move of the opponent covers.
func plainSafe(b games.Board, a Axis) int {
	exposed := map[games.Cell]bool{}
	for _, m := range newPosition(b, a.Other()).Moves() {
		exposed[m.(Move).A], exposed[m.(Move).B] = true, true
	}
	return plainMost(b, a, 0, func(c games.Cell) bool { return !exposed[c] })
}

func plainThreat(b games.Board, a Axis) (most int) {
	for _, m := range newPosition(b, a).Moves() {
		most = max(most, plainSafe(b.Take(m.(Move).A, m.(Move).B), a)-plainSafe(b, a))
	}
	return most
}

func plainTheme(before games.Board, m Move) games.Theme {
	after, mine, theirs := before.Take(m.A, m.B), m.Axis(), m.Axis().Other()
	switch {
	case plainSafe(after, mine) > plainSafe(before, mine):
		return SafePlace
	case plainThreat(after, theirs) < plainThreat(before, theirs):
		return Spoiler
	case plainRoom(before, theirs)-plainRoom(after, theirs) == 2:
		return Squeeze
	}
	return ""
}

func TestThemesFitTheirDefinitions(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(1, 0)), map[games.Theme]int{}
	for round := range 12 {
		p := newPosition(games.NewBoard(games.Size{Rows: 4, Cols: 5}), Axis(round&1))
		for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
			m := moves[r.IntN(len(moves))].(Move)
			next := games.MustPlay(p, m).(*Position)
			got, want := Game{}.Theme(p, next), plainTheme(p.board, m)
			if got != want {
				t.Fatalf("%s: the theme is %q, want %q", next.Record(), got, want)
			}
			seen[got]++
			p = next
			d, known := Game{}.Defeat(p)
			loser := p.AxisOf(d.Loser)
			if known && d.Figures != [2]int{plainSafe(p.board, loser.Other()), plainRoom(p.board, loser)} || !known && p.Outcome().Over {
				t.Fatalf("%s: the defeat is %+v", p.Record(), d)
			}
		}
	}
	for _, theme := range (Game{}).Themes() {
		if seen[theme] == 0 {
			t.Errorf("no move had the theme %s", theme)
		}
	}
}
