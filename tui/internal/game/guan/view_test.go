package guan

import (
	"fmt"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/games/guan"
	"boneyard/internal/locale"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/boardtest"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/screentest"
)

func record(task string) string { return boardtest.Tasks(gatesSteps())["gates."+task].Start.Record() }

func TestView(t *testing.T) {
	boardtest.Suite{
		Game:    guan.Game{},
		Options: []games.Options{{Variant: string(guan.Adjacent)}, {Variant: string(guan.Any)}},
		Records: []string{record("capture"), record("double") + " 2:1,2,4"},
		Fork: func(b board.View) (board.View, any) {
			v := *b.(*view)
			return &v, fmt.Sprint(v.cursor, v.picked)
		},
		// The button that deals on has a test of its own.
		Targets: func(b board.View, p canvas.Point, note func(any, bool)) {
			at, ok := b.(*view).zones.At(p)
			note(at, ok && at != dealOnStop)
		},
	}.Run(t)
}

// To deal on makes only moves that are forced, so it needs no second tap.
func TestOneTapDealsOn(t *testing.T) {
	for _, size := range boardtest.Sizes {
		v := boardtest.Open(board.Example(record("deal")))
		frame := screentest.Paint(t, screentest.Color(locale.English), size.X, size.Y, v.Draw)
		if reply := v.Click(screentest.Find(t, frame, "Deal on")); reply.Move != (guan.DealOn{}) {
			t.Errorf("at %v: %+v", size, reply)
		}
	}
}

func TestKeys(t *testing.T) {
	boardtest.RunScripts(t, []boardtest.Script{
		{Record: record("take"), Presses: "right enter enter enter", Move: "1:2,3,4"},
		{Record: record("take"), Presses: "enter esc enter enter enter", Move: "1:2,3,4"},
		{Record: record("take"), Presses: "2 enter 1 right enter enter enter", Move: "1:2,3,4"},
		{Record: record("take"), Presses: "enter enter enter", Refusal: chinese.ErrThreeEqual},
		{Record: record("take"), Presses: "enter right enter right enter", Refusal: guan.ErrApart},
		{Record: record("take"), Presses: "space", Refusal: guan.ErrFindFirst},
		{Record: record("take"), Presses: "x", Move: "deal"},
		{Record: record("ends"), Presses: "left enter enter enter", Move: "1:1,2,5"},
		{Record: record("deal"), Presses: "enter", Move: "more"},
		{Record: record("capture"), Presses: "5 enter enter right enter", Move: "5:R"},
		{Record: record("double") + " 2:1,2,4", Presses: "enter enter enter", Move: "2:LR"},
	})
}

func TestATakenTripletIsNamed(t *testing.T) {
	v := boardtest.Open(board.Example(record("equal") + " 3:2,3,4"))
	if prompt := v.Prompt(screentest.Color(locale.English)); !strings.Contains(prompt, "Five sons: five equal") {
		t.Errorf("the prompt is %q", prompt)
	}
}

func TestTheLongestRowFitsEveryScreen(t *testing.T) {
	p := board.Example(record("double") + " 2:1,2,4" + strings.Repeat(" deal", 29))
	for _, size := range append(boardtest.Sizes, canvas.Point{X: 140, Y: 41}, canvas.Point{X: 70, Y: 60}) {
		for _, look := range screentest.Looks() {
			v, seen := boardtest.Open(p).(*view), map[guan.Spot]bool{}
			screentest.Paint(t, look, size.X, size.Y, v.Draw)
			for i := range size.X * size.Y {
				if at, ok := v.zones.At(canvas.Point{X: i % size.X, Y: i / size.X}); ok && at.Row == 1 {
					seen[at] = true
				}
			}
			if len(seen) != 30 {
				t.Fatalf("at %v, %d of 30 tiles can be tapped", size, len(seen))
			}
		}
	}
}

func TestTheListOfKindsFitsAndCloses(t *testing.T) {
	v := boardtest.Open(board.Example(record("double") + " 2:1,2,4"))
	boardtest.Press(v, "t")
	for _, look := range screentest.Looks() {
		for _, size := range boardtest.Sizes {
			screentest.Paint(t, look, size.X, size.Y, v.Draw)
		}
	}
	screentest.Find(t, boardtest.Show(t, v), "Coincidence")
	if !boardtest.Press(v, "q").Handled || v.(*view).showKinds {
		t.Error("q does not close the list")
	}
}

func TestTheLessonAsksForWhatItsTextsName(t *testing.T) {
	boardtest.CheckMoves(t, boardtest.Tasks(gatesSteps()), map[string]string{
		"gates.take": "1:2,3,4", "gates.equal": "3:2,3,4", "gates.ends": "1:1,2,5",
		"gates.deal": "deal", "gates.capture": "5:R", "gates.double": "2:1,2,4 2:2,3,4",
	})
	for task, want := range map[string]chinese.Kind{"take": chinese.FullDragon, "equal": chinese.FiveSons, "ends": chinese.Split} {
		p := board.Example(record(task)).(*guan.Position)
		if _, kind := p.TripletOf(p.Moves()[1]); kind != want {
			t.Errorf("%s has a %s, and its text names a %s", task, kind, want)
		}
	}
}
