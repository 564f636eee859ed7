package krot

import (
	"slices"

	"boneyard/games"
)

// The themes. A puzzle has the first of these that fits.
const (
	// DoubleTheme is a win that begins with a double.
	DoubleTheme games.Theme = "double"
	// LastNumber is a win that leaves the opponent tiles, but none with a number of the last one played.
	LastNumber games.Theme = "last-number"
	// Pocket is a win that leaves the opponent a matching tile, and no room for it.
	Pocket games.Theme = "pocket"
)

// The kinds of defeat.
const (
	noTiles   = "no-tiles"
	noNumber  = "no-number" // after a double
	noNumbers = "no-numbers"
	noRoom    = "no-room"
)

// Themes implements games.Teacher.
func (Game) Themes() []games.Theme { return []games.Theme{DoubleTheme, LastNumber, Pocket} }

// Theme implements games.Teacher.
func (g Game) Theme(start, end games.Position) games.Theme {
	answer := end.History()[len(start.History())].(Move)
	defeat, _ := g.Defeat(end)
	switch {
	case answer.Tile.Double():
		return DoubleTheme
	case defeat.Kind == noNumber || defeat.Kind == noNumbers:
		return LastNumber
	case defeat.Kind == noRoom:
		return Pocket
	}
	return ""
}

// Defeat implements games.Teacher. Its figures are the numbers of the last tile.
func (Game) Defeat(round games.Position) (games.Defeat, bool) {
	p := round.(*Position)
	last, started := p.Last()
	if !started || !p.Outcome().Over {
		return games.Defeat{}, false
	}
	high, low, hand := last.Tile.High(), last.Tile.Low(), p.Hand(p.Turn())
	matches := func(t games.Tile) bool {
		return t.High() == high || t.High() == low || t.Low() == high || t.Low() == low
	}
	d := games.Defeat{Loser: p.Turn(), Kind: noNumbers, Figures: [2]int{int(high), int(low)}}
	switch {
	case hand.Len() == 0:
		d.Kind = noTiles
	case slices.ContainsFunc(hand.Tiles(), matches):
		d.Kind = noRoom
	case high == low:
		d.Kind = noNumber
	}
	return d, true
}
