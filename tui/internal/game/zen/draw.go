package zen

import (
	"slices"
	"strconv"

	"boneyard/games/zen"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

const checklistHeight = 2

// seatSize is the least room for a group: a line for signs, the tiles with their edge, and the name of its kind.
func seatSize(s domino.Scale) (w, h int) { return 3*(s.W+2) + 5, 2*s.H + 4 }

func (v *view) Draw(a canvas.Area) {
	v.zones.Reset()
	if v.showKinds {
		drawKinds(a, v.position.Rules())
		return
	}
	scale := domino.Large
	w, h := seatSize(scale)
	if ringCols*w > a.W || ringRows*h+checklistHeight > a.H {
		scale = domino.Small
		w, h = seatSize(scale)
	}
	spare := min((a.H-checklistHeight-ringRows*h)/ringRows, 1)
	h += spare
	a = a.Middle(ringCols*w, ringRows*h+checklistHeight)
	felt := a.Sub(0, 0, a.W, ringRows*h)
	felt.Fill(' ', a.Felt)
	for i, seat := range v.ring.seats {
		v.drawGroup(felt.Sub(seat.X*w/2, seat.Y*h, w, h-spare), i, scale)
	}
	if _, pairs := v.position.Variant().Shape(); pairs == 0 {
		felt.Center(felt.H/2-1, a.T("zen.variant."+string(v.position.Variant())), a.Felt)
	}
	v.drawChecklist(a.Sub(0, felt.H, a.W, checklistHeight))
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

func (v *view) drawGroup(a canvas.Area, i int, scale domino.Scale) {
	group := v.position.Groups()[i]
	left, pitch := domino.RowStart(a, group.Len(), scale), domino.Pitch(a.Look, scale)
	_, height := scale.Face(true)
	for n := range group.Len() {
		at, x := slot{i, n}, left+n*pitch
		v.drawTile(a, x, at, scale)
		v.zones.Add(a.Sub(x, 0, pitch, height+2), at)
	}
	a.Sub(0, 0, left-1, a.H).Right(1, strconv.Itoa(i+1), a.Felt)

	kind, changed := v.kinds[i], false
	if p, q, ok := v.proposal(); ok && (i == p.group || i == q.group) {
		if i == q.group {
			p, q = q, p
		}
		group, _ = v.become(p, q)
		kind, changed = group.Kind(v.position.Rules()), true
	}
	name, chinese := v.nameOf(a.Look, group, kind)
	label, style := "✓ "+name, a.FeltGood
	if kind == zen.Invalid {
		label, style = "✗ "+name, a.Felt
	}
	x := max((a.W-canvas.Width(label))/2, 2)
	if changed {
		if kind == zen.Invalid {
			style = a.FeltBad
		}
		a.Text(x-2, a.H-1, "→ ", style)
	}
	a.Text(x, a.H-1, label, style)
	if a.Chinese && !a.ASCII {
		for y, r := range []rune(chinese) {
			a.Text(left+(group.Len()-1)*pitch+scale.W+1, 1+y, string(r), a.FeltGood)
		}
	}
}

func (v *view) drawTile(a canvas.Area, x int, at slot, scale domino.Scale) {
	t := domino.Standing(v.position.Groups()[at.group].Tiles()[at.tile], a.Lit)
	p, q, proposed := v.proposal()
	switch {
	case !v.choosing() && proposed && (p.has(at) || q.has(at)):
		t.Style, t.Mark = a.Hint, domino.Suggested
	case v.choosing() && v.picked.has(at):
		t.Style, t.Mark = a.Cursor, domino.Bracketed
	case !v.scene.CanMove && (v.arrived[0].has(at) || v.arrived[1].has(at)):
		t.Style, t.Mark = a.Picked, domino.Bracketed
	case v.kinds[at.group] != zen.Invalid:
		t.Style = a.Bone
	}
	t.Draw(a, x, 1, scale)

	// The cursor is a tab on top of the tile, since to repaint two whole tiles would take too many bytes.
	tab := a.Sub(x, 0, scale.W, 1)
	switch {
	case !v.choosing():
	case at == v.cursor || proposed && q.has(at):
		tab.Fill(' ', a.Cursor.Face)
		tab.Put(scale.W/2, 0, '▼', a.Cursor.Face)
	case slices.Contains(v.partners, at), v.picked.len() == 0 && slices.Contains(v.movable, at):
		tab.Put(scale.W/2, 0, '•', a.FeltMark)
	}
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

// drawChecklist spreads the goals evenly over as few lines as hold them.
func (v *view) drawChecklist(a canvas.Area) {
	const gap = 3
	items, total := make([]string, len(v.goals)), -gap
	for i, g := range v.goals {
		box := "[ ] "
		if g.Met() {
			box = "[✓] "
		}
		items[i] = box + a.T("zen.aim."+string(g.Aim)) + ": " + strconv.Itoa(min(g.Have, g.Need)) + "/" + strconv.Itoa(g.Need)
		total += canvas.Width(items[i]) + gap
	}
	perLine := len(items)
	if total > a.W {
		perLine = board.CeilDiv(len(items), checklistHeight)
	} else if a.Solid() {
		a.Row(0).Fill('▀', theme.Style{FG: a.Felt.BG})
	}
	if perLine == len(items) {
		a = a.Row(1)
	}
	for first := 0; first < len(items); first += perLine {
		line, width := items[first:min(first+perLine, len(items))], -gap
		for _, item := range line {
			width += canvas.Width(item) + gap
		}
		x := max(0, (a.W-width)/2)
		for i, item := range line {
			style := theme.Style{}
			if v.goals[first+i].Met() {
				style = a.Good
			}
			x = a.Text(x, first/perLine, item, style) + gap
		}
	}
}
