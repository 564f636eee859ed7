package command

import (
	"testing"

	"boneyard/engine"
)

type analysed struct {
	Record string
	Moves  []struct {
		Move         string
		Result       engine.Verdict
		Points, Left *int
	}
}

func TestAnalyseListsEveryMoveBestFirst(t *testing.T) {
	const krot = "krot 3x6 00,10,22/11,20,21 22@a1a2"
	for _, name := range []string{"analyse", "analyze --points --no-book --threads 2 --time 1m"} {
		moves := ask[analysed](t, name+" -", krot)[0].Moves
		best, worst := moves[0], moves[len(moves)-1]
		if best.Result != engine.Win || best.Points == nil || best.Left != nil || worst.Result != engine.Loss {
			t.Errorf("%s: from %+v to %+v", name, best, worst)
		}
	}

	deal := ask[dealt](t, "deal --seed 1 zen")[0]
	if best := ask[analysed](t, "analyse -", deal.Record)[0].Moves[0]; best.Left == nil || *best.Left != deal.Par-1 || best.Points != nil {
		t.Errorf("%+v, with a par of %d", best, deal.Par)
	}
	if over := ask[analysed](t, "analyse -", "domineering 2x2 V a1a2")[0]; over.Moves == nil || len(over.Moves) > 0 {
		t.Errorf("a game that is over has %+v", over.Moves)
	}
	if open := ask[analysed](t, "analyse --no-book --time 1ms -", "domineering 11x11 V")[0].Moves; len(open) != 110 || open[0].Result != engine.Unknown {
		t.Errorf("with no time: %+v", open)
	}
}

func TestAnalyseOverSSH(t *testing.T) {
	c := openClub(t)
	c.expect(0, "ann", "analyze krot 3x6 11,22/20,33", "The number 1 runs out")
}
