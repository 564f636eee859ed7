package tui

import (
	"testing"

	"boneyard/games/all"
	"boneyard/tui/internal/board"
)

func TestEveryGameIsRegistered(t *testing.T) {
	for _, g := range all.Games() {
		if board.For(g.Name()).NewView() == nil {
			t.Errorf("%s has no view", g.Name())
		}
	}
}
