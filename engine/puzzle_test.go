package engine

import (
	"testing"

	"boneyard/games"
	"boneyard/games/all"
)

// plainWin reports whether the player to move wins, by the rules alone.
func plainWin(p games.Position) bool {
	for _, m := range p.Moves() {
		if !plainWin(games.MustPlay(p, m)) {
			return true
		}
	}
	return false
}

func TestEveryThemeHasPuzzlesThatPlayOutAsProven(t *testing.T) {
	pool, referee := NewPool(1, 24<<20), New(8<<20)
	for _, g := range all.With(games.Puzzles) {
		teacher := g.(games.Teacher)
		for _, theme := range teacher.Themes() {
			puzzle, err := pool.PuzzleFor(t.Context(), "ann", g, 1, Wish{Rating: 1200, Theme: theme})
			if err != nil || puzzle.Theme != theme {
				t.Fatalf("%s: %+v, %v", theme, puzzle, err)
			}
			p := puzzle.Position
			for _, m := range p.Moves() {
				sequel, err := pool.Sequel(t.Context(), "ann", games.MustPlay(p, m))
				if err != nil || sequel.Wins != (m == puzzle.Answer) {
					t.Fatalf("%s %s: %+v, %v", p.Record(), m, sequel, err)
				}
				for _, at := range games.Line(sequel.End)[len(p.History())+1:] {
					won := referee.Solve(t.Context(), at, Query{NoBook: true}).Verdict == Win
					if won != (sequel.Wins == (at.Turn() == p.Turn())) {
						t.Errorf("%s: the winner has changed after %s", at.Record(), m)
					}
				}
				if d, known := teacher.Defeat(sequel.End); !sequel.Wins && (!known || d.Loser != p.Turn()) {
					t.Errorf("%s is a refutation that ends with %+v", sequel.End.Record(), d)
				}
			}
			end, err := pool.Solution(t.Context(), "ann", p)
			if err != nil || !over(end) || end.Outcome().Winner != p.Turn() || teacher.Theme(p, end) != theme {
				t.Errorf("%s, of the theme %s, is played out to %v, %v", p.Record(), theme, end, err)
			}
		}
	}
}

func TestPuzzlesFitTheRatingAskedFor(t *testing.T) {
	pool := NewPool(1, 24<<20)
	for _, g := range all.With(games.Puzzles) {
		for wish, near := range map[int]int{100: easiestPuzzle, 1400: 1400, 3000: hardestPuzzle} {
			puzzle, err := pool.PuzzleFor(t.Context(), "ann", g, 2, Wish{Rating: wish})
			if err != nil || max(puzzle.Rating-near, near-puzzle.Rating) > 250 {
				t.Errorf("%s for %d is rated %d, %v", g.Name(), wish, puzzle.Rating, err)
			}
		}
	}
}

func TestDefenceAndBlundersAgainstPlainSearch(t *testing.T) {
	pool, e, r := NewPool(1, 24<<20), New(8<<20), NewRand(1)
	plainEase := func(p games.Position) (share float64) {
		for _, m := range p.Moves() {
			if next := games.MustPlay(p, m); over(next) {
				return 2
			} else if !plainWin(next) {
				share++
			}
		}
		return share / float64(len(p.Moves()))
	}
	start, _ := all.Parse("domineering 4x4 V")
	for range 20 {
		var last [2]games.Position // before each side's last blunder
		p := start
		for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
			next, won := games.MustPlay(p, moves[r.IntN(len(moves))]), plainWin(p)
			if won && plainWin(next) {
				last[p.Turn()] = p
			}
			for _, m := range moves {
				if !won && plainEase(games.MustPlay(p, m)) < plainEase(games.MustPlay(p, e.defend(t.Context(), p))) {
					t.Errorf("%s: %s defends better", p.Record(), m)
				}
			}
			p = next
		}
		for side, want := range last {
			got, found, err := pool.Blunder(t.Context(), "ann", p, games.Side(side), 0)
			if err != nil || found != (want != nil) || found && (got.Position.Record() != want.Record() || plainWin(games.MustPlay(want, got.Answer))) {
				t.Errorf("%s, side %d: got %+v, %v", p.Record(), side, got, err)
			}
		}
	}
}
