// Package domineering is the browser's board for Domineering.
//
// A token is a cell, such as c4. The selection is the move that is being previewed, such as c4c5.
package domineering

import (
	_ "embed" // for the stylesheet
	"slices"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

var (
	errNoUpright = fault.New("web-no-upright", "no upright domino fits on {1}")
	errNoFlat    = fault.New("web-no-flat", "no flat domino fits on {1}")
)

//go:embed domineering.css
var css string

// View implements board.View.
type View struct{}

// CSS implements board.View.
func (View) CSS() string { return css }

// table is a scene, read in the game's own terms.
type table struct {
	board.Scene
	position *domineering.Position
	grid     board.Grid
	moves    []domineering.Move
	// live is set if the viewer can choose a move now.
	live       bool
	preview    domineering.Move
	previewing bool
}

func read(s board.Scene) table {
	p := s.Position.(*domineering.Position)
	t := table{Scene: s, position: p, grid: gridOf(p)}
	for _, m := range p.Moves() {
		t.moves = append(t.moves, m.(domineering.Move))
	}
	t.live = s.CanMove && len(t.moves) > 0
	if m, err := p.ParseMove(s.Selection); err == nil && t.live {
		t.preview = m.(domineering.Move)
		t.previewing = slices.Contains(t.moves, t.preview)
	}
	return t
}

func covers(m domineering.Move, c games.Cell) bool { return m.A == c || m.B == c }

// Pick implements board.View. A tap on a free cell brings the preview there, and a tap on the preview places it.
func (View) Pick(s board.Scene, token string) (string, games.Move, error) {
	t := read(s)
	cell, isCell := t.grid.Cell(token)
	if t.previewing && (token == board.Confirm || isCell && covers(t.preview, cell)) {
		return "", t.preview, nil
	}
	if !t.live || !isCell {
		return "", nil, nil
	}
	if m, ok := t.over(cell); ok {
		return m.String(), nil, nil
	}
	switch {
	case !t.position.Board().Free(cell):
		return "", nil, games.ErrTaken.With(cell)
	case t.position.Mover() == domineering.Upright:
		return "", nil, errNoUpright.With(cell)
	}
	return "", nil, errNoFlat.With(cell)
}

// over chooses between the two dominoes that may cover a cell. It prefers one that overlaps the preview, so that a tap
// past the preview's end slides it by one cell. With no preview it prefers the hint, and then the one that starts on the cell.
func (t table) over(c games.Cell) (chosen domineering.Move, found bool) {
	for _, m := range t.moves {
		if !covers(m, c) {
			continue
		}
		slides := t.previewing && (covers(t.preview, m.A) || covers(t.preview, m.B))
		if slides || !t.previewing && t.Hint == m {
			return m, true
		}
		chosen, found = m, true
	}
	return chosen, found
}

// Prompt implements board.View.
func (View) Prompt(say *locale.Printer, s board.Scene) string {
	t := read(s)
	switch upright := t.position.Mover() == domineering.Upright; {
	case len(t.moves) == 0 && upright:
		return say.T("domineering.no-upright")
	case len(t.moves) == 0:
		return say.T("domineering.no-flat")
	case !t.live:
		return ""
	case t.previewing:
		return say.T("web-domineering.prompt-confirm", "A", t.preview.A, "B", t.preview.B)
	}
	return say.T("web-domineering.prompt." + t.position.Mover().String())
}

// Describe implements board.View.
func (View) Describe(say *locale.Printer, _ games.Position, move games.Move) string {
	m := move.(domineering.Move)
	return say.T("web-domineering.move."+m.Axis().String(), "A", m.A, "B", m.B)
}
