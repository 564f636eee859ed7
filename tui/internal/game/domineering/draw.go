package domineering

import (
	"slices"
	"strconv"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// playerWidth is the least room for a player's column beside the board, with the gap.
const playerWidth = 16

func (v *view) Draw(a canvas.Area) {
	var w, h int
	for _, scale := range append(board.ScalesFor(a.H), board.Tiny) {
		v.grid = board.Grid{Size: v.position.Board().Size(), Scale: scale, Strips: 1}
		w, h = v.grid.Measure()
		if w+2*playerWidth <= a.W && h <= a.H {
			break
		}
	}
	x, y := (a.W-w)/2, (a.H-h)/2
	area := a.Sub(x, y, w, h)
	v.origin = board.OriginOf(area)
	c := v.grid.Lay(area)
	drawDominoes(c, v.position, v.safe)
	v.drawHeld(c)

	gap := min(x-playerWidth+1, 4)
	y = max(0, min(y+1, a.H-playerHeight))
	v.drawPlayer(a.Sub(x-gap-playerWidth+1, y, playerWidth-1, playerHeight), v.scene.Side)
	v.drawPlayer(a.Sub(x+w+gap, y, playerWidth-1, playerHeight), v.scene.Side.Other())
}

var safeSigns = [2]rune{domineering.Upright: '↕', domineering.Flat: '↔'}

func drawDominoes(c board.Cloth, p *domineering.Position, safe [2][]domineering.Move) {
	a := c.Area
	c.Dots(p.Board())
	for axis, places := range safe {
		style := a.Felt
		style.FG = a.Sides[axis].Face.BG
		for _, m := range places {
			c.Sign(m.A, safeSigns[axis], style)
			c.Sign(m.B, safeSigns[axis], style)
		}
	}
	for _, hole := range p.Holes() {
		felt, x, y := c.Face(hole)
		felt.Sub(x, y, c.Scale.W, c.Scale.H).Fill('▒', a.Felt)
	}
	for i, move := range p.History() {
		m := move.(domineering.Move)
		t := domino.Tile{Set: domino.Blank, Style: a.Sides[m.Axis()]}
		if i == len(p.History())-1 {
			t.Mark = domino.Bracketed
		}
		c.Tile(t, m.A, m.B)
	}
}

func (v *view) drawHeld(c board.Cloth) {
	a := c.Area
	if hint, ok := v.scene.Hint.(domineering.Move); ok {
		c.Tile(domino.Tile{Set: domino.Blank, Style: a.Hint, Mark: domino.Suggested, Raised: true}, hint.A, hint.B)
	}
	if !v.choosing() || v.scene.Hint == games.Move(v.held) {
		return
	}
	t := domino.Tile{Set: domino.Blank, Style: a.Cursor, Mark: domino.Pointed, Raised: true}
	if !slices.Contains(v.moves, v.held) {
		t.Style, t.Mark = a.Refused, domino.Crossed
	}
	c.Tile(t, v.held.A, v.held.B)
}

const playerHeight = 10

func (v *view) drawPlayer(a canvas.Area, side games.Side) {
	axis := v.position.AxisOf(side)
	board.DrawName(a, v.scene.Names[side], len(v.moves) > 0 && v.position.Turn() == side, a.SideText[axis])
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
