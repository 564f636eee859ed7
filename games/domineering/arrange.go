package domineering

import (
	"strings"

	"boneyard/games"
)

// DraftOf implements games.Arranger. A draft is the mover and the holes, such as "H a1 c4". Dominoes become holes.
func (Game) DraftOf(position games.Position) string {
	p := position.(*Position)
	return draftOf(p.Mover(), p.board, games.Cell{Row: -1})
}

// draftOf writes a board down, with one cell turned from free to taken or back.
func draftOf(mover Axis, b games.Board, turned games.Cell) string {
	words := []string{mover.String()}
	for i := range b.Size().Area() {
		if c := b.Size().Cell(i); b.Free(c) == (c == turned) {
			words = append(words, c.String())
		}
	}
	return strings.Join(words, " ")
}

// Arrange implements games.Arranger.
func (Game) Arrange(o games.Options, draft string) games.Arrangement {
	mover, board := Upright, games.NewBoard(o.Size)
	for word := range strings.FieldsSeq(draft) {
		if c, err := games.ParseCell(word); err == nil && board.Free(c) {
			board = board.Take(c)
		} else if word == Flat.String() {
			mover = Flat
		}
	}
	var movers []games.Piece
	for _, a := range []Axis{Upright, Flat} {
		movers = append(movers, games.Piece{Name: a.String(), On: a == mover, Next: draftOf(a, board, games.Cell{Row: -1})})
	}
	rows := make([][]games.Piece, o.Size.Rows)
	for i := range o.Size.Area() {
		c := o.Size.Cell(i)
		rows[c.Row] = append(rows[c.Row], games.Piece{Look: games.CellPiece, Name: c.String(), On: !board.Free(c), Next: draftOf(mover, board, c)})
	}
	return games.Arrangement{
		Trays:    []games.Tray{{Title: "domineering.arrange.mover", Rows: [][]games.Piece{movers}}, {Title: "domineering.arrange.cells", Rows: rows}},
		Prompt:   "domineering.arrange.prompt",
		Position: newPosition(board, mover),
	}
}
