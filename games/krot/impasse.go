package krot

import (
	"slices"

	"boneyard/games"
)

// Impasse is why the player to move has no move. It sorts the numbers of the last tile by what stops them.
type Impasse struct {
	// Missing is the numbers that have room for a tile beside them, and that the player does not hold.
	Missing []games.Pips
	// Shut is the numbers that have no room for any tile beside them.
	Shut []games.Pips
}

// Impasse has a meaning once the round is over.
func (p *Position) Impasse() Impasse {
	var why Impasse
	last, started := p.Last()
	if !started {
		return why
	}
	for _, n := range slices.Compact([]games.Pips{last.Tile.High(), last.Tile.Low()}) {
		halves := last.Halves()
		open := slices.ContainsFunc(halves[:], func(h Half) bool { return h.Pips == n && p.roomBy(h.Cell) })
		if open {
			why.Missing = append(why.Missing, n)
		} else {
			why.Shut = append(why.Shut, n)
		}
	}
	return why
}

// roomBy reports whether any tile at all could lie next to a cell.
func (p *Position) roomBy(c games.Cell) bool {
	for _, near := range c.Neighbours() {
		for _, far := range near.Neighbours() {
			if p.board.Free(near) && p.board.Free(far) {
				return true
			}
		}
	}
	return false
}

// The kinds of defeat. A catalog words each for a table as "krot.over.KIND", and for a puzzle as "defeat.krot.KIND".
const (
	noTiles   = "no-tiles"
	noNumber  = "no-number" // after a double
	noNumbers = "no-numbers"
	noRoom    = "no-room"
	neither   = "neither" // one number is missing, and the other has no room
)

// Defeat implements games.Teacher. Its figures are the numbers of the last tile, those that are missing first.
func (Game) Defeat(round games.Position) (games.Defeat, bool) {
	p := round.(*Position)
	if !p.Outcome().Over {
		return games.Defeat{}, false
	}
	why, d := p.Impasse(), games.Defeat{Loser: p.Turn()}
	for i, n := range slices.Concat(why.Missing, why.Shut) {
		d.Figures[i] = int(n)
	}
	switch {
	case p.Hand(p.Turn()).Len() == 0:
		d.Kind = noTiles
	case len(why.Missing) == 0:
		d.Kind = noRoom
	case len(why.Missing) == 2:
		d.Kind = noNumbers
	case len(why.Shut) == 0:
		d.Kind = noNumber
	default:
		d.Kind = neither
	}
	return d, true
}

// WhyOver implements games.Ender.
func (p *Position) WhyOver() games.Phrase {
	d, over := Game{}.Defeat(p)
	if !over {
		return games.Phrase{}
	}
	return d.Phrase("krot.over." + d.Kind)
}
