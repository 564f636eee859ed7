package board

import (
	"slices"
	"strconv"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
)

// domineeringView moves the player's next domino freely over the board.
type domineeringView struct {
	scene    Scene
	position *domineering.Position
	moves    []domineering.Move
	// places and safe are by axis.
	places [2]int
	safe   [2][]domineering.Move

	held   domineering.Move
	grid   grid
	origin canvas.Point
}

func (v *domineeringView) Show(s Scene) {
	old := v.scene
	v.scene = s
	if s.Position != old.Position {
		v.study(s.Position.(*domineering.Position))
	}
	if hint, ok := s.Hint.(domineering.Move); ok && (s.Hint != old.Hint || s.Position != old.Position) {
		v.held = hint
	}
}

func (v *domineeringView) study(p *domineering.Position) {
	size := p.Board().Size()
	near := v.held.A
	if v.position == nil || len(p.History()) == 0 {
		near = games.Cell{Row: (size.Rows - 1) / 2, Col: (size.Cols - 1) / 2}
	}
	v.position, v.moves = p, movesOf[domineering.Move](p)
	for _, axis := range []domineering.Axis{domineering.Upright, domineering.Flat} {
		v.places[axis], v.safe[axis] = p.Places(axis), p.SafePlaces(axis)
	}
	v.held = domineering.MoveAt(near, p.Mover())
	if len(v.moves) > 0 && (v.scene.CanMove || p.Turn() == v.scene.Side) {
		v.held = least(v.moves, func(m domineering.Move) int { return distance(m.A, near) })
	}
}

func (v *domineeringView) choosing() bool { return v.scene.CanMove && len(v.moves) > 0 }

func (v *domineeringView) Key(k keys.Key) Reply {
	if !v.choosing() {
		return Reply{}
	}
	if dx, dy, ok := k.Direction(); ok {
		next := domineering.MoveAt(games.Cell{Row: v.held.A.Row + dy, Col: v.held.A.Col + dx}, v.position.Mover())
		if v.onBoard(next) {
			v.held = next
		}
		return handled
	}
	switch k {
	case keys.Enter, keys.Space:
		return offer(v.position, v.held)
	case keys.Tab, keys.ShiftTab:
		v.held = cycle(v.moves, v.held, tabStep(k))
		return handled
	}
	return Reply{}
}

func (v *domineeringView) onBoard(m domineering.Move) bool {
	size := v.position.Board().Size()
	return size.Contains(m.A) && size.Contains(m.B)
}

// Click plays the held domino, or else brings it over the cell: by sliding it one step, where that will do.
func (v *domineeringView) Click(p canvas.Point) Reply {
	cell, ok := v.grid.cellAt(v.origin, p)
	if !ok || !v.choosing() {
		return Reply{}
	}
	covers := func(m domineering.Move, c games.Cell) bool { return m.A == c || m.B == c }
	if covers(v.held, cell) && slices.Contains(v.moves, v.held) {
		return offer(v.position, v.held)
	}
	best := least(v.moves, func(m domineering.Move) int {
		switch {
		case !covers(m, cell):
			return 3
		case covers(v.held, m.A) || covers(v.held, m.B):
			return 0
		case m.A == cell:
			return 1
		}
		return 2
	})
	if !covers(best, cell) {
		return offer(v.position, domineering.MoveAt(cell, v.position.Mover()))
	}
	v.held = best
	return handled
}

func (v *domineeringView) Keys(look *canvas.Look) []keys.Help {
	if !v.choosing() {
		return nil
	}
	return []keys.Help{
		{Label: keys.Arrows, Does: look.T("board.move")},
		{Label: "Enter", Does: look.T("domineering.place"), Key: keys.Enter},
		{Label: "Tab", Does: look.T("domineering.next"), Key: keys.Tab},
	}
}

func (v *domineeringView) Prompt(look *canvas.Look) string {
	upright := v.position.Mover() == domineering.Upright
	switch {
	case len(v.moves) == 0 && upright:
		return look.T("domineering.no-upright")
	case len(v.moves) == 0:
		return look.T("domineering.no-flat")
	case !v.choosing():
		return ""
	case upright:
		return look.T("domineering.prompt-upright", "A", v.held.A, "B", v.held.B)
	}
	return look.T("domineering.prompt-flat", "A", v.held.A, "B", v.held.B)
}

// playerWidth is the least room for a player's column beside the board, with the gap.
const playerWidth = 16

func (v *domineeringView) Draw(a canvas.Area) {
	var w, h int
	for _, scale := range append(scalesFor(a.H), tiny) {
		v.grid = grid{size: v.position.Board().Size(), scale: scale, strips: 1}
		if w, h = v.grid.measure(); w+2*playerWidth <= a.W && h <= a.H {
			break
		}
	}
	x, y := (a.W-w)/2, (a.H-h)/2
	area := a.Sub(x, y, w, h)
	v.origin = originOf(area)
	c := v.grid.lay(area)
	drawDominoes(c, v.position, v.safe)
	v.drawHeld(c)

	gap := min(x-playerWidth+1, 4)
	y = max(0, min(y+1, a.H-playerHeight))
	v.drawPlayer(a.Sub(x-gap-playerWidth+1, y, playerWidth-1, playerHeight), v.scene.Side)
	v.drawPlayer(a.Sub(x+w+gap, y, playerWidth-1, playerHeight), v.scene.Side.Other())
}

var safeSigns = [2]rune{domineering.Upright: '↕', domineering.Flat: '↔'}

func drawDominoes(c cloth, p *domineering.Position, safe [2][]domineering.Move) {
	a := c.area
	c.dots(p.Board())
	for axis, places := range safe {
		style := a.Felt
		style.FG = a.Sides[axis].Face.BG
		for _, m := range places {
			c.sign(m.A, safeSigns[axis], style)
			c.sign(m.B, safeSigns[axis], style)
		}
	}
	for _, hole := range p.Holes() {
		felt, x, y := c.face(hole)
		felt.Sub(x, y, c.scale.W, c.scale.H).Fill('▒', a.Felt)
	}
	for i, move := range p.History() {
		m := move.(domineering.Move)
		t := domino.Tile{Set: domino.Blank, Style: a.Sides[m.Axis()]}
		if i == len(p.History())-1 {
			t.Mark = domino.Bracketed
		}
		c.tile(t, m.A, m.B)
	}
}

func (v *domineeringView) drawHeld(c cloth) {
	a := c.area
	if hint, ok := v.scene.Hint.(domineering.Move); ok {
		c.tile(domino.Tile{Set: domino.Blank, Style: a.Hint, Mark: domino.Suggested, Raised: true}, hint.A, hint.B)
	}
	if !v.choosing() || v.scene.Hint == games.Move(v.held) {
		return
	}
	t := domino.Tile{Set: domino.Blank, Style: a.Cursor, Mark: domino.Pointed, Raised: true}
	if !slices.Contains(v.moves, v.held) {
		t.Style, t.Mark = a.Refused, domino.Crossed
	}
	c.tile(t, v.held.A, v.held.B)
}

const playerHeight = 10

func (v *domineeringView) drawPlayer(a canvas.Area, side games.Side) {
	axis := v.position.AxisOf(side)
	drawName(a, v.scene.Names[side], len(v.moves) > 0 && v.position.Turn() == side, a.SideText[axis])
	felt := a.Sub(0, 1, a.W, 5)
	domino.Felt(felt)
	t := domino.Tile{Set: domino.Blank, Upright: axis == domineering.Upright, Style: a.Sides[axis]}
	w, h := domino.Small.Face(t.Upright)
	t.Draw(felt, (a.W-w)/2, (felt.H-h)/2, domino.Small)
	a.Center(6, a.T("domineering.axis."+axis.String()), a.Muted)

	a.Text(0, 8, "· "+a.T("domineering.places"), a.Plain)
	a.Right(8, strconv.Itoa(v.places[axis]), a.Strong)
	a.Put(0, 9, safeSigns[axis], a.SideText[axis])
	a.Text(2, 9, a.T("domineering.safe"), a.Plain)
	a.Right(9, strconv.Itoa(len(v.safe[axis])), a.Strong)
}

// drawName heads a player's part of the screen, with a pointer if it is their turn.
func drawName(a canvas.Area, name string, toMove bool, style theme.Style) {
	x := 0
	if toMove {
		x = a.Text(0, 0, "▸ ", style)
	}
	a.Text(x, 0, canvas.Truncate(name, a.W-x), style)
}
