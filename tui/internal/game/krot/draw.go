package krot

import (
	"slices"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

func (v *view) Draw(a canvas.Area) {
	v.input.Fit(a)
	r := room{v.position.Board().Size(), max(len(v.dealt[0]), len(v.dealt[1]), 1), a.W, a.H}
	if v.layout.room != r {
		v.layout = r.layout()
	}
	v.drawBoard(a)
	v.hand.Reset()
	w, h := v.layout.tray.measure(r.tiles)
	for i, at := range v.layout.hands {
		v.drawHand(a.Sub(at.X, at.Y, w, h), v.scene.Side^games.Side(i))
	}
}

func (v *view) drawBoard(a canvas.Area) {
	around, focus := board.Focus(v.input, v.scene, v.held, v.choosing(), cellsOf)
	r := v.layout.board
	c := v.window.Lay(a.Sub(r.X, r.Y, r.W, r.H), v.layout.grid, around, focus...)
	drawTrail(c, v.position)
	if hint, ok := v.scene.Hint.(krot.Move); ok {
		drawRaised(c, hint, a.Hint, domino.Suggested)
	}
	if v.choosing() && v.scene.Hint != games.Move(v.held) {
		drawRaised(c, v.held, a.Cursor, domino.Pointed)
	}
	// The places of the held tile have their marks. Where it fits both ways round, the better one is drawn last.
	for _, mark := range slices.Backward(v.scene.Marks) {
		if m := mark.Move.(krot.Move); m.Tile == v.held.Tile {
			c.Mark(m.High, m.Low, mark.Verdict)
		}
	}
}

func cellsOf(m krot.Move) (a, b games.Cell) { return m.High, m.Low }

func drawRaised(c board.Cloth, m krot.Move, style theme.Tile, mark domino.Mark) {
	t := domino.Of(m.Tile, style)
	t.Mark, t.Raised = mark, true
	c.Tile(t, m.High, m.Low)
}

// drawTrail draws the tiles with an arrow from each to the next, and round the last one the numbers that it needs.
func drawTrail(c board.Cloth, p *krot.Position) {
	a, history := c.Area, p.History()
	c.Dots(p.Board())
	for i, move := range history {
		m := move.(krot.Move)
		t := domino.Of(m.Tile, a.Bone)
		if i == len(history)-1 {
			t.Style, t.Mark = a.Last, domino.Bracketed
		}
		c.Tile(t, m.High, m.Low)
	}
	for i := 1; i < len(history); i++ {
		from, to := joint(history[i-1].(krot.Move), history[i].(krot.Move))
		c.Arrow(from, to)
	}
	last, started := p.Last()
	if !started {
		return
	}
	for _, half := range last.Halves() {
		for _, cell := range half.Cell.Neighbours() {
			if p.Board().Free(cell) {
				drawNeeded(c, cell, half.Pips)
			}
		}
	}
}

// drawNeeded shows the number that a cell needs, in a way that cannot be taken for half a tile.
func drawNeeded(c board.Cloth, cell games.Cell, n games.Pips) {
	text := string('0' + rune(n))
	if !c.Area.Solid() {
		text = "(" + text + ")"
	}
	felt, x, y := c.Face(cell)
	felt.Sub(x, y, c.Scale.W, c.Scale.H).Center(c.Scale.H/2, text, c.Area.FeltMark)
}

// joint is the cells on which a tile and the next one touch with equal numbers.
func joint(m, next krot.Move) (from, to games.Cell) {
	for _, a := range m.Halves() {
		for _, b := range next.Halves() {
			if a.Pips == b.Pips && a.Cell.Touches(b.Cell) {
				from, to = a.Cell, b.Cell
			}
		}
	}
	return from, to
}

// drawHand keeps each tile where it was dealt, so that the hand does not shift under the player's eyes.
func (v *view) drawHand(a canvas.Area, side games.Side) {
	tray, toMove := v.layout.tray, v.position.Turn() == side
	w, h := tray.felt(v.layout.room.tiles)
	name, felt := a, a.Sub(0, 1, a.W, h)
	if !tray.nameAbove() {
		name, felt = a.Sub(0, 0, tray.indent-1, 1), a.Sub(tray.indent, 0, w, h)
	}
	top := 0
	if tray.dense {
		felt.Fill(' ', a.Felt)
	} else {
		domino.Felt(felt)
		top = 1
	}
	if tray.lead > 0 {
		name = a.Sub(0, 0, tray.lead*chipPitch, 1)
		name.Clear()
	}
	board.DrawName(name, v.scene.Names[side], toMove && len(v.playable) > 0, a.Strong)
	left := (felt.W-w)/2 + tray.padding() + 1
	pw, ph := tray.pitch()
	for i, tile := range v.dealt[side] {
		if !v.position.Hand(side).Has(tile) {
			continue
		}
		x, y := left+(tray.lead+i)%tray.perRow*pw, top+(tray.lead+i)/tray.perRow*ph
		t, sign := v.inHand(a.Look, tile, toMove)
		if tray.dense {
			t.DrawChip(felt, x, y)
		} else {
			t.Draw(felt, x, y, tray.scale)
		}
		if sign != 0 {
			sign, style := v.marked(a.Look, tile, sign)
			felt.Put(x-1, y+tray.scale.H/2, sign, style)
		}
		if toMove {
			v.hand.Add(felt.Sub(x-1, y, pw, ph), tile)
		}
	}
}

// marked puts the mark of a playable tile's best move in place of its dot, if there is an analysis.
func (v *view) marked(look *canvas.Look, tile games.Tile, sign rune) (rune, theme.Style) {
	mark, ok := board.BestMark(v.scene.Marks, func(m krot.Move) bool { return m.Tile == tile })
	if !ok || tile == v.held.Tile {
		return sign, look.FeltMark
	}
	return board.SignOf(look, mark.Verdict)
}

// inHand is how a tile in a hand looks, and the sign beside it, if any.
func (v *view) inHand(look *canvas.Look, tile games.Tile, toMove bool) (domino.Tile, rune) {
	switch {
	case !toMove || !slices.Contains(v.playable, tile):
		return domino.Of(tile, look.Bone), 0
	case v.choosing() && tile == v.held.Tile:
		t := domino.Of(tile, look.Cursor)
		t.Style.Edge = look.Lit.Edge
		return t, '▶'
	}
	return domino.Of(tile, look.Lit), '•'
}
