package krot

import (
	"slices"
	"strconv"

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

// WhyOver implements games.Ender.
func (p *Position) WhyOver() games.Phrase {
	if !p.Outcome().Over {
		return games.Phrase{}
	}
	text := func(n games.Pips) string { return strconv.Itoa(int(n)) }
	phrase := games.Phrase{Side: p.Turn()}
	switch why := p.Impasse(); {
	case p.hands[p.Turn()] == 0:
		phrase.ID = "krot.over-empty"
	case len(why.Missing) == 0:
		phrase.ID = "krot.over-room"
	case len(why.Missing) == 2:
		phrase.ID, phrase.Values = "krot.over-numbers", games.Values{"A": text(why.Missing[0]), "B": text(why.Missing[1])}
	case len(why.Shut) == 0:
		phrase.ID, phrase.Values = "krot.over-number", games.Values{"A": text(why.Missing[0])}
	default:
		phrase.ID, phrase.Values = "krot.over-both", games.Values{"Missing": text(why.Missing[0]), "Shut": text(why.Shut[0])}
	}
	return phrase
}
