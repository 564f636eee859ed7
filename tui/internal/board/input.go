package board

import (
	"boneyard/tui/internal/canvas"
)

// Input remembers how the player gives their moves, so that prompts can speak of keys or of taps.
type Input struct {
	used, tapped, narrow bool
	// Previewed is set once the player has seen the held move as their own choice. Only then does a tap play it.
	Previewed bool
}

// Fit notes the size of the screen.
func (in *Input) Fit(a canvas.Area) { in.narrow = a.W < WideWidth }

// Key notes a press of a key that the view took.
func (in *Input) Key() { in.used, in.tapped, in.Previewed = true, false, true }

// Tap notes a tap on a tile or a cell, and reports whether a move had been previewed before it.
func (in *Input) Tap() (previewed bool) {
	previewed = in.Previewed
	in.used, in.tapped, in.Previewed = true, true, true
	return previewed
}

// Tapping reports whether the player last tapped, or has done nothing yet on a narrow screen.
func (in *Input) Tapping() bool { return in.tapped || !in.used && in.narrow }
