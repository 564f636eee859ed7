package krot

import (
	"slices"

	"boneyard/games"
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
		return v.whyOver(look, last.Tile)
	}
	if !v.choosing() {
		return ""
	}
	if v.byMouse {
		return look.T("krot.prompt-click")
	}
	rule := look.T("krot.anywhere")
	if started {
		rule = look.T("krot.touch", "Numbers", numbersOf(look, last.Tile))
	}
	return rule + " " + look.T("krot.prompt", "Tile", domino.Name(v.held.Tile), "A", v.held.High, "B", v.held.Low) +
		board.Steady(v.position.Board().Size(), v.held.High, v.held.Low)
}

func (v *view) whyOver(look *canvas.Look, last games.Tile) string {
	hand, name := v.position.Hand(v.position.Turn()).Tiles(), v.scene.Names[v.position.Turn()]
	matches := func(t games.Tile) bool {
		return t.High() == last.High() || t.High() == last.Low() || t.Low() == last.High() || t.Low() == last.Low()
	}
	switch {
	case len(hand) == 0:
		return look.T("krot.over-empty", "Name", name)
	case v.opening() || slices.ContainsFunc(hand, matches):
		return look.T("krot.over-room", "Name", name)
	}
	return look.T("krot.over-number", "Name", name, "Numbers", numbersOf(look, last))
}

func numbersOf(look *canvas.Look, t games.Tile) string {
	if t.Double() {
		return look.T("krot.number", "A", int(t.High()))
	}
	return look.T("krot.numbers", "A", int(t.High()), "B", int(t.Low()))
}
