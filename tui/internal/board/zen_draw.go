package board

import (
	"slices"
	"strconv"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/theme"
)

const checklistHeight = 2

// seatSize is the least room for a group: a line for signs, the tiles with their edge, and the name of its kind.
func seatSize(s domino.Scale) (w, h int) { return 3*(s.W+2) + 5, 2*s.H + 4 }

func (v *zenView) Draw(a canvas.Area) {
	v.zones.Reset()
	if v.showKinds {
		DrawKinds(a, v.position.Rules())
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
func (v *zenView) proposal() (p, q pick, ok bool) {
	if v.aiming() {
		return v.picked, v.target(v.cursor), true
	}
	if hint, ok := v.scene.Hint.(zen.Move); ok && !v.scene.CanMove {
		return v.pickOf(hint.A), v.pickOf(hint.B), true
	}
	return p, q, false
}

func (v *zenView) drawGroup(a canvas.Area, i int, scale domino.Scale) {
	group := v.position.Groups()[i]
	left, pitch := domino.RowStart(a, group.Len(), scale), domino.Pitch(a.Look, scale)
	_, height := scale.Face(true)
	for n, tile := range group.Tiles() {
		at, x := slot{i, n}, left+n*pitch
		t, sign := v.onTable(a.Look, at, tile)
		t.Draw(a, x, 1, scale)
		if sign != 0 {
			a.Put(x+scale.W/2, 0, sign, a.FeltMark)
		}
		v.zones.Add(a.Sub(x, 0, pitch, height+2), at)
	}
	a.Sub(0, 0, left-1, a.H).Right(1, strconv.Itoa(i+1), a.Felt)

	kind, prefix := v.kinds[i], ""
	if p, q, ok := v.proposal(); ok && (i == p.group || i == q.group) {
		if i == q.group {
			p, q = q, p
		}
		group, _ = v.become(p, q)
		kind, prefix = group.Kind(v.position.Rules()), "→"
	}
	name, chinese := v.nameOf(a.Look, group, kind)
	switch {
	case kind != zen.Invalid:
		a.Center(a.H-1, prefix+"✓ "+name, a.FeltGood)
	case prefix != "":
		a.Center(a.H-1, prefix+"✗ "+name, a.FeltBad)
	default:
		a.Center(a.H-1, "✗ "+name, a.Felt)
	}
	if a.Chinese && !a.ASCII {
		for y, r := range []rune(chinese) {
			a.Text(left+(group.Len()-1)*pitch+scale.W+1, 1+y, string(r), a.FeltGood)
		}
	}
}

func (v *zenView) onTable(look *canvas.Look, at slot, tile games.Tile) (t domino.Tile, sign rune) {
	t = domino.Standing(tile, look.Lit)
	if v.kinds[at.group] != zen.Invalid {
		t.Style = look.Bone
	}
	edge := t.Style.Edge
	p, q, proposed := v.proposal()
	switch {
	case !v.choosing() && proposed && (p.has(at) || q.has(at)):
		t.Style, t.Mark = look.Hint, domino.Suggested
	case !v.choosing():
	case v.picked.has(at):
		t.Style, t.Mark = look.Picked, domino.Bracketed
	case at == v.cursor || proposed && q.has(at):
		t.Style, t.Raised = look.Cursor, !look.Solid()
		t.Style.Edge = edge
	}
	switch {
	case !v.choosing():
	case at == v.cursor:
		sign = '▼'
	case slices.Contains(v.partners, at), v.picked.len() == 0 && slices.Contains(v.movable, at):
		sign = '•'
	}
	return t, sign
}

var ingots = map[zen.Group]zen.Aim{
	zen.NewGroup(61, 61, 63): zen.AimGoldIngot,
	zen.NewGroup(51, 51, 53): zen.AimSilverIngot,
}

func (v *zenView) nameOf(look *canvas.Look, g zen.Group, kind zen.Kind) (name, chinese string) {
	if aim, ok := ingots[g]; ok && v.position.Variant() == zen.Shanghai {
		return look.T("zen.ingot." + string(aim)), chineseIngots[aim]
	}
	return KindName(look, kind), chineseKinds[kind]
}

// drawChecklist spreads the goals evenly over as few lines as hold them.
func (v *zenView) drawChecklist(a canvas.Area) {
	const gap = 3
	items, total := make([]string, len(v.goals)), -gap
	for i, g := range v.goals {
		box := "[ ] "
		if g.Met() {
			box = "[✓] "
		}
		items[i] = box + a.T("zen.aim."+string(g.Aim)) + " " + strconv.Itoa(min(g.Have, g.Need)) + "/" + strconv.Itoa(g.Need)
		total += canvas.Width(items[i]) + gap
	}
	perLine := len(items)
	if total > a.W {
		perLine = ceilDiv(len(items), checklistHeight)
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
