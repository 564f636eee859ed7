package domineering

import (
	"slices"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// view moves the player's next domino freely over the board.
type view struct {
	scene    board.Scene
	position *domineering.Position
	moves    []domineering.Move
	// places and safe are by axis.
	places [2]int
	safe   [2][]domineering.Move

	held   domineering.Move
	input  board.Input
	window board.Window
}

func (v *view) Show(s board.Scene) {
	old := v.scene
	v.scene = s
	if s.Position != old.Position {
		v.study(s.Position.(*domineering.Position))
	}
	if hint, ok := s.NewHint(old).(domineering.Move); ok {
		v.held, v.input.Previewed = hint, true
	}
}

func (v *view) study(p *domineering.Position) {
	size := p.Board().Size()
	near := v.held.A
	switch history := p.History(); {
	case len(history) > 0 && max(size.Rows, size.Cols) > domineering.MaxSide:
		near = history[len(history)-1].(domineering.Move).A // or the view would pan away from it
	case len(history) == 0 || v.position == nil:
		near = games.Cell{Row: (size.Rows - 1) / 2, Col: (size.Cols - 1) / 2}
	}
	v.input.Previewed = false
	v.position, v.moves = p, board.MovesOf[domineering.Move](p)
	for _, axis := range []domineering.Axis{domineering.Upright, domineering.Flat} {
		v.places[axis], v.safe[axis] = p.Places(axis), p.SafePlaces(axis)
	}
	v.held = domineering.MoveAt(near, p.Mover())
	if len(v.moves) > 0 && (v.scene.CanMove || p.Turn() == v.scene.Side) {
		v.held = board.Least(v.moves, func(m domineering.Move) int { return board.Distance(m.A, near) })
	}
}

// Held implements board.Holder.
func (v *view) Held() games.Move { return v.held }

func (v *view) choosing() bool { return v.scene.CanMove && len(v.moves) > 0 }

func (v *view) Key(k keys.Key) board.Reply {
	reply := v.press(k)
	if reply.Handled {
		v.input.Key()
	}
	return reply
}

func (v *view) press(k keys.Key) board.Reply {
	if !v.choosing() {
		return board.Reply{}
	}
	if dx, dy, ok := k.Direction(); ok {
		next := domineering.MoveAt(games.Cell{Row: v.held.A.Row + dy, Col: v.held.A.Col + dx}, v.position.Mover())
		if v.onBoard(next) {
			v.held = next
		}
		return board.Handled
	}
	switch k {
	case keys.Enter, keys.Space:
		return board.Offer(v.position, v.held)
	case keys.Tab, keys.ShiftTab:
		v.held = board.Cycle(v.moves, v.held, board.TabStep(k), func(m domineering.Move) int { return v.position.Board().Size().Index(m.A) })
		return board.Handled
	}
	return board.Reply{}
}

func (v *view) onBoard(m domineering.Move) bool {
	size := v.position.Board().Size()
	return size.Contains(m.A) && size.Contains(m.B)
}

// Click plays the held domino once it has been previewed, or else brings it over the cell.
func (v *view) Click(p canvas.Point) board.Reply {
	if v.window.Pan(p) {
		return board.Handled
	}
	cell, ok := v.window.CellAt(p)
	if !ok || !v.choosing() {
		return board.Reply{}
	}
	previewed := v.input.Tap()
	if (cell == v.held.A || cell == v.held.B) && slices.Contains(v.moves, v.held) {
		if !previewed {
			return board.Handled
		}
		return board.Offer(v.position, v.held)
	}
	if m, ok := board.Covering(v.moves, v.held, cell, func(m domineering.Move) (a, b games.Cell) { return m.A, m.B }); ok {
		v.held = m
		return board.Handled
	}
	return board.Offer(v.position, domineering.MoveAt(cell, v.position.Mover()))
}

func (v *view) Keys(look *canvas.Look) []keys.Help {
	if !v.choosing() {
		return nil
	}
	return []keys.Help{
		{Label: keys.Arrows, Does: look.T("board.move")},
		{Label: "Enter", Does: look.T("domineering.place"), Key: keys.Enter},
		{Label: "Tab", Does: look.T("domineering.next"), Key: keys.Tab, Minor: true},
	}
}

func (v *view) Prompt(look *canvas.Look) string {
	upright := v.position.Mover() == domineering.Upright
	pad := board.Steady(v.position.Board().Size(), v.held.A, v.held.B)
	hint, hinted := v.scene.Hint.(domineering.Move)
	switch {
	case len(v.moves) == 0 && upright:
		return look.T("domineering.no-upright")
	case len(v.moves) == 0:
		return look.T("domineering.no-flat")
	case hinted:
		return look.T("domineering.hint", "A", hint.A, "B", hint.B)
	case !v.choosing():
		return ""
	case v.input.Tapping() && v.input.Previewed:
		return look.T("domineering.prompt-again", "A", v.held.A, "B", v.held.B) + pad
	case v.input.Tapping():
		return look.T("domineering.prompt-tap")
	case upright:
		return look.T("domineering.prompt-upright", "A", v.held.A, "B", v.held.B) + pad
	}
	return look.T("domineering.prompt-flat", "A", v.held.A, "B", v.held.B) + pad
}
