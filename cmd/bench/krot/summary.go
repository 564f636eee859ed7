package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/krot"
)

// results counts deals by their verdict for the starter.
type results map[engine.Verdict]int

func (r results) String() string {
	return fmt.Sprintf("%d won, %d lost, %d undecided", r[engine.Win], r[engine.Loss], r[engine.Unknown])
}

// sumUp prints how often the starter wins, with which hands, and by which openings.
func sumUp(w io.Writer, entries []entry) error {
	if len(entries) == 0 {
		return errors.New("there are no deals to sum up")
	}
	all, byLead, openings := results{}, map[int]results{}, map[string]int{}
	var undecided []int
	for _, e := range entries {
		p := deal(e.seed).(*krot.Position)
		lead := bestLead(p)
		if byLead[lead] == nil {
			byLead[lead] = results{}
		}
		all[e.verdict]++
		byLead[lead][e.verdict]++
		switch e.verdict {
		case engine.Unknown:
			undecided = append(undecided, e.seed)
		case engine.Win:
			moves := p.Moves()
			i := slices.IndexFunc(moves, func(m games.Move) bool { return m.String() == e.opening })
			if i < 0 {
				return fmt.Errorf("seed %d has no opening %s", e.seed, e.opening)
			}
			for _, trait := range traits(p, moves[i].(krot.Move)) {
				openings[trait]++
			}
		case engine.Loss:
		}
	}

	// The undecided deals are no fair sample, so the low end counts them all as lost, and the high end as won.
	deals, least, most := len(entries), all[engine.Win], len(entries)-all[engine.Loss]
	low, _ := engine.Confidence(least, deals)
	_, high := engine.Confidence(most, deals)
	fmt.Fprintf(w, "\n%d deals: %s\n", deals, all)
	fmt.Fprintf(w, "the starter wins %d to %d of them; of all deals, %.0f%% to %.0f%% at 95%% confidence\n", least, most, 100*low, 100*high)
	fmt.Fprintln(w, "undecided seeds:", undecided)
	fmt.Fprintln(w, "\nby the most tiles that the starter holds of a number, less the most that the opponent does")
	for _, lead := range slices.Sorted(maps.Keys(byLead)) {
		fmt.Fprintf(w, "%+4d  %s\n", lead, byLead[lead])
	}
	fmt.Fprintf(w, "\nthe %d winning openings that were found, one for each deal; others may win too\n", least)
	for _, trait := range slices.Sorted(maps.Keys(openings)) {
		fmt.Fprintf(w, "%4d  %s\n", openings[trait], trait)
	}
	return nil
}

// holding counts the tiles of a hand that bear n. The two hands have seven between them.
func holding(h krot.Hand, n games.Pips) (count int) {
	for _, t := range h.Tiles() {
		if t.High() == n || t.Low() == n {
			count++
		}
	}
	return count
}

// longest is the most tiles that a hand holds of one number.
func longest(h krot.Hand) (most int) {
	for n := range games.Pips(7) {
		most = max(most, holding(h, n))
	}
	return most
}

func bestLead(p *krot.Position) int {
	return longest(p.Hand(p.Turn())) - longest(p.Hand(p.Turn().Other()))
}

// traits describes an opening.
func traits(p *krot.Position, m krot.Move) []string {
	hand := p.Hand(p.Turn())
	high, low := holding(hand, m.Tile.High()), holding(hand, m.Tile.Low())
	list := []string{"place: " + place(m)}
	if max(high, low) == longest(hand) {
		list = append(list, "tile: bears a number that the starter holds most of")
	}
	if m.Tile.Double() {
		return append(list, "tile: a double",
			fmt.Sprintf("a double, with its number held %d:%d by the starter and the opponent", high, 7-high))
	}
	high, low = max(high, low), min(high, low)
	return append(list, "tile: not a double",
		fmt.Sprintf("not a double, with its numbers held %d:%d and %d:%d", high, 7-high, low, 7-low))
}

func place(m krot.Move) string {
	var edges [2]int // that each half touches
	for i, h := range m.Halves() {
		for _, touches := range []bool{h.Cell.Row%(standardBoard.Rows-1) == 0, h.Cell.Col%(standardBoard.Cols-1) == 0} {
			if touches {
				edges[i]++
			}
		}
	}
	return [...]string{"clear of the edges", "end on to an edge", "along an edge", "in a corner"}[edges[0]+edges[1]]
}
