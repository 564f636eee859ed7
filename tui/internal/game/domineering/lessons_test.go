package domineering

import (
	"testing"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/boardtest"
	"boneyard/tui/internal/lesson"
)

func tasks() map[string]*lesson.Task { return boardtest.Tasks(placesSteps(), safePlacesSteps()) }

func TestWhatTheTextsName(t *testing.T) {
	boardtest.CheckMoves(t, tasks(), map[string]string{
		"places.take":      "b1b2 d1d2 b2b3 d2d3 b3b4 d3d4",
		"places.outlast":   "b3b4",
		"safe-places.keep": "d4d5",
	})
	boardtest.CheckAnswers(t, safePlacesSteps(), "yes")
}

func TestTheCountsThatTheTextsGive(t *testing.T) {
	all := tasks()
	after := func(id, move string) games.Position { return board.Example(all[id].Start.Record() + " " + move) }
	flat := func(p games.Position) int { return p.(*domineering.Position).Places(domineering.Flat) }
	counted := board.Example(countedWin).(*domineering.Position)
	for claim, n := range map[string][2]int{
		"places on 4x5":          {flat(all["places.take"].Start), 8},
		"places taken by b3b4":   {flat(all["places.outlast"].Start) - flat(after("places.outlast", "b3b4")), 2},
		"safe places in a count": {len(counted.SafePlaces(domineering.Upright)), 3},
		"places in a count":      {flat(counted), 2},
	} {
		if n[0] != n[1] {
			t.Errorf("%s: %d, but the text says %d", claim, n[0], n[1])
		}
	}
	if safe := all["safe-places.keep"].Start.(*domineering.Position).SafePlaces(domineering.Upright); safe[0].String() != "a1a2" {
		t.Errorf("the safe place is %s", safe)
	}
	if v := engine.New(1<<20).Solve(t.Context(), counted, engine.Query{}).Verdict; v != engine.Win {
		t.Errorf("the counted position is a %v", v)
	}
}
