package guan

import (
	"html/template"
	"image"

	"boneyard/games"
	"boneyard/games/guan"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// The room that a tile takes in a figure.
const (
	tilePitch  = 38
	lineHeight = 90
)

// addLine stands tiles side by side around a point. Those at some places are shown as picked.
func addLine(f *board.Figure, middle image.Point, tiles []games.Tile, picked ...int) {
	first := len(f.Tiles)
	for i, tile := range tiles {
		at := middle.Add(image.Pt((2*i+1-len(tiles))*tilePitch/2, -board.Unit/2-2))
		f.Tiles = append(f.Tiles, board.Loose(tile, board.Chinese, at))
	}
	for _, place := range picked {
		f.Tiles[first+place].State = board.Preview
	}
}

// Figure implements board.View. To suit a wide picture, the rows lie in two columns, with the queue after the last.
func (View) Figure(position games.Position) board.Figure {
	p := position.(*guan.Position)
	var lines [][]games.Tile
	longest := guan.Generals
	for row := range guan.Rows {
		lines, longest = append(lines, p.Row(row)), max(longest, len(p.Row(row)))
	}
	lines = append(lines, p.Queue()[max(0, len(p.Queue())-longest):])

	column := (longest + 2) * tilePitch
	f := board.Figure{Size: image.Pt(2*column, 4*lineHeight+20)}
	addLine(&f, image.Pt(column, lineHeight/2+5), p.Generals())
	for i, tiles := range lines {
		addLine(&f, image.Pt(i/3*column+column/2, (i%3+1)*lineHeight+lineHeight/2+15), tiles)
	}
	for i := range lines[guan.Rows] {
		f.Tiles[len(f.Tiles)-1-i].State = board.Old
	}
	return f
}

// Rules implements board.View.
func (View) Rules(say *locale.Printer) template.HTML {
	size := image.Pt(270, 2*lineHeight)
	top, bottom := image.Pt(size.X/2, lineHeight/2), image.Pt(size.X/2, 3*lineHeight/2)
	take, deal, capture := board.Figure{Size: size}, board.Figure{Size: size}, board.Figure{Size: size}

	addLine(&take, top, []games.Tile{55, 21, 43, 65, 33}, 1, 2, 3)
	addLine(&take, bottom, []games.Tile{66, 42, 53, 61, 66}, 0, 3, 4)

	addLine(&deal, top, []games.Tile{55, 33, 51})
	addLine(&deal, bottom, []games.Tile{42, 53, 64})
	deal.Tiles[2].State, deal.Tiles[5].State = board.Last, board.Last
	for _, middle := range []image.Point{top, bottom} {
		deal.Labels = append(deal.Labels, board.Label{At: middle.Add(image.Pt(2*tilePitch+4, 0)), Text: "←", Class: "caption"})
	}

	addLine(&capture, top, []games.Tile{11, 62, 44, 54, 31, 65}, 0)
	addLine(&capture, bottom, []games.Tile{22, 33}, 0, 1)

	return board.Rules(
		board.Rule{Figure: take, Caption: say.T("web-guan.rule-take")},
		board.Rule{Figure: deal, Caption: say.T("web-guan.rule-deal")},
		board.Rule{Figure: capture, Caption: say.T("web-guan.rule-capture")},
	)
}

// Picture implements board.View.
func (View) Picture() template.HTML {
	f := board.Figure{Size: image.Pt(5*board.Unit, 3*board.Unit)}
	addLine(&f, f.Size.Div(2), []games.Tile{55, 21, 43, 65, 11}, 1, 2, 3)
	return f.SVG()
}
