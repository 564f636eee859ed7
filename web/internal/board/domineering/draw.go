package domineering

import (
	"html/template"
	"image"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// What tells the two players apart, by axis.
var (
	sets      = [2]board.Set{domineering.Upright: board.Blue, domineering.Flat: board.Amber}
	safeSigns = [2]string{domineering.Upright: "↕\ufe0e", domineering.Flat: "↔\ufe0e"} // U+FE0E asks for text, not an emoji.
)

// safePlaces is each player's safe places, by axis.
type safePlaces [2][]domineering.Move

func safePlacesOf(p *domineering.Position) safePlaces {
	return safePlaces{p.SafePlaces(domineering.Upright), p.SafePlaces(domineering.Flat)}
}

func gridOf(p *domineering.Position) board.Grid {
	return board.Grid{Size: p.Board().Size(), Straight: true}
}

func tile(g board.Grid, m domineering.Move, state board.State) board.Tile {
	return board.Tile{At: [2]image.Point{g.At(m.A), g.At(m.B)}, Set: sets[m.Axis()], State: state}
}

// Figure implements board.View.
func (View) Figure(position games.Position) board.Figure {
	p := position.(*domineering.Position)
	grid := gridOf(p)
	f := grid.Figure()
	for _, hole := range p.Holes() {
		f.Holes = append(f.Holes, grid.At(hole))
	}
	for _, m := range p.History() {
		f.Tiles = append(f.Tiles, tile(grid, m.(domineering.Move), ""))
	}
	if len(f.Tiles) > 0 {
		f.Tiles[len(f.Tiles)-1].State = board.Last
	}
	return f
}

func (s safePlaces) draw(f *board.Figure, g board.Grid) {
	for axis, places := range s {
		for _, m := range places {
			f.Zones = append(f.Zones, board.ZoneOver(g.At(m.A), g.At(m.B), "safe "+string(sets[axis])))
			f.Labels = append(f.Labels, board.Label{At: tile(g, m, "").Middle(), Text: safeSigns[axis], Class: "safe " + string(sets[axis])})
		}
	}
}

// Draw implements board.View.
func (View) Draw(say *locale.Printer, s board.Scene) template.HTML {
	t := read(s)
	safe := safePlacesOf(t.position)
	contents := t.contents(say, safe)
	entry := games.Cell{Row: (t.grid.Size.Rows - 1) / 2, Col: (t.grid.Size.Cols - 1) / 2}
	long := t.grid.Size.Rows > domineering.MaxSide
	switch history := t.position.History(); {
	case t.previewing:
		entry = t.preview.A
	case long && len(history) > 0:
		entry = history[len(history)-1].(domineering.Move).A
	}

	var m board.Markup
	m.OpenBoard(s)
	m.Field(board.Field{
		Grid: t.grid, Figure: t.figure(safe), Live: t.live, Entry: entry, Follow: long && len(t.position.History()) > 0,
		Name:     say.T("web-board.board", "Size", t.grid.Size),
		Contents: func(c games.Cell) string { return contents[c] },
	})
	m.Add(`<div class="tallies">`)
	for _, side := range []games.Side{s.Side, s.Side.Other()} {
		t.tally(&m, say, side, safe)
	}
	m.Add(`</div></div>`)
	return m.HTML()
}

func (t table) figure(safe safePlaces) board.Figure {
	f := View{}.Figure(t.position)
	safe.draw(&f, t.grid)
	for _, m := range t.moves {
		if mark, ok := t.Marks[m]; ok {
			f.Signs = append(f.Signs, board.Sign{At: tile(t.grid, m, "").Middle(), Badge: mark.Badge()})
		}
	}
	if hint, ok := t.Hint.(domineering.Move); ok {
		f.Propose(tile(t.grid, hint, board.Hinted), board.HintBadge)
	}
	if t.previewing {
		f.Propose(tile(t.grid, t.preview, board.Preview), board.ConfirmBadge)
	}
	return f
}

// contents says what is on each cell.
func (t table) contents(say *locale.Printer, safe safePlaces) map[games.Cell]string {
	words := make(map[games.Cell]string, t.grid.Size.Area())
	set := func(m domineering.Move, text string) { words[m.A], words[m.B] = text, text }
	add := func(m domineering.Move, text string) {
		words[m.A], words[m.B] = board.Phrases(words[m.A], text), board.Phrases(words[m.B], text)
	}
	for _, c := range t.grid.Cells() {
		words[c] = say.T("web-board.free")
	}
	for _, c := range t.position.Holes() {
		words[c] = say.T("web-domineering.hole")
	}
	for _, places := range safe {
		for _, m := range places {
			add(m, say.T("web-domineering.safe."+m.Axis().String()))
		}
	}
	history := t.position.History()
	for i, move := range history {
		m := move.(domineering.Move)
		set(m, board.Phrases(say.T("domineering.axis."+m.Axis().String()), board.If(i == len(history)-1, say.T("web-board.last"))))
	}
	for _, m := range t.moves {
		if mark, ok := t.Marks[m]; ok {
			words[m.A] = board.Phrases(words[m.A], mark.Words(say))
		}
	}
	if hint, ok := t.Hint.(domineering.Move); ok {
		add(hint, say.T("web-board.hint"))
	}
	if t.previewing {
		set(t.preview, say.T("web-board.confirm"))
	}
	return words
}

// tally shows a player's domino and the room that they have left. It is also the legend of the safe places.
func (t table) tally(m *board.Markup, say *locale.Printer, side games.Side, safe safePlaces) {
	axis := t.position.AxisOf(side)
	toMove := len(t.moves) > 0 && t.position.Turn() == side
	m.Add(`<div class="%s">`, board.Classes("tally", string(sets[axis]), board.If(toMove, "to-move")))
	m.Add(`<i role="img" aria-label="%s"></i><b>%s</b>`, say.T("domineering.axis."+axis.String()), t.Names[side])
	m.Add(`<span><span>%s %d</span> <span>%s %s %d</span></span></div>`,
		say.T("domineering.places"), t.position.Places(axis), safeSigns[axis], say.T("domineering.safe"), len(safe[axis]))
}

// noRoom has free cells left, but none for the flat domino that is to be placed.
const noRoom = "domineering 3x5 V b1b2 c1d1 d2d3 a3b3 e1e2"

// Rules implements board.View.
func (v View) Rules(say *locale.Printer) template.HTML {
	pocket := board.Example("domineering 3x5 V b1b2 d3e3").(*domineering.Position)
	withSafe := v.Figure(pocket)
	safePlaces{pocket.SafePlaces(domineering.Upright)}.draw(&withSafe, gridOf(pocket))
	return board.Rules(
		board.Rule{Figure: v.Figure(board.Example("domineering 3x5 V b1b2 c2d2")), Caption: say.T("web-domineering.rule-turns")},
		board.Rule{Figure: v.Figure(board.Example(noRoom)), Caption: say.T("web-domineering.rule-end")},
		board.Rule{Figure: withSafe, Caption: say.T("web-domineering.rule-safe")},
	)
}

// Picture implements board.View.
func (v View) Picture() template.HTML {
	return v.Figure(board.Example("domineering 3x5 V b1b2 c2d2 e2e3 a3b3")).SVG()
}
