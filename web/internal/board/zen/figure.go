package zen

import (
	"html/template"
	"image"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// The room that a tile and a group take in a figure.
const (
	tilePitch   = 37
	groupWidth  = 3*tilePitch + 21
	groupHeight = 100
)

// addRow stands tiles side by side around a point.
func addRow(f *board.Figure, middle image.Point, tiles ...games.Tile) {
	for i, tile := range tiles {
		at := middle.Add(image.Pt((2*i+1-len(tiles))*tilePitch/2, -board.Unit/2-2))
		f.Tiles = append(f.Tiles, board.Loose(tile, board.Chinese, at))
	}
}

// Figure implements board.View.
func (View) Figure(position games.Position) board.Figure {
	const perRow = 4
	groups := position.(*zen.Position).Groups()
	f := board.Figure{Size: image.Pt(perRow*groupWidth, (len(groups)+perRow-1)/perRow*groupHeight)}
	for i, g := range groups {
		row := i / perRow
		inRow := min(perRow, len(groups)-row*perRow)
		addRow(&f, image.Pt(f.Size.X/2+(2*(i%perRow)+1-inRow)*groupWidth/2, row*groupHeight+groupHeight/2), g.Tiles()...)
	}
	return f
}

// twoGroups shows two triplets, with a label under each and their last tiles in a state.
func twoGroups(left, right [3]games.Tile, state board.State, labels [2]string) board.Figure {
	f := board.Figure{Size: image.Pt(2*groupWidth+6, 162)}
	for i, tiles := range [][3]games.Tile{left, right} {
		x := 3 + i*groupWidth + groupWidth/2
		addRow(&f, image.Pt(x, 70), tiles[:]...)
		f.Tiles[len(f.Tiles)-1].State = state
		f.Labels = append(f.Labels, board.Label{At: image.Pt(x, 134), Text: labels[i], Class: "caption"})
	}
	return f
}

// Rules implements board.View.
func (View) Rules(say *locale.Printer) template.HTML {
	return board.Rules(
		board.Rule{
			Figure:  twoGroups([3]games.Tile{21, 43, 65}, [3]games.Tile{66, 66, 61}, "", [2]string{"1 2 3 4 5 6", "6 6 6 6 6"}),
			Caption: say.T("web-zen.rule-valid"),
		},
		board.Rule{
			Figure:  twoGroups([3]games.Tile{11, 22, 66}, [3]games.Tile{44, 55, 33}, board.Preview, [2]string{"✗", "✗"}),
			Caption: say.T("web-zen.rule-move"),
		},
		board.Rule{
			Figure:  twoGroups([3]games.Tile{11, 22, 33}, [3]games.Tile{44, 55, 66}, board.Last, [2]string{"✓", "✓"}),
			Caption: say.T("web-zen.rule-end"),
		},
	)
}

// Picture implements board.View.
func (View) Picture() template.HTML {
	f := board.Figure{Size: image.Pt(5*board.Unit, 3*board.Unit)}
	addRow(&f, f.Size.Div(2), 11, 42, 66, 54)
	return f.SVG()
}
