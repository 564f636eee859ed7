// Package krot is the browser's board for Krot.
//
// A tile's head is the half that matches the last tile, and its tail is the other half. The first tile of a round
// matches nothing, so its higher half counts as its head. A player picks a tile and a cell for its head, in either
// order. That gives a preview, whose tail can be swung to another cell:
//
//	      ·
//	6 2 [ 2 5 ]     the head is the 2, and a tap on a dot moves the 5 there
//	      ·
//
// A token is a cell such as c4, or a side and a tile such as 0:62.
// The selection is a tile (62), a head (@c4), or a tile with its head and its tail (62@c4c5).
package krot

import (
	_ "embed" // for the stylesheet

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

//go:embed krot.css
var css string

// View implements board.View.
type View struct{}

// CSS implements board.View.
func (View) CSS() string { return css }

// Prompt implements board.View.
func (View) Prompt(say *locale.Printer, s board.Scene) string {
	t := read(s)
	last, started := t.position.Last()
	switch {
	case len(t.all) == 0:
		return t.position.WhyOver().Text(say, t.Names)
	case !t.live:
		return ""
	case t.stage == previewing && len(t.swings()) > 0:
		return say.T("web-krot.prompt-swing")
	case t.stage == previewing:
		return say.T("web-krot.prompt-confirm")
	case t.stage == tilePicked && started:
		return say.T("web-krot.prompt-cell", "Tile", board.TileName(t.chosen.move.Tile))
	case t.stage == tilePicked:
		return say.T("web-krot.prompt-anywhere", "Tile", board.TileName(t.chosen.move.Tile))
	case t.stage == headPicked:
		return say.T("web-krot.prompt-tile-for", "Cell", t.chosen.head.Cell)
	case started:
		return say.T("krot.touch", "Numbers", numbersOf(say, last.Tile)) + " " + say.T("web-krot.prompt-tile")
	}
	return say.T("krot.anywhere") + " " + say.T("web-krot.prompt-tile")
}

func numbersOf(say *locale.Printer, t games.Tile) string {
	if t.Double() {
		return say.T("krot.number", "A", int(t.High()))
	}
	return say.T("krot.numbers", "A", int(t.High()), "B", int(t.Low()))
}

// Describe implements board.View.
func (View) Describe(say *locale.Printer, _ games.Position, move games.Move) string {
	m := move.(krot.Move)
	return say.T("web-krot.move", "Tile", board.TileName(m.Tile), "A", m.High, "B", m.Low)
}
