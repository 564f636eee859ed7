package guan

import (
	"html/template"
	"slices"
	"strconv"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/games/guan"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// Draw implements board.View.
func (View) Draw(say *locale.Printer, s board.Scene) template.HTML {
	t := read(s)
	var m board.Markup
	m.OpenBoard(s)
	m.Add(`<div class="gates">`)
	m.OpenGroup("gate-felt", "gates", say.T("game.guan"), t.live)
	for row := guan.GeneralsRow; row < guan.Rows; row++ {
		t.drawLine(&m, say, row)
	}
	t.drawQueue(&m, say)
	m.Add(`</div>`)
	t.drawKinds(&m, say)
	m.Add(`</div></div>`)
	return m.HTML()
}

// drawLine draws a row, or the generals.
func (t table) drawLine(m *board.Markup, say *locale.Printer, row int) {
	class, number, name := "gate", strconv.Itoa(row+1), say.T("guan.row", "Row", row+1)
	if row == guan.GeneralsRow {
		class, number, name = "gate generals", "", say.T("guan.generals")
	}
	m.Add(`<div class="%s" role="group" aria-label="%s"><b aria-hidden="true">%s</b><div>`, class, name, number)
	for place, tile := range t.position.Line(row) {
		t.drawTile(m, say, guan.Spot{Row: row, Place: place}, tile)
	}
	switch {
	case row == guan.GeneralsRow && t.position.Solved():
		m.Add(`<p class="passed">✓ %s</p>`, say.T("guan.solved"))
	case row == guan.GeneralsRow:
		m.Add(`<p aria-hidden="true">%s</p>`, name)
	case t.position.Closed(row):
		m.Add(`<p class="passed">✓ %s</p>`, say.T("guan.closed"))
	}
	m.Add(`</div></div>`)
}

func (t table) drawTile(m *board.Markup, say *locale.Printer, s guan.Spot, tile games.Tile) {
	pick := board.Pick{Token: tokenOf(s), Name: say.T("web-board.tile", "Tile", board.TileName(tile))}
	switch inner := s.Place > 0 && s.Place < len(t.position.Generals())-1; {
	case slices.Contains(t.picked, s):
		pick.Class, pick.Name = "picked", board.Phrases(pick.Name, say.T("web-board.picked"))
	case s.Row == guan.GeneralsRow && inner:
		pick.Class = "idle"
	}
	badge, words := t.advice(say, func(move games.Move) bool { return slices.Contains(t.position.SpotsOf(move), s) })
	pick.Name = board.Phrases(pick.Name, words)
	m.OpenPick(pick)
	m.Bone(tile, board.Chinese)
	m.Badge(badge)
	m.Add(`</button>`)
}

// advice is what the hint, or else an analysis, says of the moves that a pick belongs to.
func (t table) advice(say *locale.Printer, belongs func(games.Move) bool) (badge board.Badge, words string) {
	if t.Hint != nil && belongs(t.Hint) {
		return board.HintBadge, say.T("web-board.hint")
	}
	var moves []games.Move
	for move := range t.Marks {
		if belongs(move) {
			moves = append(moves, move)
		}
	}
	mark, found := board.BestMark(t.Marks, moves...)
	if !found {
		return badge, ""
	}
	return mark.Badge(), mark.Words(say)
}

// drawQueue draws the queue, which is the pick that deals once, and the button that deals on.
func (t table) drawQueue(m *board.Markup, say *locale.Printer) {
	queue := t.position.Queue()
	_, kind := t.position.LastTriplet()
	badge, words := t.advice(say, func(move games.Move) bool { return move == guan.Deal{} })
	count := say.T("guan.queue", "Count", len(queue))

	m.Add(`<div class="gate-queue">`)
	m.OpenPick(board.Pick{Token: guan.Deal{}.String(), Name: board.Phrases(say.T("guan.deal-once"), count, board.TileNames(queue), words)})
	m.Add(`<span>`)
	for i, tile := range queue {
		m.Add(`<i class="%s">`, board.If(i < 3 && kind != chinese.None, "last"))
		m.Bone(tile, board.Chinese)
		m.Add(`</i>`)
	}
	m.Add(`</span><small>%s%s</small>`, count, board.If(len(queue) > 0 && t.live, " · "+say.T("web-guan.tap-to-deal")))
	m.Badge(badge)
	m.Add(`</button>`)
	due := t.live && !t.position.HasFind()
	m.OpenPick(board.Pick{Token: guan.DealOn{}.String(), Name: say.T("guan.deal-on"), Class: board.Classes("deal-on", board.If(due, "due")), Entry: true})
	m.Add(`%s</button></div>`, say.T("guan.deal-on"))
}

// drawKinds adds the list of triplets, with the one just taken picked out. It is folded away unless there is room beside the table.
func (t table) drawKinds(m *board.Markup, say *locale.Printer) {
	_, last := t.position.LastTriplet()
	m.Add(`<details class="kinds" data-keep="kinds"><summary>%s</summary><ul>`, say.T("guan.kinds-title"))
	for _, example := range chinese.Examples() {
		m.Add(`<li class="%s"><span aria-hidden="true">`, board.If(example.Kind == last, "taken"))
		for _, tile := range example.Tiles {
			m.Bone(tile, board.Chinese)
		}
		m.Add(`</span><p><b>%s</b> %s</p></li>`, say.T(example.Kind.NameID()), say.T(example.Kind.ShapeID()))
	}
	m.Add(`</ul><p>%s</p></details>`, say.T("zen.table.exactly"))
}
