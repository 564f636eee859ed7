package domineering

import (
	"fmt"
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
	v.input.Fit(a)
	g := v.gridFor(a)
	room := a
	w, h := g.Footprint(room)
	if !fitsBeside(a, w) {
		room = a.Inset(0, 1)
		w, h = g.Footprint(room)
	}
	x, y := (a.W-w)/2, (a.H-h)/2
	around, focus := board.Focus(v.input, v.scene, v.held, v.choosing(), cellsOf)
	c := v.window.Lay(room, g, around, focus...)
	drawDominoes(c, v.position, v.safe)
	v.drawHeld(c)
	for _, mark := range v.scene.Marks {
		m := mark.Move.(domineering.Move)
		c.Mark(m.A, m.B, mark.Verdict)
	}

	if !fitsBeside(a, w) {
		lines, width := min(y, 2), min(a.W-2, max(w, board.MinWidth-2))
		v.drawPlayerLines(a.Sub((a.W-width)/2, y-lines, width, lines), v.scene.Side.Other())
		v.drawPlayerLines(a.Sub((a.W-width)/2, y+h, width, lines), v.scene.Side)
		return
	}
	gap := min(x-playerWidth+1, 4)
	y = max(0, min(y+1, a.H-playerHeight))
	v.drawPlayer(a.Sub(x-gap-playerWidth+1, y, playerWidth-1, playerHeight), v.scene.Side)
	v.drawPlayer(a.Sub(x+w+gap, y, playerWidth-1, playerHeight), v.scene.Side.Other())
}

func cellsOf(m domineering.Move) (a, b games.Cell) { return m.A, m.B }

// fitsBeside reports whether the players' columns fit on both sides of a board of some width.
func fitsBeside(a canvas.Area, width int) bool {
	return width+2*playerWidth <= a.W && playerHeight <= a.H
}

// gridFor takes the largest tiles that leave room for the players, beside the board or on a line above and below it.
// A long board may not fit even with the smallest. It is then panned, and never turned, which would lay upright dominoes flat.
func (v *view) gridFor(a canvas.Area) board.Grid {
	g := board.Grid{Size: v.position.Board().Size(), Strips: 1}
	for _, scale := range append(board.ScalesFor(a.H), board.Tiny) {
		g.Scale, g.Tight = scale, scale == board.Tiny
		w, h := g.Measure()
		if fitsBeside(a, w) && h <= a.H || w <= a.W && h+2 <= a.H {
			return g
		}
	}
	g.Snug = true
	return g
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
	board.DrawName(a, v.scene.Names[side], v.toMove(side), a.SideText[axis])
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

// drawPlayerLines has a player's name and counts on one line, or on two with the way that their dominoes lie.
func (v *view) drawPlayerLines(a canvas.Area, side games.Side) {
	axis := v.position.AxisOf(side)
	counts := fmt.Sprintf("%s %d  %c %s %d",
		a.T("domineering.places"), v.places[axis], safeSigns[axis], a.T("domineering.safe"), len(v.safe[axis]))
	end := a.Right(a.H-1, counts, a.Plain)
	if a.H > 1 {
		end = a.Right(0, a.T("domineering.axis."+axis.String()), a.Muted)
	}
	board.DrawName(a.Sub(0, 0, end-1, 1), v.scene.Names[side], v.toMove(side), a.SideText[axis])
}

func (v *view) toMove(side games.Side) bool { return len(v.moves) > 0 && v.position.Turn() == side }
