package krot

import (
	"slices"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/keys"
)

func (v *view) Keys(look *canvas.Look) []keys.Help {
	if !v.choosing() {
		return nil
	}
	return []keys.Help{
		{Label: "Tab", Does: look.T("krot.tile"), Key: keys.Tab},
		{Label: keys.Arrows, Does: look.T("krot.place")},
		{Label: look.T("board.space"), Does: look.T("krot.turn"), Key: keys.Space},
		{Label: "Enter", Does: look.T("krot.lay"), Key: keys.Enter},
	}
}

func (v *view) Prompt(look *canvas.Look) string {
	last, started := v.position.Last()
	if len(v.playable) == 0 {
		return v.whyOver(look)
	}
	hint, hinted := v.scene.Hint.(krot.Move)
	switch {
	case hinted:
		return look.T("krot.hint", "Tile", domino.Name(hint.Tile), "A", hint.High, "B", hint.Low)
	case !v.choosing():
		return ""
	case v.input.Tapping() && v.input.Previewed:
		return look.T("krot.prompt-again")
	}
	rule := look.T("krot.anywhere")
	if started {
		rule = look.T("krot.touch", "Numbers", numbersOf(look, last.Tile))
	}
	if v.input.Tapping() {
		return rule + " " + look.T("krot.prompt-tap")
	}
	return rule + " " + look.T("krot.prompt", "Tile", domino.Name(v.held.Tile), "A", v.held.High, "B", v.held.Low) +
		board.Steady(v.position.Board().Size(), v.held.High, v.held.Low)
}

// longestName keeps a prompt that starts with a name within two lines of a narrow screen.
const longestName = 17

// whyOver tells apart the numbers of the last tile that the loser lacks from those that have no room beside them.
func (v *view) whyOver(look *canvas.Look) string {
	hand, name := v.position.Hand(v.position.Turn()).Tiles(), canvas.Truncate(v.scene.Names[v.position.Turn()], longestName)
	last, started := v.position.Last()
	holds := func(n games.Pips) bool {
		return slices.ContainsFunc(hand, func(t games.Tile) bool { return t.High() == n || t.Low() == n })
	}
	switch high, low := last.Tile.High(), last.Tile.Low(); {
	case len(hand) == 0:
		return look.T("krot.over-empty", "Name", name)
	case !started || !v.roomBy(last.High) && !v.roomBy(last.Low) || holds(high) && holds(low):
		return look.T("krot.over-room", "Name", name)
	case holds(high):
		return look.T("krot.over-both", "Name", name, "Missing", int(low), "Shut", int(high))
	case holds(low):
		return look.T("krot.over-both", "Name", name, "Missing", int(high), "Shut", int(low))
	}
	return look.T("krot.over-number", "Name", name, "Numbers", numbersOf(look, last.Tile))
}

// roomBy reports whether any tile at all could lie next to a cell.
func (v *view) roomBy(cell games.Cell) bool {
	b := v.position.Board()
	for _, near := range cell.Neighbours() {
		for _, far := range near.Neighbours() {
			if b.Free(near) && b.Free(far) {
				return true
			}
		}
	}
	return false
}

func numbersOf(look *canvas.Look, t games.Tile) string {
	if t.Double() {
		return look.T("krot.number", "A", int(t.High()))
	}
	return look.T("krot.numbers", "A", int(t.High()), "B", int(t.Low()))
}
