package krot

import (
	"slices"
	"strconv"

	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/web/internal/board"
)

var (
	errNoNumber = fault.New("web-krot-no-number", "{1} shares no number with the last tile, {2}")
	errNoRoom   = fault.New("web-krot-no-room", "there is no room for {1} next to the last tile")
	errNotHere  = fault.New("web-krot-not-here", "tap a marked cell next to the last tile")
)

func tileToken(side games.Side, t games.Tile) string {
	return strconv.Itoa(int(side)) + ":" + t.String()
}

// Pick implements board.View.
func (View) Pick(s board.Scene, token string) (string, games.Move, error) {
	t := read(s)
	if !t.live {
		return "", nil, nil
	}
	cell, isCell := t.grid.Cell(token)
	if t.stage == previewing && (token == board.Confirm || isCell && t.chosen.covers(cell)) {
		return "", t.chosen.move, nil
	}
	if isCell {
		selection, refusal := t.tapCell(cell)
		return selection, nil, refusal
	}
	for _, tile := range t.position.Hand(t.position.Turn()).Tiles() {
		if token == tileToken(t.position.Turn(), tile) {
			selection, refusal := t.tapTile(tile)
			return selection, nil, refusal
		}
	}
	return "", nil, nil
}

// tapTile picks a tile, or puts it back. It keeps the chosen head if the tile fits there.
func (t table) tapTile(tile games.Tile) (string, error) {
	last, _ := t.position.Last()
	fitting := t.all.withTile(tile)
	switch {
	case len(fitting) == 0 && shareNumber(tile, last.Tile):
		return "", errNoRoom.With(board.TileName(tile))
	case len(fitting) == 0:
		return "", errNoNumber.With(board.TileName(tile), board.TileName(last.Tile))
	case t.hasTile() && tile == t.chosen.move.Tile:
		return "", nil
	}
	if there := fitting.withHead(t.chosen.head.Cell); t.hasHead() && len(there) > 0 {
		fitting = there
	}
	return t.narrow(fitting, tilePicked), nil
}

// tapCell swings the preview's tail to a cell, or else chooses the cell for the head.
func (t table) tapCell(c games.Cell) (string, error) {
	if swung := t.swings().withTail(c); len(swung) > 0 {
		return swung[0].selection(previewing), nil
	}
	hinted := t.all.where(func(w way) bool { return t.Hint == w.move && w.covers(c) })
	fitting := t.all.withHead(c)
	if t.hasTile() {
		fitting = fitting.withTile(t.chosen.move.Tile)
	}
	switch {
	case len(hinted) > 0 && (t.stage == nothingPicked || len(fitting) == 0):
		return hinted[0].selection(previewing), nil
	case t.stage == headPicked && c == t.chosen.head.Cell:
		return "", nil
	case len(fitting) > 0:
		return t.narrow(fitting, headPicked), nil
	case !t.position.Board().Free(c):
		return t.chosen.selection(t.stage), games.ErrTaken.With(c)
	}
	return t.chosen.selection(t.stage), errNotHere
}

// narrow previews one of some ways if they all have the same tile and head. Otherwise the selection stays at a stage.
func (t table) narrow(fitting ways, otherwise stage) string {
	first := fitting[0]
	if slices.ContainsFunc(fitting, func(w way) bool { return w.move.Tile != first.move.Tile || w.head != first.head }) {
		return first.selection(otherwise)
	}
	return slices.MaxFunc(fitting, func(a, b way) int { return t.appeal(a) - t.appeal(b) }).selection(previewing)
}

// appeal ranks the ways that a preview may start in: the hint, then straight on from the last tile, then lying flat.
func (t table) appeal(w way) int {
	last, started := t.position.Last()
	match, _ := matchOf(last, w.head)
	switch {
	case t.Hint == w.move:
		return 3
	case started && (match.Cell.Row == w.tail.Cell.Row || match.Cell.Col == w.tail.Cell.Col):
		return 2
	case t.grid.At(w.tail.Cell).X > t.grid.At(w.head.Cell).X:
		return 1
	}
	return 0
}

func shareNumber(a, b games.Tile) bool {
	return a.High() == b.High() || a.High() == b.Low() || a.Low() == b.High() || a.Low() == b.Low()
}
