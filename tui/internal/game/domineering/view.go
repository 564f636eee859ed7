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

	held domineering.Move
	// byMouse is set if the player last used the mouse, and so is told how to go on with it.
	byMouse bool
	grid    board.Grid
	origin  canvas.Point
}

func (v *view) Show(s board.Scene) {
	old := v.scene
	v.scene = s
	if s.Position != old.Position {
		v.study(s.Position.(*domineering.Position))
	}
	if hint, ok := s.NewHint(old).(domineering.Move); ok {
		v.held = hint
	}
}

func (v *view) study(p *domineering.Position) {
	size := p.Board().Size()
	near := v.held.A
	if v.position == nil || len(p.History()) == 0 {
		near = games.Cell{Row: (size.Rows - 1) / 2, Col: (size.Cols - 1) / 2}
	}
	v.position, v.moves = p, board.MovesOf[domineering.Move](p)
	for _, axis := range []domineering.Axis{domineering.Upright, domineering.Flat} {
		v.places[axis], v.safe[axis] = p.Places(axis), p.SafePlaces(axis)
	}
	v.held = domineering.MoveAt(near, p.Mover())
	if len(v.moves) > 0 && (v.scene.CanMove || p.Turn() == v.scene.Side) {
		v.held = board.Least(v.moves, func(m domineering.Move) int { return board.Distance(m.A, near) })
	}
}

func (v *view) choosing() bool { return v.scene.CanMove && len(v.moves) > 0 }

func (v *view) Key(k keys.Key) board.Reply {
	v.byMouse = false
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

// Click plays the held domino, or else brings it over the cell.
func (v *view) Click(p canvas.Point) board.Reply {
	v.byMouse = true
	cell, ok := v.grid.CellAt(v.origin, p)
	if !ok || !v.choosing() {
		return board.Reply{}
	}
	if (cell == v.held.A || cell == v.held.B) && slices.Contains(v.moves, v.held) {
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
	switch {
	case len(v.moves) == 0 && upright:
		return look.T("domineering.no-upright")
	case len(v.moves) == 0:
		return look.T("domineering.no-flat")
	case !v.choosing():
		return ""
	case v.byMouse:
		return look.T("domineering.prompt-click")
	case upright:
		return look.T("domineering.prompt-upright", "A", v.held.A, "B", v.held.B) + pad
	}
	return look.T("domineering.prompt-flat", "A", v.held.A, "B", v.held.B) + pad
}
