package boardtest

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/screentest"
)

// Sizes are the areas that a view gets on a phone, upright and on its side, and in a standard terminal.
var Sizes = []canvas.Point{{X: 40, Y: 15}, {X: 45, Y: 25}, {X: 80, Y: 15}, {X: 80, Y: 16}, {X: 80, Y: 20}}

var standard = canvas.Point{X: 80, Y: 24}

func checkPrompt(t *testing.T, look *canvas.Look, v board.View) {
	t.Helper()
	prompt := strings.TrimRight(v.Prompt(look), " ")
	if canvas.Width(prompt) > board.PromptWidth || len(canvas.Wrap(prompt, board.MinWidth)) > 2 {
		t.Errorf("the prompt %q is too long", prompt)
	}
}

func (s Suite) testNothingIsCutOff(t *testing.T) {
	for _, tb := range s.tables() {
		p := tb.after(4)
		hinted := sceneOf(p)
		hinted.Hint = p.Moves()[0]
		for _, scene := range []board.Scene{sceneOf(tb.after(0)), sceneOf(p), hinted} {
			v := board.For(p.Game()).NewView()
			v.Show(scene)
			for _, look := range screentest.Looks() {
				for _, size := range Sizes {
					screentest.Paint(t, look, size.X, size.Y, v.Draw)
					checkPrompt(t, look, v)
				}
			}
		}
	}
}

// Sweep taps its way over everything that a view's arrows can bring into sight, until found, which it calls after each
// frame, is satisfied.
func Sweep(t *testing.T, v board.View, size canvas.Point, found func() bool) {
	t.Helper()
	frame := screentest.Paint(t, english, size.X, size.Y, v.Draw)
	done, taps := found(), 0
	// tap reports whether there is such an arrow, and it moved something.
	tap := func(arrow string) bool {
		if done || !strings.Contains(screentest.Text(frame), arrow) {
			return false
		}
		taps++
		if taps > 200 {
			t.Fatalf("the arrows never come to an end:\n%s", screentest.Text(frame))
		}
		at, before := screentest.Find(t, frame, arrow), frame.Content
		v.Click(at)
		frame = screentest.Paint(t, english, size.X, size.Y, v.Draw)
		done = found()
		return frame.Content != before
	}
	toEnd := func(arrow string) {
		for moved := true; moved; {
			moved = tap(arrow)
		}
	}
	toEnd(" ▲ ")
	for more := true; more; more = tap(" ▼ ") {
		toEnd(" ◀ ")
		toEnd(" ▶ ")
	}
}

// testEveryTargetCanBeTapped carries testEveryMoveCanBeReached over to the other sizes: a tap on a target does the same
// at any size, so it is enough that the arrows bring every target into sight.
func (s Suite) testEveryTargetCanBeTapped(t *testing.T) {
	for _, tb := range s.tables() {
		for _, size := range Sizes {
			v := Open(tb.after(3))
			missing := s.targets(v, standard)
			Sweep(t, v, size, func() bool {
				for target := range s.targets(v, size) {
					delete(missing, target)
				}
				return len(missing) == 0
			})
			if len(missing) > 0 {
				t.Errorf("%s at %v: %v cannot be tapped", tb, size, slices.Collect(maps.Keys(missing)))
			}
		}
	}
}

func (s Suite) testAFirstTapNeverPlays(t *testing.T) {
	for _, tb := range s.tables() {
		v := Open(tb.after(2))
		for target, at := range s.targets(v, standard) {
			if fresh, _ := s.Fork(v); fresh.Click(at).Move != nil {
				t.Errorf("%s: the first tap on %v made a move", tb, target)
			}
		}
	}
}

func (s Suite) testAResizeLosesNothing(t *testing.T) {
	for _, tb := range s.tables() {
		v := Open(tb.after(3))
		Press(v, "tab space right")
		_, before := s.Fork(v)
		for _, size := range Sizes {
			canvas.Paint(english, size.X, size.Y, v.Draw)
			if _, now := s.Fork(v); now != before {
				t.Errorf("%s at %v: %v became %v", tb, size, before, now)
			}
		}
	}
}
