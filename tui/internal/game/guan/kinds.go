package guan

import (
	"boneyard/games/chinese"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// drawKinds lists the kinds of triplet in words, with one picked out, and returns the lines that they take.
func drawKinds(a canvas.Area, taken chinese.Kind) int {
	y := 0
	for _, e := range chinese.Examples() {
		name, style := a.T(e.Kind.NameID()), a.Strong
		if e.Kind == taken {
			a.Put(0, y, '✓', a.Good)
			style = a.Good
		}
		text := a.Sub(2, y, a.W-2, a.H-y)
		y += text.Paragraph(0, name+": "+a.T(e.Kind.ShapeID()), a.Muted)
		text.Text(0, 0, name, style)
	}
	return y
}

// drawKindsPage gives each kind an example, and then shows the whole queue. It returns its height.
func (v *view) drawKindsPage(a canvas.Area) int {
	const width, tilesX, shapeX = 78, 17, 36
	a = a.Middle(min(a.W-1, width), a.H)
	a.Text(0, 0, a.T("guan.kinds-title"), a.Title)
	y := 2
	for _, e := range chinese.Examples() {
		a.Text(0, y, a.T(e.Kind.NameID()), a.Strong)
		domino.DrawSlimRow(a, tilesX, y, e.Tiles[:])
		if a.W < width {
			y = a.Paragraph(y+1, a.T(e.Kind.ShapeID()), a.Plain) + 1
		} else {
			y = a.Sub(shapeX, 0, a.W-shapeX, a.H).Paragraph(y, a.T(e.Kind.ShapeID()), a.Plain)
		}
	}
	y = a.Paragraph(y+1, a.T("zen.table.exactly"), a.Muted) + 1
	a.Text(0, y, a.T("guan.queue", "Count", len(v.position.Queue())), a.Title)
	return y + 1 + v.drawChips(a.Sub(0, y+1, a.W, a.H-y-1), 0)
}
