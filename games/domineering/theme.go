package domineering

import "boneyard/games"

// The themes, which are all about the winning move itself. A puzzle has the first of these that fits.
const (
	// SafePlace is a move that adds to its player's safe places.
	SafePlace games.Theme = "safe-place"
	// Spoiler is a move after which the opponent's best move makes fewer safe places than it would have before.
	Spoiler games.Theme = "spoiler"
	// Squeeze is a move that takes two places from the opponent.
	Squeeze games.Theme = "squeeze"
)

// The kinds of defeat.
const (
	noRoom     = "no-room"
	outcounted = "outcounted"
)

// Themes implements games.Teacher.
func (Game) Themes() []games.Theme { return []games.Theme{SafePlace, Spoiler, Squeeze} }

// Theme implements games.Teacher.
func (Game) Theme(start, end games.Position) games.Theme {
	before := start.(*Position)
	after := games.MustPlay(before, end.History()[len(start.History())]).(*Position)
	mine, theirs := before.Mover(), after.Mover()
	switch {
	case len(after.SafePlaces(mine)) > len(before.SafePlaces(mine)):
		return SafePlace
	case after.threat(theirs) < before.threat(theirs):
		return Spoiler
	case after.Places(theirs) == before.Places(theirs)-2:
		return Squeeze
	}
	return ""
}

// threat is the most safe places that a player could add with one move, if it were their turn.
func (p *Position) threat(a Axis) (most int) {
	turn := newPosition(p.board, a)
	had := len(turn.SafePlaces(a))
	for _, m := range turn.Moves() {
		most = max(most, len(games.MustPlay(turn, m).(*Position).SafePlaces(a))-had)
	}
	return most
}

// Defeat implements games.Teacher, by the counting rule. Its figures are the winner's safe places, and the most
// dominoes that the loser has room for.
func (Game) Defeat(round games.Position) (games.Defeat, bool) {
	p := round.(*Position)
	winner, proven := p.Counted()
	if !proven {
		return games.Defeat{}, false
	}
	safe, room := len(p.SafePlaces(p.AxisOf(winner))), p.Places(p.AxisOf(winner.Other()))
	d := games.Defeat{Loser: winner.Other(), Kind: outcounted, Figures: [2]int{safe, room}}
	if room == 0 {
		d.Kind = noRoom
	}
	return d, true
}
