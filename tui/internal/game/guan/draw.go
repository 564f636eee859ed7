package guan

import (
	"slices"
	"strconv"

	"boneyard/games/chinese"
	"boneyard/games/guan"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

func (v *view) Draw(a canvas.Area) {
	v.zones.Reset()
	if v.showKinds {
		v.kindsPage.Draw(a, v.drawKindsPage)
		return
	}
	l := lay(a)
	l.felt.Fill(' ', a.Felt)
	for i, band := range l.bands {
		v.drawLine(band, i+guan.GeneralsRow, &l)
	}
	v.drawQueue(l.queue)
	_, taken := v.position.LastTriplet()
	if l.crib.H > 0 && drawKinds(l.crib.Hidden(), taken) <= l.crib.H {
		drawKinds(l.crib, taken)
	}
}

// drawLine draws a row or the generals, in the largest form that fits.
func (v *view) drawLine(a canvas.Area, row int, l *layout) {
	tiles, label, note := v.position.Line(row), strconv.Itoa(row+1), ""
	if row == guan.GeneralsRow {
		label, note = "★", a.T("guan.generals")
	} else if v.position.Closed(row) {
		a.Text(labelWidth+1, (a.H-1)/2, "✓ "+a.T("guan.closed"), a.FeltGood)
	}
	a.Text(1, (a.H-1)/2, label, a.Felt)

	a = a.Sub(labelWidth, 0, a.W-labelWidth, a.H)
	f := l.forms[slices.IndexFunc(l.forms, func(f form) bool { return len(tiles)*f.pitch <= a.W || f == packed })]
	for place := range tiles {
		at, room := guan.Spot{Row: row, Place: place}, a.Sub(place*f.pitch, 0, f.pitch, a.H)
		t := v.tile(a.Look, at)
		// Tiles that touch are told apart by their shades.
		if (f == packed && place%2 == 1) != (l.touching && row%2 == 1) && t.Style == a.Lit {
			t.Style = a.Bone
		}
		// The cursor is its tile's colour, or an arrow where that is not to be seen.
		f.draw(room, t, v.choosing() && at == v.cursor && (!a.Solid() || t.Style != a.Cursor))
		v.zones.Add(room, at)
	}
	if x := len(tiles)*f.pitch + 2; len(tiles) > 0 && x+canvas.Width(note) <= a.W {
		a.Text(x, (a.H-1)/2, note, a.Felt)
	}
}

// tile is how the tile on a spot looks.
func (v *view) tile(look *canvas.Look, at guan.Spot) domino.Tile {
	tiles := v.position.Line(at.Row)
	t := domino.Standing(tiles[at.Place], look.Lit)
	switch {
	case v.choosing() && slices.Contains(v.picked, at):
		t.Style, t.Mark = look.Last, domino.Bracketed
	case slices.Contains(v.hinted, at):
		t.Style, t.Mark = look.Hint, domino.Suggested
	case v.choosing() && at == v.cursor:
		t.Style = look.Cursor
	case at.Row == guan.GeneralsRow && at.Place > 0 && at.Place < len(tiles)-1:
		t.Style = look.Bone
	}
	return t
}

// drawQueue draws the count of the queue, as many of the tiles that come next as fit, and the button that deals on.
func (v *view) drawQueue(a canvas.Area) {
	label := " " + a.T("guan.deal-on") + " "
	x := a.W - canvas.Width(label) - 1
	queue, button := a.Sub(1, 0, x-2, a.H), a.Sub(x-1, 0, a.W-x+1, a.H)
	style := a.Bone.Face
	if v.choosing() && !v.hasFind {
		style = a.Lit.Face.With(theme.Bold)
	}
	if v.choosing() && v.cursor == dealOnStop {
		style = a.Cursor.Face
		button.Put(0, 0, '▶', style)
	}
	if v.choosing() {
		button.Text(1, 0, label, style)
	}
	switch {
	case v.choosing() && v.cursor == queueStop:
		queue.Put(0, 0, '▶', a.Cursor.Face)
	case v.scene.Hint == guan.Deal{}:
		queue.Put(0, 0, '!', a.Hint.Face)
	}
	tiles := v.position.Queue()
	x = queue.Text(1, 0, a.T("guan.queue", "Count", len(tiles)), a.Felt) + 1
	hidden := max(0, len(tiles)-(queue.W-x-1)/chipPitch)
	if hidden > 0 {
		queue.Put(x, 0, '…', a.Felt)
	}
	v.drawChips(queue.Sub(x+1, 0, queue.W-x-1, 1), hidden)
	v.zones.Add(queue, queueStop)
	v.zones.Add(button, dealOnStop)
}

// chipPitch is the room for a tile of the queue.
const chipPitch = 4

// drawChips draws the queue from one of its tiles on, over as many lines as that takes, and returns their number.
// The triplet just taken stands out.
func (v *view) drawChips(a canvas.Area, from int) (lines int) {
	_, taken := v.position.LastTriplet()
	perLine := a.W / chipPitch
	for i, tile := range v.position.Queue()[from:] {
		style := a.Bone
		if from+i < 3 && taken != chinese.None {
			style = a.Last
		}
		domino.Lying(tile, style).DrawChip(a, i%perLine*chipPitch, i/perLine)
		lines = i/perLine + 1
	}
	return lines
}
