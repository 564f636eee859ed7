package krot

import (
	"fmt"
	"slices"
	"strconv"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/krot"
)

// Class implements search.Classifier. Only the first move of a round has twins: its mirror images.
func (*Thinker) Class(p games.Position) string {
	round := p.(*rules.Position)
	last, _ := round.Last()
	if len(round.History()) > 1 {
		return last.String()
	}
	size, halves := round.Board().Size(), last.Halves()
	var images []string
	for i := range 4 {
		for k := range halves {
			if c := &halves[k].Cell; i%2 == 0 {
				c.Row = size.Rows - 1 - c.Row
			} else {
				c.Col = size.Cols - 1 - c.Col
			}
		}
		images = append(images, fmt.Sprint(rules.NewMove(halves[0], halves[1])))
	}
	return slices.Min(images)
}

// Explain implements search.Explainer. It tells how the best line ends: by a number that runs out, by a pocket that
// closes, or by both.
func (*Thinker) Explain(p games.Position, _ search.Verdict, line []games.Move) games.Reason {
	if p.Outcome().Over {
		return games.Reason{games.WhyOver(p)}
	}
	if len(line) == 0 {
		return nil
	}
	for _, m := range line {
		p = games.MustPlay(p, m)
	}
	end := p.(*rules.Position)
	last, _ := end.Last()
	text := func(n games.Pips) string { return strconv.Itoa(int(n)) }
	phrase := games.Phrase{Side: end.Turn()}
	switch why := end.Impasse(); {
	case end.Hand(end.Turn()) == 0:
		phrase.ID = "krot.why.ends-empty"
	case len(why.Missing) == 0:
		phrase.ID, phrase.Values = "krot.why.ends-room", games.Values{"A": last.High.String(), "B": last.Low.String()}
	case len(why.Missing) == 2:
		phrase.ID, phrase.Values = "krot.why.ends-numbers", games.Values{"A": text(why.Missing[0]), "B": text(why.Missing[1])}
	case len(why.Shut) == 0:
		phrase.ID, phrase.Values = "krot.why.ends-number", games.Values{"A": text(why.Missing[0])}
	default:
		cell := last.Low
		if why.Shut[0] == last.Tile.High() {
			cell = last.High
		}
		phrase.ID = "krot.why.ends-both"
		phrase.Values = games.Values{"A": text(why.Missing[0]), "B": text(why.Shut[0]), "Cell": cell.String()}
	}
	return games.Reason{phrase}
}
