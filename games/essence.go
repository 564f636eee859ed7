package games

import "slices"

// Essence is what is left of a position when the ways of writing it down are ignored. Whoever has solved a position
// knows something of every other with the same Key.
type Essence struct {
	Key string
	// Rare is set if two games would not come to this position by chance, as they do to an opening.
	Rare bool
}

// Essential is a position that knows its essence. Any other position is its record, and is rare.
type Essential interface{ Essence() Essence }

func essenceOf(p Position) Essence {
	if e, ok := p.(Essential); ok {
		return e.Essence()
	}
	return Essence{Key: p.Record(), Rare: true}
}

// Line lists the positions that a round has been through, from its start to p.
func Line(p Position) []Position {
	line := []Position{p.Start()}
	for i, m := range p.History() {
		line = append(line, MustPlay(line[i], m))
	}
	return line
}

// Overlap reports whether two rounds have been through the same rare position.
func Overlap(a, b Position) bool {
	if a.Game() != b.Game() {
		return false
	}
	rare := map[string]bool{}
	for _, p := range Line(a) {
		if e := essenceOf(p); e.Rare {
			rare[e.Key] = true
		}
	}
	return slices.ContainsFunc(Line(b), func(p Position) bool { return rare[essenceOf(p).Key] })
}

// Akin reports whether a solver's answer on asked would help to play on from played: the two overlap, or asked is
// no more than a move behind or ahead.
func Akin(asked, played Position) bool {
	if asked.Game() != played.Game() {
		return false
	}
	near := []Position{played}
	if n := len(played.History()); n > 1 {
		near = append(near, Rewind(played, n-1))
	}
	for _, m := range played.Moves() {
		near = append(near, MustPlay(played, m))
	}
	key := essenceOf(asked).Key
	return slices.ContainsFunc(near, func(p Position) bool { return essenceOf(p).Key == key }) ||
		Overlap(asked, played) || continues(asked, played)
}

// continues reports whether asked is played with a few more moves, as in a variation that someone is trying out.
func continues(asked, played Position) bool {
	const few = 6
	n, more := len(played.History()), len(asked.History())-len(played.History())
	return n > 0 && more > 0 && more <= few && essenceOf(Rewind(asked, n)).Key == essenceOf(played).Key
}
