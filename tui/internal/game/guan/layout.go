package guan

import (
	"slices"

	"boneyard/games/guan"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

// form is a size of tile. Each row takes the largest that it has room for, so a long row never moves the others.
type form struct {
	// scale is zero for a tile of two lines with no room round it.
	scale domino.Scale
	flat  bool
	// pitch is the width of a tile and of the gap before it, where the cursor's arrow and an outline go.
	pitch int
}

var (
	tall = form{scale: domino.Large, pitch: 9}
	// wide has pips for a screen that is too low for tall tiles.
	wide  = form{scale: domino.Large, flat: true, pitch: 17}
	small = form{scale: domino.Small, pitch: 5}
	tight = form{pitch: 4}
	// A thin tile is its two digits, and packed ones have no gap between them.
	thin   = form{pitch: 2}
	packed = form{pitch: 1}
)

// height is the lines that a tile takes with its edge, or with its outline.
func (f form) height(look *canvas.Look) int {
	_, face := f.scale.Face(!f.flat)
	switch {
	case f.scale == domino.Scale{}:
		return 2
	case look.Solid():
		return face + 1
	}
	return face + 2
}

// draw draws a tile in the middle of its room, with an arrow before it if asked.
func (f form) draw(a canvas.Area, t domino.Tile, arrow bool) {
	a = a.Sub(0, (a.H-f.height(a.Look))/2, a.W, f.height(a.Look))
	t.Upright = !f.flat
	switch {
	case f == tight:
		t.DrawTight(a, 1, 0, 0)
	case f == thin || f == packed:
		drawDigits(a.Sub(f.pitch-1, 0, 1, 2), t)
	case a.Solid():
		t.Draw(a, 1, 0, f.scale)
	default:
		t.Draw(a, 1, 1, f.scale)
	}
	if arrow && f != packed {
		a.Put(0, (a.H-1)/2, '▶', a.FeltMark)
	}
}

// drawDigits draws the middle column of a tight tile. With no room for a mark, a marked tile is reversed.
func drawDigits(a canvas.Area, t domino.Tile) {
	if !a.Colored && t.Mark != (domino.Mark{}) {
		t.Style.Face, t.Style.Red = t.Style.Face.With(theme.Reverse), t.Style.Red.With(theme.Reverse)
	}
	t.DrawTight(a, -1, 0, 0)
}

const (
	// lines is the generals and the rows.
	lines = 1 + guan.Rows
	// leastHeight is the lines in the tight form, and the queue.
	leastHeight = 2*lines + 1
	labelWidth  = 3
	// cribWidth is the least room for the list of kinds beside the table, and cribHeight for that list below it.
	cribWidth, cribHeight = 33, 10
)

// layout is where the parts of a view go.
type layout struct {
	felt, queue canvas.Area
	bands       [lines]canvas.Area
	// crib is the room for the list of kinds. It may be empty.
	crib  canvas.Area
	forms []form
	// touching is set if there is no room between the rows.
	touching bool
}

// lay depends on the size of the screen alone, so that nothing moves during a game.
func lay(a canvas.Area) layout {
	const margins, usualRow = 4, 7
	l := layout{forms: []form{tight, thin, packed}}
	for _, f := range []form{small, wide, tall} {
		if a.H >= lines*f.height(a.Look)+margins && a.W >= labelWidth+usualRow*f.pitch {
			l.forms = slices.Insert(slices.DeleteFunc(l.forms, func(g form) bool { return g.flat }), 0, f)
		}
	}
	band := l.forms[0].height(a.Look)

	// What height is left goes first round the rows, then between them, and then round the whole.
	spare := a.H - lines*band - 1
	take := func(n int) int {
		if spare < n {
			return 0
		}
		spare -= n
		return 1
	}
	belowGenerals, between := take(1), 0
	take(1) // above the queue
	if l.forms[0] == tight {
		between = take(guan.Rows - 1)
		l.touching = between == 0
	}
	top, bottom := take(1), take(1)
	height := a.H - spare

	// The table is as wide as ten tiles, or as eight wide ones.
	width := min(a.W, labelWidth+1+min(10*l.forms[0].pitch, 8*wide.pitch))
	switch {
	case a.W-width > cribWidth:
		whole := a.Middle(min(a.W, width+2*cribWidth), height)
		l.felt, l.crib = whole.Sub(0, 0, width, height), whole.Sub(width+1, top, whole.W-width-1, height-top)
	case spare >= cribHeight:
		whole := a.Middle(width, min(a.H, height+2*cribHeight))
		l.felt, l.crib = whole.Sub(0, 0, width, height), whole.Sub(1, height+1, width-1, whole.H-height-1)
	default:
		l.felt = a.Middle(width, height)
	}

	l.bands[0] = l.felt.Sub(0, top, width, band)
	for row := range guan.Rows {
		l.bands[1+row] = l.felt.Sub(0, top+band+belowGenerals+row*(band+between), width, band)
	}
	l.queue = l.felt.Sub(0, height-bottom-1, width, 1+bottom)
	return l
}
