package board

import (
	"slices"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

// Marks is what an analysis says of the legal moves, the best first.
type Marks []viewer.Option

// Holder is a View that draws the Marks of its scene, and can tell which move its cursor is on.
type Holder interface {
	// Held is nil if the cursor is on no move.
	Held() games.Move
}

// BestMark is the best mark among the moves that fit.
func BestMark[M games.Move](marks Marks, fits func(M) bool) (viewer.Option, bool) {
	i := slices.IndexFunc(marks, func(o viewer.Option) bool { return fits(o.Move.(M)) })
	if i < 0 {
		return viewer.Option{}, false
	}
	return marks[i], true
}

// SignOf is the sign of a verdict, and its style on felt.
func SignOf(look *canvas.Look, v engine.Verdict) (rune, theme.Style) {
	style := map[engine.Verdict]theme.Style{engine.Win: look.FeltGood.With(theme.Bold), engine.Loss: look.FeltBad, engine.Unknown: look.FeltMark}
	return []rune(viewer.Sign(v))[0], style[v]
}

// Mark puts the sign of a verdict on the domino that would lie on two cells: between them if there is a gap,
// and otherwise at the right of the upper one.
func (c Cloth) Mark(a, b games.Cell, v engine.Verdict) {
	if b.Before(a) {
		a, b = b, a
	}
	sign, style := SignOf(c.Area.Look, v)
	felt, x, y := c.Face(a)
	switch upright := c.spot(a).X == c.spot(b).X; {
	case !upright:
		felt.Put(x+c.Scale.W, y+c.Scale.H/2, sign, style)
	case c.Tight:
		felt.Put(x+c.Scale.W-1, y, sign, style)
	default:
		felt.Put(x+c.Scale.W/2, y+c.Scale.H, sign, style)
	}
}
