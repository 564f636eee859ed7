package krot

import (
	"html/template"
	"slices"
	"strconv"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// Draw implements board.View.
func (View) Draw(say *locale.Printer, s board.Scene) template.HTML {
	t := read(s)
	contents, shape := t.contents(say), t.grid.Shape()
	deep := shape.Y > 8
	var m board.Markup
	m.OpenBoard(s)
	m.Add(`<div class="%s">`, board.Classes("burrow", board.If(deep, "deep"), board.If(deep && shape.X <= 4, "slim")))
	t.drawHand(&m, say, s.Side.Other())
	m.Field(board.Field{
		Grid: t.grid, Figure: t.figure(), Live: t.live, Entry: t.entry(), Follow: deep,
		Name:     say.T("web-board.board", "Size", t.grid.Size),
		Contents: func(c games.Cell) string { return contents[c] },
	})
	t.drawHand(&m, say, s.Side)
	m.Add(`</div></div>`)
	return m.HTML()
}

// entry is the cell at which the keyboard enters the board.
func (t table) entry() games.Cell {
	last, started := t.position.Last()
	switch {
	case t.hasHead(), t.hasTile() && started:
		return t.chosen.head.Cell
	case started:
		return last.High
	}
	return games.Cell{Row: (t.grid.Size.Rows - 1) / 2, Col: (t.grid.Size.Cols - 1) / 2}
}

// heads is the cells that are offered for a head now. The first tile can go anywhere, so then none is marked.
func (t table) heads() map[games.Cell]games.Pips {
	if _, started := t.position.Last(); !started || !t.live {
		return nil
	}
	if !t.hasTile() {
		return t.all.heads()
	}
	heads := t.all.withTile(t.chosen.move.Tile).heads()
	if t.stage == previewing {
		delete(heads, t.chosen.head.Cell)
		delete(heads, t.chosen.tail.Cell)
	}
	for _, w := range t.swings() {
		delete(heads, w.tail.Cell)
	}
	return heads
}

// mark is the best that an analysis says of some ways.
func (t table) mark(some ways) (board.Mark, bool) {
	if len(t.Marks) == 0 {
		return board.Mark{}, false
	}
	moves := make([]krot.Move, len(some))
	for i, w := range some {
		moves[i] = w.move
	}
	return board.BestMark(t.Marks, moves...)
}

// cellMarks gives each cell the best mark of the moves that a tap on it leads to.
func (t table) cellMarks() map[games.Cell]board.Mark {
	if len(t.Marks) == 0 || !t.hasTile() {
		return nil
	}
	marks, fitting := map[games.Cell]board.Mark{}, t.all.withTile(t.chosen.move.Tile)
	for _, c := range t.grid.Cells() {
		leading := fitting.withHead(c)
		if t.stage == previewing {
			leading = fitting.withHead(t.chosen.head.Cell).withTail(c)
		}
		if mark, ok := t.mark(leading); ok {
			marks[c] = mark
		}
	}
	return marks
}

func (t table) figure() board.Figure {
	f, heads := trail(t.position), t.heads()
	if hint, ok := t.Hint.(krot.Move); ok && t.stage != previewing {
		f.Propose(tile(t.grid, hint, board.Hinted), board.HintBadge)
		delete(heads, hint.High)
		delete(heads, hint.Low)
	}
	addHeads(&f, t.grid, heads)
	if t.stage == headPicked {
		at := t.grid.At(t.chosen.head.Cell)
		f.Zones = append(f.Zones, board.ZoneOver(at, at, "chosen"))
	}
	for _, w := range t.swings() {
		f.Labels = append(f.Labels, board.Label{At: t.grid.At(w.tail.Cell), Text: "●", Class: "swing"})
	}
	if t.stage == previewing {
		f.Propose(tile(t.grid, t.chosen.move, board.Preview), board.ConfirmBadge)
	}
	marks := t.cellMarks()
	for _, c := range t.grid.Cells() {
		if mark, ok := marks[c]; ok {
			f.Signs = append(f.Signs, board.Sign{At: t.grid.Corner(c), Badge: mark.Badge()})
		}
	}
	return f
}

// contents says what is on each cell.
func (t table) contents(say *locale.Printer) map[games.Cell]string {
	words := make(map[games.Cell]string, t.grid.Size.Area())
	lay := func(m krot.Move, note string) {
		for _, half := range m.Halves() {
			words[half.Cell] = board.Phrases(say.T("web-krot.half", "Number", int(half.Pips), "Tile", board.TileName(m.Tile)), note)
		}
	}
	for _, c := range t.grid.Cells() {
		words[c] = say.T("web-board.free")
	}
	history := t.position.History()
	for i, m := range history {
		lay(m.(krot.Move), board.If(i == len(history)-1, say.T("web-board.last")))
	}
	for c, pips := range t.heads() {
		words[c] = board.Phrases(words[c], say.T("web-krot.takes", "Number", int(pips)))
	}
	if hint, ok := t.Hint.(krot.Move); ok && t.stage != previewing {
		lay(hint, say.T("web-board.hint"))
	}
	for _, w := range t.swings() {
		words[w.tail.Cell] = board.Phrases(words[w.tail.Cell], say.T("web-krot.swing"))
	}
	if t.stage == previewing {
		lay(t.chosen.move, say.T("web-board.confirm"))
	}
	for c, mark := range t.cellMarks() {
		words[c] = board.Phrases(words[c], mark.Words(say))
	}
	return words
}

// drawHand keeps a gap for each tile that has been played, so that no tile moves under the player's thumb.
// The hand that the viewer is not playing from is a picture with a name, which spares the keyboard its tiles.
func (t table) drawHand(m *board.Markup, say *locale.Printer, side games.Side) {
	hand, toMove := t.position.Hand(side), len(t.all) > 0 && t.position.Turn() == side
	live, held := t.live && toMove, hand.Tiles()
	m.Add(`<div class="%s">`, board.Classes("rack", board.If(side == t.Side, "near"), board.If(toMove, "to-move")))
	m.Add(`<p><b>%s</b> %s</p>`, t.Names[side], say.N("web-krot.tiles", len(held)))

	pickable := side == t.Side || live
	name := say.T("web-krot.hand", "Name", t.Names[side])
	if pickable {
		m.OpenGroup("hand", "hand"+strconv.Itoa(int(side)), name, live)
	} else {
		m.Add(`<div class="hand" role="img" aria-label="%s">`, board.Phrases(name, board.TileNames(held)))
	}
	for _, tile := range t.position.Start().(*krot.Position).Hand(side).Tiles() {
		switch {
		case !hand.Has(tile):
			m.Add(`<i></i>`)
		case pickable:
			t.drawPick(m, say, side, tile)
		default:
			m.Bone(tile, board.Western)
		}
	}
	m.Add(`</div></div>`)
}

// drawPick draws a tile of a hand as a button.
func (t table) drawPick(m *board.Markup, say *locale.Printer, side games.Side, tile games.Tile) {
	pick := board.Pick{Token: tileToken(side, tile), Name: say.T("web-board.tile", "Tile", board.TileName(tile))}
	pick.Entry = tile == t.entryTile(side)
	var fitting ways
	if t.position.Turn() == side {
		fitting = t.all.withTile(tile)
	}
	if t.stage == headPicked {
		fitting = fitting.withHead(t.chosen.head.Cell)
	}
	switch {
	case !t.live || t.position.Turn() != side:
	case t.hasTile() && t.chosen.move.Tile == tile:
		pick.Class, pick.Name = "picked", board.Phrases(pick.Name, say.T("web-board.picked"))
	case len(fitting) > 0:
		pick.Class, pick.Name = "able", board.Phrases(pick.Name, say.T("web-krot.playable"))
	default:
		pick.Class = "idle"
	}
	var badge board.Badge
	if mark, ok := t.mark(fitting); ok {
		badge, pick.Name = mark.Badge(), board.Phrases(pick.Name, mark.Words(say))
	}
	if slices.ContainsFunc(fitting, func(w way) bool { return t.Hint == w.move }) {
		badge, pick.Name = board.HintBadge, board.Phrases(pick.Name, say.T("web-board.hint"))
	}
	m.OpenPick(pick)
	m.Bone(tile, board.Western)
	m.Badge(badge)
	m.Add(`</button>`)
}

// entryTile is the tile at which the keyboard enters a hand that is not empty: one that can be played, if any.
func (t table) entryTile(side games.Side) games.Tile {
	switch {
	case !t.live || t.position.Turn() != side:
		return t.position.Hand(side).Tiles()[0]
	case t.stage != nothingPicked:
		return t.chosen.move.Tile
	}
	return t.all[0].move.Tile
}
