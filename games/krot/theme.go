package krot

import (
	"slices"

	"boneyard/games"
)

// The themes. A puzzle has the first of these that fits.
const (
	// DoubleTheme is a win that begins with a double.
	DoubleTheme games.Theme = "double"
	// LastNumber is a win that leaves the opponent tiles and room, but no number of the last tile played.
	LastNumber games.Theme = "last-number"
	// Pocket is a win that leaves the opponent a matching tile, and no room for it.
	Pocket games.Theme = "pocket"
)

// Themes implements games.Teacher.
func (Game) Themes() []games.Theme { return []games.Theme{DoubleTheme, LastNumber, Pocket} }

// Theme implements games.Teacher.
func (Game) Theme(start, end games.Position) games.Theme {
	p, answer := end.(*Position), end.History()[len(start.History())].(Move)
	hand, shut := p.Hand(p.Turn()), p.Impasse().Shut
	walledOut := func(t games.Tile) bool { return slices.Contains(shut, t.High()) || slices.Contains(shut, t.Low()) }
	switch {
	case answer.Tile.Double():
		return DoubleTheme
	case hand.Len() > 0 && len(shut) == 0:
		return LastNumber
	case slices.ContainsFunc(hand.Tiles(), walledOut):
		return Pocket
	}
	return ""
}
