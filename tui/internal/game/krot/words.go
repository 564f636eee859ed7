package krot

import (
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

func (v *view) whyOver(look *canvas.Look) string {
	names := v.scene.Names
	for side, name := range names {
		names[side] = canvas.Truncate(name, longestName)
	}
	return v.position.WhyOver().Text(look, names)
}

func numbersOf(look *canvas.Look, t games.Tile) string {
	if t.Double() {
		return look.T("krot.number", "A", int(t.High()))
	}
	return look.T("krot.numbers", "A", int(t.High()), "B", int(t.Low()))
}
