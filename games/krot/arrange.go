package krot

import (
	"strings"

	"boneyard/games"
)

// DraftOf implements games.Arranger. A draft is the hands as they were dealt, written as in a record.
func (Game) DraftOf(p games.Position) string { return draftOf(p.(*Position).dealt) }

func draftOf(hands [2]Hand) string { return hands[0].String() + "/" + hands[1].String() }

// Arrange implements games.Arranger. A tile is in one hand at most, unless the board is played with two sets.
func (Game) Arrange(o games.Options, draft string) games.Arrangement {
	var hands [2]Hand
	first, second, _ := strings.Cut(draft, "/")
	hands[0], _ = parseHand(first) // a hand that can't be read is empty
	hands[1], _ = parseHand(second)
	oneSet := o.Size.Area() <= 2*Full.Len()

	a := games.Arrangement{Prompt: "krot.arrange.prompt", Position: newPosition(o.Size, hands)}
	for side, title := range []string{"krot.arrange.first", "krot.arrange.second"} {
		tray := games.Tray{Title: title}
		for _, t := range Full.Tiles() {
			next := hands
			next[side] ^= bit(t)
			if oneSet && next[side].Has(t) {
				next[1-side] = next[1-side].without(t)
			}
			tray.Rows = append(tray.Rows, []games.Piece{{Look: games.TilePiece, Tile: t, On: hands[side].Has(t), Next: draftOf(next)}})
		}
		a.Trays = append(a.Trays, tray)
	}
	return a
}
