package games

import "strconv"

// Theme names the idea behind a puzzle's answer. A game's catalog has a name and an explanation for each of its themes.
type Theme string

// Teacher is a Game that can say what its puzzles teach. Every game that has Puzzles is one.
type Teacher interface {
	// Themes lists the game's themes.
	Themes() []Theme
	// Theme is the idea of a win, or empty if none of the themes fits. The moves that lead from start to end are
	// a winning move and then the solver's play for both sides, to the end of the round.
	Theme(start, end Position) Theme
	// Defeat says why a side has lost, if the position shows that with no search. It does when the round is over.
	Defeat(Position) (Defeat, bool)
}

// Defeat is why a side has lost, in the game's own terms.
type Defeat struct {
	Loser Side
	// Kind is one of the game's reasons, and Figures the numbers that go into its wording.
	Kind    string
	Figures [2]int
}

// Phrase words the defeat by a message that may name the loser, and the figures as {{.A}} and {{.B}}.
func (d Defeat) Phrase(id string) Phrase {
	return Phrase{ID: id, Side: d.Loser, Values: Values{"A": strconv.Itoa(d.Figures[0]), "B": strconv.Itoa(d.Figures[1])}}
}
