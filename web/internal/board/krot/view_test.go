package krot

import (
	"errors"
	"math/rand/v2"
	"testing"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// tap makes some taps, and returns the first move that comes of them, or else the last refusal.
func tap(s board.Scene, tokens ...string) (move games.Move, refusal error) {
	s.CanMove = true
	for _, token := range tokens {
		s.Selection, move, refusal = View{}.Pick(s, token)
		if move != nil {
			break
		}
	}
	return move, refusal
}

func TestOpeningsCanBeTapped(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, size := range krot.Boards() {
		p := krot.Game{}.Deal(games.Options{Size: size}, 0, r)
		moves := p.Moves()
		for range 12 {
			want := moves[r.IntN(len(moves))].(krot.Move)
			got, _ := tap(board.Scene{Position: p}, tileToken(games.First, want.Tile), want.High.String(), want.Low.String(), want.Low.String())
			if got != want {
				t.Errorf("on %s the taps for %s made %v", size, want, got)
			}
		}
	}
}

func TestTaps(t *testing.T) {
	p := example("krot 7x8 62,00/61,52,43 62@d4e4")
	for _, c := range []struct {
		taps    []string
		hint    string
		move    string
		refusal error
	}{
		{taps: []string{"1:61", "c4", "c4"}, move: "61@c4b4"},
		{taps: []string{"c4", "b4"}, move: "61@c4b4"},
		{taps: []string{"1:61", "d3", "e3", "e3"}, move: "61@d3e3"},
		{taps: []string{"e5", board.Confirm}, hint: "61@d5e5", move: "61@d5e5"},
		{taps: []string{"1:61", "c4", board.Cancel, board.Confirm}},
		{taps: []string{"1:43"}, refusal: errNoNumber},
		{taps: []string{"1:61", "f4"}, refusal: errNotHere},
		{taps: []string{"1:61", "d4"}, refusal: games.ErrTaken},
	} {
		hint, _ := p.ParseMove(c.hint)
		want, _ := p.ParseMove(c.move)
		got, refusal := tap(board.Scene{Position: p, Hint: hint}, c.taps...)
		if got != want || !errors.Is(refusal, c.refusal) {
			t.Errorf("%v gave %v, %v; want %v, %v", c.taps, got, refusal, want, c.refusal)
		}
	}
}

func TestThePromptSaysWhyTheRoundIsOver(t *testing.T) {
	for record, want := range map[string]string{
		trap:                             "Bob can't move: no room by the last tile.",
		"krot 7x8 11/22 11@a1a2":         "Bob can't move: no tile with a 1.",
		"krot 7x8 11/21 11@a1a2 21@b2b1": "Ann can't move: no tiles left.",
	} {
		got := View{}.Prompt(locale.For(locale.English), board.Scene{Position: example(record), Names: [2]string{"Ann", "Bob"}})
		if got != want {
			t.Errorf("%s: %q, want %q", record, got, want)
		}
	}
}
