package zen

import (
	"html/template"
	"slices"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// Draw implements board.View.
func (View) Draw(say *locale.Printer, s board.Scene) template.HTML {
	t := read(s)
	looks := t.looks(say)
	var m board.Markup
	m.OpenBoard(s)
	m.OpenGroup("clutches", "clutches", say.T("zen.variant."+string(t.position.Variant())), t.live)
	for i := range t.position.Groups() {
		t.drawGroup(&m, say, i, looks)
	}
	m.Add(`</div><ul class="goals">`)
	for _, g := range t.position.Goals() {
		m.Add(`<li class="%s">%s <b>%d/%d%s</b></li>`,
			board.If(g.Met(), "met"), say.T("zen.aim."+string(g.Aim)), min(g.Have, g.Need), g.Need, board.If(g.Met(), " ✓"))
	}
	m.Add(`</ul>`)
	drawKinds(&m, say, t.position.Rules())
	m.Add(`</div>`)
	return m.HTML()
}

// look is how one slot is drawn.
type look struct {
	tile  games.Tile
	pick  board.Pick
	badge board.Badge
}

func (l *look) note(words string) { l.pick.Name = board.Phrases(l.pick.Name, words) }

// looks works out every slot. The tiles of a preview are shown where they would go.
func (t table) looks(say *locale.Printer) map[slot]*look {
	looks := make(map[slot]*look, len(t.slots))
	for _, s := range t.slots {
		looks[s] = &look{tile: t.tile(s), pick: board.Pick{Token: s.String()}}
	}
	moved := slices.DeleteFunc(slices.Clone(t.slots), func(s slot) bool { return !t.moved(s) })
	for i, s := range moved {
		looks[s].tile = t.tile(moved[(i+len(moved)/2)%len(moved)])
	}
	offers := t.offers()
	for s, l := range looks {
		l.pick.Name = say.T("web-board.tile", "Tile", board.TileName(l.tile))
		t.showChoice(say, s, l, offers[s])
	}
	if hint, ok := t.Hint.(zen.Move); ok && !t.previewing {
		for _, s := range t.slotsOf(hint.A, hint.B) {
			looks[s].badge = board.HintBadge
			looks[s].note(say.T("web-board.hint"))
		}
	}
	if history := t.position.History(); len(history) > 0 && !t.picking {
		last := history[len(history)-1].(zen.Move)
		for _, s := range t.slotsOf(zen.Gift{From: last.A.From, Tiles: last.B.Tiles}, zen.Gift{From: last.B.From, Tiles: last.A.Tiles}) {
			looks[s].pick.Class = board.Classes(looks[s].pick.Class, "last")
			looks[s].note(say.T("web-board.last"))
		}
	}
	looks[t.picked].pick.Entry = true
	return looks
}

// showChoice shows the moves that a tap on a slot leads towards.
func (t table) showChoice(say *locale.Printer, s slot, l *look, moves []zen.Move) {
	switch {
	case !t.live:
	case t.moved(s):
		l.pick.Class, l.badge = "picked", board.ConfirmBadge
		l.note(say.T("web-board.confirm"))
	case t.picking && s == t.picked:
		l.pick.Class = "picked"
		l.note(say.T("web-board.picked"))
	case t.picking && len(moves) > 0:
		l.pick.Class = "able free"
		l.note(say.T("web-zen.partner"))
	case t.picking:
		l.pick.Class = "idle"
	case len(moves) > 0:
		l.pick.Class = "free"
		l.note(say.T("web-zen.movable"))
	}
	if mark, ok := t.mark(moves); ok {
		l.badge = mark.Badge()
		l.note(mark.Words(say))
	}
}

// mark is the best that an analysis says of some moves, or of others with the same result.
func (t table) mark(moves []zen.Move) (board.Mark, bool) {
	var marked []zen.Move
	for move := range t.Marks {
		if slices.ContainsFunc(moves, func(m zen.Move) bool { return t.alike(move.(zen.Move), m) }) {
			marked = append(marked, move.(zen.Move))
		}
	}
	return board.BestMark(t.Marks, marked...)
}

// slotsOf finds a slot for each tile of some gifts.
func (t table) slotsOf(gifts ...zen.Gift) []slot {
	var found []slot
	for _, gift := range gifts {
		for _, tile := range gift.Tiles.Tiles() {
			i := slices.IndexFunc(t.slots, func(s slot) bool {
				return s.group == gift.From && t.tile(s) == tile && !slices.Contains(found, s)
			})
			if i >= 0 {
				found = append(found, t.slots[i])
			}
		}
	}
	return found
}

func (t table) drawGroup(m *board.Markup, say *locale.Printer, i int, looks map[slot]*look) {
	tiles := make([]games.Tile, t.position.Groups()[i].Len())
	for place := range tiles {
		tiles[place] = looks[slot{i, place}].tile
	}
	shown := zen.NewGroup(tiles...)
	valid, kind := shown.Kind(t.position.Rules()) != zen.Invalid, t.kindName(say, shown)
	changed := t.previewing && (i == t.picked.group || i == t.partner.group)

	m.Add(`<div class="%s" role="group" aria-label="%s">`,
		board.Classes("clutch", board.If(valid, "valid"), board.If(changed, "changed")), say.T("web-zen.group", "Number", i+1, "Kind", kind))
	for place := range tiles {
		l := looks[slot{i, place}]
		m.OpenPick(l.pick)
		m.Bone(l.tile, board.Chinese)
		m.Badge(l.badge)
		m.Add(`</button>`)
	}
	m.Add(`<p aria-hidden="true">%s</p></div>`, kind)
}
