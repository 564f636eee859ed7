package zen

import (
	"slices"
	"strconv"

	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

// seating is how large the groups are drawn.
type seating struct {
	// scale is that of upright tiles. If it is zero, the tiles lie flat on one line.
	scale domino.Scale
	// w and h are the room for a group: its signs, its tiles and the name of its kind.
	w, h int
}

const seatWidth = 20

var (
	large = seating{domino.Large, 32, 10}
	small = seating{domino.Small, seatWidth, 6}
	// squeezed has no line for the edge of the tiles, so it needs colour.
	squeezed = seating{domino.Small, seatWidth, 5}
	slim     = seating{w: seatWidth, h: 2}
)

// notesBeforeGaps is how many lines of the notes matter more than a line between the rows. Slim rows are hard to tell
// apart without one.
func (s seating) notesBeforeGaps(notes int) int {
	if s.scale == slim.scale {
		return min(notes, 5)
	}
	return notes
}

// seatingFor takes the largest tiles that leave room for all the notes, or else the smallest.
func (v *view) seatingFor(a canvas.Area) seating {
	for _, s := range []seating{large, small, squeezed} {
		width := v.ring.cols * s.w
		if width <= a.W && v.ring.rows*s.h+v.drawNotes(a.Middle(width, a.H).Hidden()) <= a.H && (s != squeezed || a.Solid()) {
			return s
		}
	}
	return seating{w: min(a.W/v.ring.cols, slim.w+2), h: slim.h}
}

func (v *view) Draw(a canvas.Area) {
	v.input.Fit(a)
	v.zones.Reset()
	if v.showKinds {
		v.kindsPage.Draw(a, func(a canvas.Area) int { return drawKinds(a, v.position.Rules()) })
		return
	}
	if cols := min(a.W/seatWidth, ringCols); cols != v.ring.cols {
		v.ring = newRing(v.position.Groups(), cols)
	}
	s := v.seatingFor(a)
	a = a.Middle(v.ring.cols*s.w, a.H)
	notes := v.drawNotes(a.Hidden())
	pitch := s.h
	if v.ring.rows*(s.h+1)+s.notesBeforeGaps(notes) <= a.H {
		pitch++
	}
	a = a.Middle(a.W, v.ring.rows*pitch+notes)
	felt := a.Sub(0, 0, a.W, v.ring.rows*pitch)
	felt.Fill(' ', a.Felt)
	for i, seat := range v.ring.seats {
		if s.scale == slim.scale {
			v.drawSlimGroup(felt.Sub(seat.X*s.w/2+(s.w-slim.w)/2, (seat.Y+1)*pitch-s.h, slim.w, s.h), i)
		} else {
			v.drawGroup(felt.Sub(seat.X*s.w/2, seat.Y*pitch, s.w, s.h), i, s)
		}
	}
	if _, pairs := v.position.Variant().Shape(); pairs == 0 && v.ring.cols == ringCols {
		felt.Center(felt.H/2-1, a.T("zen.variant."+string(v.position.Variant())), a.Felt)
	}
	// A single line is too little to scroll in, and a lesson leaves no more.
	below := a.Sub(0, felt.H, a.W, a.H-felt.H)
	v.notesAt = below.Bounds()
	if below.H > 1 {
		v.notes.Draw(below, v.drawNotes)
	} else {
		v.drawChecklist(below)
	}
}

// proposal is the exchange to show: the one aimed at, or else the hint of a scene in which the viewer cannot move.
func (v *view) proposal() (p, q pick, ok bool) {
	if v.aiming() {
		return v.picked, v.target(v.cursor), true
	}
	if hint, ok := v.scene.Hint.(zen.Move); ok && !v.scene.CanMove {
		return v.pickOf(hint.A), v.pickOf(hint.B), true
	}
	return p, q, false
}

func (v *view) drawGroup(a canvas.Area, i int, s seating) {
	size := v.position.Groups()[i].Len()
	left, pitch := domino.RowStart(a, size, s.scale), domino.Pitch(a.Look, s.scale)
	for n := range size {
		at, x := slot{i, n}, left+n*pitch
		t := v.tile(a.Look, at)
		t.Upright = true
		if s == squeezed {
			t.DrawFace(a, x, 1, s.scale)
		} else {
			t.Draw(a, x, 1, s.scale)
		}
		// The cursor is a tab on top of the tile, since to repaint two whole tiles would take too many bytes.
		switch tab := a.Sub(x, 0, s.scale.W, 1); {
		case v.underCursor(at):
			tab.Fill(' ', a.Cursor.Face)
			tab.Put(tab.W/2, 0, '▼', a.Cursor.Face)
		case v.dotted(at):
			dot, style := v.dot(a.Look, at, a.FeltMark)
			tab.Center(0, dot, style)
		}
		v.zones.Add(a.Sub(x, 0, pitch, s.h-1), at)
	}
	a.Sub(0, 0, left-1, a.H).Right(1, strconv.Itoa(i+1), a.Felt)
	l := v.label(a.Look, i)
	l.draw(a, (a.W-canvas.Width(l.text))/2)
	for y, r := range []rune(l.chinese) {
		a.Text(left+(size-1)*pitch+s.scale.W+1, 1+y, string(r), a.FeltGood)
	}
}

// drawSlimGroup lays the tiles on one line, with the name of the kind below. A dot between two of them could be
// taken for either's, so it goes on the tile.
func (v *view) drawSlimGroup(a canvas.Area, i int) {
	const left, pitch = 2, domino.SlimWidth + 1
	a.Sub(0, 0, left, 1).Right(0, strconv.Itoa(i+1), a.Felt)
	for n := range v.position.Groups()[i].Len() {
		at, place := slot{i, n}, a.Sub(left+n*pitch, 0, pitch, a.H)
		t := v.tile(a.Look, at)
		t.DrawTight(place, 1, 0, domino.SlimWidth)
		if v.underCursor(at) {
			place.Put(0, 0, '▶', a.Cursor.Face)
		}
		if v.dotted(at) {
			dot, style := v.dot(a.Look, at, t.Style.Face)
			place.Put(1, 0, []rune(dot)[0], style)
		}
		v.zones.Add(place, at)
	}
	l := v.label(a.Look, i)
	if both := l.text + " " + l.chinese; left+1+canvas.Width(both) <= a.W {
		l.text = both
	}
	l.draw(a, min(left+1, a.W-canvas.Width(l.text)))
}

// label says what a group is, or what the exchange on show would make of it.
type label struct {
	text, chinese string
	style         theme.Style
	changed       bool
}

func (v *view) label(look *canvas.Look, i int) label {
	var l label
	group, kind := v.position.Groups()[i], v.kinds[i]
	if p, q, ok := v.proposal(); ok && (i == p.group || i == q.group) {
		if i == q.group {
			p, q = q, p
		}
		group, _ = v.become(p, q)
		kind, l.changed = group.Kind(v.position.Rules()), true
	}
	name, chinese := v.nameOf(look, group, kind)
	if look.Chinese && !look.ASCII {
		l.chinese = chinese
	}
	switch {
	case kind != zen.Invalid:
		l.text, l.style = "✓ "+name, look.FeltGood
	case l.changed:
		l.text, l.style = "✗ "+name, look.FeltBad
	default:
		l.text, l.style = "✗ "+name, look.Felt
	}
	return l
}

// draw writes the label on the last line of an area, as near to x as leaves room for its arrow.
func (l label) draw(a canvas.Area, x int) {
	x = max(x, 2)
	if l.changed {
		a.Text(x-2, a.H-1, "→ ", l.style)
	}
	a.Text(x, a.H-1, l.text, l.style)
}

// tile is how the tile in a slot looks, lying flat.
func (v *view) tile(look *canvas.Look, at slot) domino.Tile {
	t := domino.Lying(v.position.Groups()[at.group].Tiles()[at.tile], look.Lit)
	p, q, proposed := v.proposal()
	switch {
	case !v.choosing() && proposed && (p.has(at) || q.has(at)):
		t.Style, t.Mark = look.Hint, domino.Suggested
	case v.choosing() && v.picked.has(at):
		t.Style, t.Mark = look.Cursor, domino.Bracketed
	case !v.scene.CanMove && (v.arrived[0].has(at) || v.arrived[1].has(at)):
		t.Style, t.Mark = look.Last, domino.Bracketed
	case v.kinds[at.group] != zen.Invalid:
		t.Style = look.Bone
	}
	return t
}

func (v *view) underCursor(at slot) bool {
	return v.choosing() && (at == v.cursor || v.aiming() && v.target(v.cursor).has(at))
}

// dotted reports whether a tile has a legal exchange: with what is picked, or else with anything.
func (v *view) dotted(at slot) bool {
	return v.choosing() && (slices.Contains(v.partners, at) || v.picked.len() == 0 && slices.Contains(v.movable, at))
}

var ingots = map[zen.Group]zen.Aim{
	zen.NewGroup(61, 61, 63): zen.AimGoldIngot,
	zen.NewGroup(51, 51, 53): zen.AimSilverIngot,
}

func (v *view) nameOf(look *canvas.Look, g zen.Group, kind zen.Kind) (name, chinese string) {
	if aim, ok := ingots[g]; ok && v.position.Variant() == zen.Shanghai {
		return look.T("zen.ingot." + string(aim)), chineseIngots[aim]
	}
	return kindName(look, kind), chineseKinds[kind]
}
