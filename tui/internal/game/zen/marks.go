package zen

import (
	"slices"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

// Held implements board.Holder. It is the best exchange of the tile under the cursor.
func (v *view) Held() games.Move {
	mark, _ := v.markOf(v.cursor)
	return mark.Move
}

// markOf is the mark of a tile's best exchange: with what is picked, or else with anything.
func (v *view) markOf(at slot) (viewer.Option, bool) {
	return board.BestMark(v.scene.Marks, func(m zen.Move) bool {
		if v.picked.len() > 0 {
			return v.alike(m, v.picked, v.target(at))
		}
		return slices.ContainsFunc(v.movable, func(to slot) bool { return v.alike(m, at.pick(), to.pick()) })
	})
}

// alike reports whether a move makes the same two groups as the exchange of two picks.
func (v *view) alike(m zen.Move, p, q pick) bool {
	if m.A.From != min(p.group, q.group) || m.B.From != max(p.group, q.group) {
		return false
	}
	made, _ := v.position.Groups()[m.A.From].Exchange(m.A.Tiles, m.B.Tiles)
	a, b := v.become(p, q)
	return made == a || made == b
}

// dot is the sign of a tile that has a legal exchange. In an analysis it is the tile's mark.
func (v *view) dot(look *canvas.Look, at slot, plain theme.Style) (string, theme.Style) {
	mark, marked := v.markOf(at)
	if !marked {
		return "•", plain
	}
	_, style := board.SignOf(look, mark.Verdict)
	return mark.Badge(), style
}
