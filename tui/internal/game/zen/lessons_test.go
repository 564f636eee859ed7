package zen

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"boneyard/engine"
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/tui/internal/boardtest"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/lesson"
	"boneyard/tui/internal/screentest"
)

func tasks() map[string]*lesson.Task { return boardtest.Tasks(exchangeSteps()) }

func TestWhatTheTextsName(t *testing.T) {
	boardtest.CheckMoves(t, tasks(), map[string]string{
		"exchange.dragons": "1:66/2:33",
		"exchange.pair":    "8:43,52/11:11,51",
	})
	boardtest.CheckAnswers(t, pairsSteps(), "yes yes no yes no")
	boardtest.CheckAnswers(t, tripletsSteps(), "five-sons split five-points full-fourteen coincidence none full-dragon small-dragon")
}

func TestTheSolverFindsNoShorterExchange(t *testing.T) {
	e, all := engine.New(1<<20), tasks()
	for id, moves := range map[string]int{"exchange.dragons": 1, "exchange.pair": 1, "exchange.borrow": 2} {
		if s := e.Solve(t.Context(), all[id].Start, engine.Query{Shortest: true}); len(s.Line) != moves || !s.Optimal {
			t.Errorf("%s: the solver gives %v", id, s.Line)
		}
	}
	if kinds := all["exchange.borrow"].Start.(*zen.Position).Kinds(); kinds[5] != zen.Invalid || kinds[6] != zen.Invalid {
		t.Errorf("the kinds are %v", kinds)
	}
}

// look checks that the drill fits in every language, and returns its English screen.
func look(t *testing.T, d *drill) canvas.Frame {
	t.Helper()
	for _, l := range locale.Languages() {
		screentest.Paint(t, screentest.Color(l), lesson.MinWidth, lesson.MinHeight, d.Draw)
	}
	return screentest.Paint(t, screentest.Color(locale.English), lesson.MinWidth, lesson.MinHeight, d.Draw)
}

func TestDrill(t *testing.T) {
	d := newDrill(rand.New(rand.NewPCG(1, 2)))
	answer := func(right bool) zen.Kind {
		kind, option := d.kind, d.question.Right
		if !right {
			option = (option + 1) % len(d.question.Options)
		}
		look(t, d)
		d.Key(keys.Key(strconv.Itoa((option + 1) % 10)))
		look(t, d)
		d.Key(keys.Enter)
		return kind
	}
	for range 3 {
		answer(true)
	}
	screentest.Find(t, look(t, d), "Streak 3 · best 3")
	for range 5 {
		missed, again := answer(false), 0
		screentest.Find(t, look(t, d), "Streak 0")
		for range 2*repeats + 1 {
			if answer(true) == missed {
				again++
			}
		}
		if again < repeats {
			t.Errorf("%s was missed, and came back %d times", missed, again)
		}
	}
	screentest.Find(t, look(t, d), "Streak 5 · best 5")
}

func TestTheDrillKnowsEveryTriplet(t *testing.T) {
	total := 0
	for _, kind := range tripletKinds() {
		total += len(triplets()[kind])
	}
	if valid := total - len(triplets()[zen.Invalid]); total != 1550 || valid != 195 {
		t.Errorf("%d triplets, %d of them valid", total, valid)
	}
}

func TestTheDrillAsksWhatItShows(t *testing.T) {
	q := whichKind("lesson.drill.ask", zen.NewGroup(11, 61, 66), false)
	if got := q.Options[q.Right].Name; got != "zen.kind.split" {
		t.Errorf("the answer is %s", got)
	}
}
