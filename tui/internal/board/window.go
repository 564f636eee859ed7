package board

import (
	"slices"

	"boneyard/games"
	"boneyard/tui/internal/canvas"
)

// Window shows a grid, or as much of it as fits between arrows that pan it.
type Window struct {
	// grid is the part on show, which starts at origin on the screen.
	grid   Grid
	origin canvas.Point
	focus  []games.Cell
	arrows canvas.Zones[canvas.Point]
}

// Within is the part of an unfolded grid that fits a room beside the arrows that it needs.
func (g Grid) Within(width, height int) Grid {
	w, h := g.Measure()
	if w <= width && h <= height {
		return g
	}
	pitchW, pitchH := g.pitch()
	g.shown = g.whole()
	if h > height {
		g.shown.Y -= CeilDiv(h-height, pitchH)
	}
	if w+arrowWidth > width {
		g.shown.X -= CeilDiv(w+2*arrowWidth-width, pitchW)
	}
	return g
}

// Footprint is the room that a Window takes of an area to show the grid, with a margin for arrows if it has any.
func (g Grid) Footprint(a canvas.Area) (w, h int) {
	g = g.Within(a.W, a.H)
	w, h = g.Measure()
	if g.Extent() != g.whole() {
		w = min(w+2*arrowWidth, a.W)
	}
	return w, h
}

// Lay draws the empty board in the middle of an area. When the cells in focus or the room have changed, it pans to
// show those cells, the last one above all, and that many cells round them.
func (w *Window) Lay(a canvas.Area, g Grid, around int, focus ...games.Cell) Cloth {
	g = g.Within(a.W, a.H)
	g.first = w.grid.first
	if g != w.grid || !slices.Equal(focus, w.focus) {
		for _, cell := range focus {
			g.reveal(cell, around)
		}
	}
	g.pan(0, 0)
	w.grid, w.focus = g, append(w.focus[:0], focus...)

	width, height := g.Measure()
	var left, right int
	if g.Extent() != g.whole() {
		right = arrowWidth
	}
	if g.Extent().X < g.whole().X {
		left = arrowWidth
	}
	a = a.Middle(left+width+right, height)
	w.drawArrows(a.Sub(0, 0, left, height), a.Sub(left+width, 0, right, height))
	a = a.Sub(left, 0, width, height)
	w.origin = canvas.Point{X: a.Bounds().X, Y: a.Bounds().Y}
	return g.Lay(a)
}

// drawArrows shares the right edge between the arrows that are needed there.
func (w *Window) drawArrows(left, right canvas.Area) {
	w.arrows.Reset()
	add := func(a canvas.Area, arrow rune, dx, dy int) {
		next := w.grid
		next.pan(dx, dy)
		drawArrow(a, arrow, next != w.grid)
		w.arrows.Add(a, canvas.Point{X: dx, Y: dy})
	}
	shown, whole := w.grid.Extent(), w.grid.whole()
	if shown.Y < whole.Y {
		part := right.H / 2
		if shown.X < whole.X {
			part = right.H / 3
		}
		add(right.Sub(0, 0, right.W, part), '▲', 0, -1)
		add(right.Sub(0, right.H-part, right.W, part), '▼', 0, 1)
		right = right.Inset(0, part)
	}
	if shown.X < whole.X {
		add(left, '◀', -1, 0)
		add(right, '▶', 1, 0)
	}
}

// Pan takes a tap on an arrow, and moves the window by half its size.
func (w *Window) Pan(p canvas.Point) bool {
	d, ok := w.arrows.At(p)
	if ok {
		w.grid.pan(d.X*CeilDiv(w.grid.Extent().X, 2), d.Y*CeilDiv(w.grid.Extent().Y, 2))
	}
	return ok
}

// CellAt is the cell at a point of the screen, as last drawn.
func (w *Window) CellAt(p canvas.Point) (games.Cell, bool) {
	g := w.grid
	if g.Strips == 0 || p.Y < w.origin.Y {
		return games.Cell{}, false
	}
	left, top := g.margins()
	pitchW, pitchH := g.pitch()
	strip := (p.Y - w.origin.Y) / g.stripHeight()
	x, y := p.X-w.origin.X-left-1, (p.Y-w.origin.Y)%g.stripHeight()-top-g.rim()
	col, row := x/pitchW, y/pitchH
	c := g.Cell(g.first.X+strip*g.span()+col, g.first.Y+row)
	return c, x >= 0 && y >= 0 && strip < g.Strips && col < g.span() && row < g.Extent().Y && g.Size.Contains(c)
}

// pan moves the part on show, but not past the edges of the board.
func (g *Grid) pan(dx, dy int) {
	g.first.X = max(0, min(g.first.X+dx, g.whole().X-g.Extent().X))
	g.first.Y = max(0, min(g.first.Y+dy, g.whole().Y-g.Extent().Y))
}

// reveal pans as little as it takes to show a cell, and as many round it as asked for and fit.
func (g *Grid) reveal(c games.Cell, around int) {
	shift := func(at, shown int) int {
		margin := min(around, (shown-1)/2)
		return min(0, at-margin) + max(0, at+margin+1-shown)
	}
	at := g.spot(c)
	g.pan(shift(at.X, g.Extent().X), shift(at.Y, g.Extent().Y))
}

// Focus is what a Window should keep in sight of a game whose moves each cover two cells: the last move, until the
// player has previewed another, and then the held move or else the hint. It also says how many cells to show round them.
func Focus[M games.Move](in Input, s Scene, held M, choosing bool, cellsOf func(M) (a, b games.Cell)) (around int, cells []games.Cell) {
	add := func(m M) {
		a, b := cellsOf(m)
		cells = append(cells, a, b)
	}
	if history := s.Position.History(); len(history) > 0 && (!choosing || !in.Previewed) {
		add(history[len(history)-1].(M))
	}
	switch hint, hinted := s.Hint.(M); {
	case choosing:
		add(held)
	case hinted:
		add(hint)
	}
	if in.Tapping() && in.Previewed { // a board must not slide between two taps any more than it has to
		return 0, cells
	}
	return 1, cells
}
