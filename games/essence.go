package games

import (
	"slices"
	"sync"
)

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
func Overlap(a, b Position) bool { return NewTrail(a).Overlaps(b) }

// Akin reports whether a solver's answer on asked would help to play on from played: the two overlap, or asked is
// no more than a move behind or ahead.
func Akin(asked, played Position) bool { return NewTrail(asked).Akin(played) }

// Trail is a round that is to be compared with many others. It is replayed once, at the first comparison that needs that.
type Trail struct {
	asked Position
	// rare gives the keys of the rare positions that the round has been through.
	rare func() map[string]bool
}

// NewTrail does no work yet.
func NewTrail(asked Position) Trail {
	return Trail{asked, sync.OnceValue(func() map[string]bool {
		rare := map[string]bool{}
		for _, p := range Line(asked) {
			if e := essenceOf(p); e.Rare {
				rare[e.Key] = true
			}
		}
		return rare
	})}
}

// Overlaps is Overlap of the trail's round and another.
func (t Trail) Overlaps(played Position) bool {
	if t.asked.Game() != played.Game() || len(t.rare()) == 0 {
		return false
	}
	return slices.ContainsFunc(Line(played), func(p Position) bool { return t.rare()[essenceOf(p).Key] })
}

// Akin is the function Akin, with the trail's round as the one that is asked about.
func (t Trail) Akin(played Position) bool {
	if t.asked.Game() != played.Game() {
		return false
	}
	near := []Position{played}
	if n := len(played.History()); n > 1 {
		near = append(near, Rewind(played, n-1))
	}
	for _, m := range played.Moves() {
		near = append(near, MustPlay(played, m))
	}
	key := essenceOf(t.asked).Key
	return slices.ContainsFunc(near, func(p Position) bool { return essenceOf(p).Key == key }) ||
		t.Overlaps(played) || continues(t.asked, played)
}

// continues reports whether asked is played with a few more moves, as in a variation that someone is trying out.
func continues(asked, played Position) bool {
	const few = 6
	n, more := len(played.History()), len(asked.History())-len(played.History())
	return n > 0 && more > 0 && more <= few && essenceOf(Rewind(asked, n)).Key == essenceOf(played).Key
}
