package krot

import (
	"html/template"
	"image"
	"strconv"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

func tile(g board.Grid, m krot.Move, state board.State) board.Tile {
	return board.Tile{
		At:   [2]image.Point{g.At(m.High), g.At(m.Low)},
		Pips: [2]games.Pips{m.Tile.High(), m.Tile.Low()},
		Set:  board.Western, State: state,
	}
}

// addLink joins a tile to the one before it, across the gap between their matching halves.
func addLink(f *board.Figure, g board.Grid, before, m krot.Move) {
	for _, half := range m.Halves() {
		if match, ok := matchOf(before, half); ok {
			from, to := g.At(match.Cell), g.At(half.Cell)
			gap, step := from.Add(to).Div(2), to.Sub(from).Div(10)
			f.Links = append(f.Links, board.Line{gap.Sub(step), gap.Add(step)})
			return
		}
	}
}

// trail is the board with the tiles that have been laid.
func trail(p *krot.Position) board.Figure {
	grid := board.Grid{Size: p.Board().Size()}
	f, history := grid.Figure(), p.History()
	for i, move := range history {
		m, state := move.(krot.Move), board.Old
		if i == len(history)-1 {
			state = board.Last
		}
		f.Tiles = append(f.Tiles, tile(grid, m, state))
		if i > 0 {
			addLink(&f, grid, history[i-1].(krot.Move), m)
		}
	}
	return f
}

// addHeads marks each cell on which a head can go with the number that it must have.
func addHeads(f *board.Figure, g board.Grid, heads map[games.Cell]games.Pips) {
	for _, c := range g.Cells() {
		if pips, ok := heads[c]; ok {
			f.Zones = append(f.Zones, board.ZoneOver(g.At(c), g.At(c), "head"))
			f.Labels = append(f.Labels, board.Label{At: g.At(c), Text: strconv.Itoa(int(pips)), Class: "head"})
		}
	}
}

func (all ways) heads() map[games.Cell]games.Pips {
	heads := map[games.Cell]games.Pips{}
	for _, w := range all {
		heads[w.head.Cell] = w.head.Pips
	}
	return heads
}

// Figure implements board.View. The hands lie on both sides of the board, in columns of seven.
func (View) Figure(position games.Position) board.Figure {
	const perColumn, columnWidth, gap = 7, 2*board.Unit + 4, board.Unit / 2
	p := position.(*krot.Position)
	dealt := p.Start().(*krot.Position)
	columns := (max(dealt.Hand(games.First).Len(), dealt.Hand(games.Second).Len()) + perColumn - 1) / perColumn
	handWidth := columns*columnWidth + gap

	f := trail(p)
	inner := f.Size
	f.Size = image.Pt(inner.X+2*handWidth, max(inner.Y, perColumn*board.Unit))
	f.Shift(f.Size.Sub(inner).Div(2))
	for side, left := range []int{0, handWidth + inner.X + gap} {
		corner := image.Pt(left+board.Unit/2, (f.Size.Y-(perColumn-1)*board.Unit)/2)
		for i, t := range p.Hand(games.Side(side)).Tiles() {
			at := corner.Add(image.Pt(i/perColumn*columnWidth, i%perColumn*board.Unit))
			f.Tiles = append(f.Tiles, board.Loose(t, board.Western, at))
		}
	}
	return f
}

func example(record string) *krot.Position { return board.Example(record).(*krot.Position) }

// Rules implements board.View.
func (View) Rules(say *locale.Printer) template.HTML {
	next := example("krot 3x5 62,53/65,21 62@b2c2")
	marked := trail(next)
	addHeads(&marked, board.Grid{Size: next.Board().Size()}, waysOf(next).heads())
	return board.Rules(
		board.Rule{Figure: marked, Caption: say.T("web-krot.rule-touch")},
		board.Rule{Figure: trail(example(glimpse)), Caption: say.T("web-krot.rule-trail")},
		board.Rule{
			Figure:  trail(example(trap)),
			Caption: say.T("web-krot.rule-end", "Points", krot.MatchPoints),
		},
	)
}

const (
	glimpse = "krot 3x5 62,53/65,31 62@b1a1 65@b2c2 53@d2d3 31@e3e2"
	// trap ends with a tile that is shut into a corner.
	trap = "krot 3x5 53,51/52,11 53@c2c1 52@d2e2 51@d1e1"
)

// Picture implements board.View.
func (View) Picture() template.HTML { return trail(example(glimpse)).SVG() }
