package domineering

import (
	"fmt"
	"strconv"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/domineering"
)

// Class implements search.Classifier.
func (*Thinker) Class(p games.Position) string {
	return fmt.Sprint(boardOf(p.(*rules.Position)).class())
}

// Explain implements search.Explainer. It counts the places, the safe places and the regions.
func (*Thinker) Explain(position games.Position, _ search.Verdict, _ []games.Move) games.Reason {
	p := position.(*rules.Position)
	if p.Outcome().Over {
		return games.Reason{p.WhyOver()}
	}
	var r games.Reason
	var safe, places [2]string
	for _, side := range []games.Side{games.First, games.Second} {
		axis := p.AxisOf(side)
		safe[side], places[side] = strconv.Itoa(len(p.SafePlaces(axis))), strconv.Itoa(p.Places(axis))
	}
	say := func(id string, side games.Side, values games.Values) {
		r = append(r, games.Phrase{ID: "domineering.why." + id, Side: side, Values: values})
	}
	if winner, proven := p.Counted(); proven {
		say("counted", winner, games.Values{"Safe": safe[winner], "Places": places[winner.Other()]})
		return r
	}
	mover := p.Turn()
	say("safe", mover, games.Values{"Mine": safe[mover], "Theirs": safe[mover.Other()]})
	say("places", mover, games.Values{"Mine": places[mover], "Theirs": places[mover.Other()]})
	if regions := p.Regions(); len(regions) > 1 {
		say("regions", mover, games.Values{"Regions": strconv.Itoa(len(regions)), "Contested": strconv.Itoa(contested(regions))})
	}
	return r
}

func contested(regions []rules.Region) (n int) {
	for _, r := range regions {
		if r.Fits[rules.Upright] && r.Fits[rules.Flat] {
			n++
		}
	}
	return n
}
