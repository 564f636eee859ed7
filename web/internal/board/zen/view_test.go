package zen

import (
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// A preview must show the very groups that the move makes, also where a pair moves as a whole.
func TestAPreviewShowsTheResult(t *testing.T) {
	r, doubles := rand.New(rand.NewPCG(1, 2)), 0
	for range 10 {
		p := zen.Game{}.Deal(games.Options{Variant: string(zen.Eight), Rules: string(zen.Classic)}, 0, r)
		for moves := p.Moves(); len(moves) > 0 && len(p.History()) < 20; moves = p.Moves() {
			m := moves[r.IntN(len(moves))].(zen.Move)
			s := board.Scene{Position: p, CanMove: true}
			slots := read(s).slotsOf(m.A, m.B)
			s.Selection = slots[len(slots)-1].String() + "/" + slots[0].String()
			doubles += m.A.Tiles.Len() - 1
			p = games.MustPlay(p, m)
			if got, want := shown(read(s)), p.(*zen.Position).Groups(); !slices.Equal(got, want) {
				t.Fatalf("%s was previewed as %v, want %v", p.Record(), got, want)
			}
		}
	}
	if doubles == 0 {
		t.Error("no exchange of two tiles was tried")
	}
}

func shown(t table) []zen.Group {
	looks := t.looks(locale.For(locale.English))
	groups := make([]zen.Group, len(t.position.Groups()))
	for _, s := range t.slots {
		groups[s.group] = zen.NewGroup(append(groups[s.group].Tiles(), looks[s].tile)...)
	}
	return groups
}
