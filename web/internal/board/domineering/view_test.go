package domineering

import (
	"errors"
	"testing"

	"boneyard/games"
	"boneyard/web/internal/board"
)

func TestTaps(t *testing.T) {
	p := board.Example("domineering 5x3 V c1c2 b4c4")
	for _, c := range []struct {
		selection, token, want string
		refusal                error
	}{
		{"", "a2", "a2a3", nil},
		{"", "a5", "a4a5", nil},
		{"a1a2", "a3", "a2a3", nil},
		{"a3a4", "a2", "a2a3", nil},
		{"c1c2", "a1", "a1a2", nil},
		{"", "c3", "", errNoUpright},
		{"", "c1", "", games.ErrTaken},
	} {
		got, move, refusal := View{}.Pick(board.Scene{Position: p, CanMove: true, Selection: c.selection}, c.token)
		if got != c.want || move != nil || !errors.Is(refusal, c.refusal) {
			t.Errorf("%s at %q gave %q, %v, %v; want %q, %v", c.token, c.selection, got, move, refusal, c.want, c.refusal)
		}
	}
}

func TestThePictureOfTheEndIsOver(t *testing.T) {
	if outcome := board.Example(noRoom).Outcome(); !outcome.Over || outcome.Winner != games.First {
		t.Errorf("its outcome is %+v", outcome)
	}
}

func TestAnUprightDominoStandsOnEveryBoard(t *testing.T) {
	for _, record := range []string{"domineering 2x26 V z1z2", "domineering 128x1 V a1a2"} {
		if at := (View{}).Figure(board.Example(record)).Tiles[0].At; at[0].X != at[1].X {
			t.Errorf("%s: it lies at %v", record, at)
		}
	}
}
