package krot

import (
	"slices"

	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// tray is how a hand is set out, under its owner's name.
type tray struct {
	scale domino.Scale
	// dense leaves no line between rows of tiles.
	dense  bool
	perRow int
	// indent, if any, is room for the name beside the tiles rather than above them.
	indent int
	// lead, if any, is how many places of the first row the name takes instead.
	lead int
}

func (t tray) nameAbove() bool { return t.indent == 0 && t.lead == 0 }

// The least room that a name gets above a hand, and the room that it gets beside one on a wide and a narrow screen.
const nameWidth, wideIndent, narrowIndent = 17, 21, 10

// chipPitch is the width of a place in a dense tray.
const chipPitch = 4

func (t tray) pitch() (w, h int) {
	w, h = t.scale.Face(false)
	if t.dense {
		return chipPitch, h
	}
	return w + 2, h + 1
}

// felt is the size of the cloth under n tiles.
func (t tray) felt(n int) (w, h int) {
	w, h = t.pitch()
	w, h = w*t.perRow, h*board.CeilDiv(t.lead+n, t.perRow)
	if t.lead > 0 {
		return w, h
	}
	if t.dense {
		return w + 1, h
	}
	return w + 2*t.padding(), h + 1
}

// padding is spare felt at each side. Large tiles have none, so that they fit beside the board at 140 columns.
func (t tray) padding() int {
	if t.dense || t.scale == domino.Large {
		return 0
	}
	return 1
}

func (t tray) measure(n int) (w, h int) {
	w, h = t.felt(n)
	if !t.nameAbove() {
		return w + t.indent, h
	}
	return max(w, nameWidth), h + 1
}

// fit shapes the tray for n tiles in a room. It is as narrow as it can be without passing the wished height.
func (t tray) fit(n, width, height, wished int) (fitted tray, ok bool) {
	best := height + 1
	for t.perRow = t.lead + 1; t.perRow <= t.lead+n && best > min(wished, height); t.perRow++ {
		if w, h := t.measure(n); w <= width && h < best {
			fitted, best = t, h
		}
	}
	return fitted, best <= height
}

// layout places a board and two hands of some size in a room.
type layout struct {
	room  room
	grid  board.Grid
	tray  tray
	board canvas.Rect
	// hands is the viewer's hand, then the other.
	hands [2]canvas.Point
}

// room is all that a layout depends on.
type room struct {
	size          games.Size
	tiles         int
	width, height int
}

// longestUnfolded is the longest side of a board that is never folded.
const longestUnfolded = 16

// trays lists the ways to draw a hand, the roomiest first.
var trays = []tray{{scale: domino.Large}, {scale: domino.Small}, {scale: domino.Narrow}, {scale: domino.Narrow, dense: true}}

// layout takes the largest tiles that fit, and then the fewest folds. A board that cannot fit pans.
func (r room) layout() layout {
	for _, style := range r.styles() {
		for _, t := range trays {
			if t.scale.W > style.Scale.W {
				continue
			}
			for _, g := range r.shapes(style) {
				if l, ok := r.arrange(g, t); ok {
					return l
				}
			}
		}
	}
	return r.panning()
}

// styles lists the ways to draw the cells, the roomiest first.
func (r room) styles() []board.Grid {
	var grids []board.Grid
	for _, scale := range board.ScalesFor(r.height) {
		grids = append(grids, board.Grid{Size: r.size, Scale: scale, Strips: 1})
	}
	tight := board.Grid{Size: r.size, Scale: domino.Small, Strips: 1, Tight: true}
	snug := tight
	snug.Snug = true
	return append(grids, tight, snug)
}

// shapes lists the ways to turn and fold a grid, the plainest first. A wide board is stood on end only as a last resort.
func (r room) shapes(g board.Grid) []board.Grid {
	mostStrips := 1
	if long := max(r.size.Rows, r.size.Cols); long > longestUnfolded {
		mostStrips = board.CeilDiv(long, min(longestUnfolded-2, r.width/(g.Scale.W+1)-1))
	}
	var grids []board.Grid
	for g.Strips = 1; g.Strips <= mostStrips; g.Strips++ {
		for _, g.Turned = range []bool{false, r.size.Rows > r.size.Cols || g.Tight} {
			if g.Strips == 1 || g.Extent().X > g.Extent().Y {
				grids = append(grids, g)
			}
		}
	}
	return grids
}

// arrange tries the hands on both sides of the board, side by side under it, and one above the other.
func (r room) arrange(g board.Grid, bare tray) (layout, bool) {
	w, h := g.Measure()
	if w > r.width || h > r.height {
		return layout{}, false
	}
	l := layout{room: r, grid: g}
	// try sets the tray, and returns its size.
	try := func(width, height, wished int) (tw, th int, ok bool) {
		l.tray, ok = bare.fit(r.tiles, width, height, wished)
		if ok {
			tw, th = l.tray.measure(r.tiles)
		}
		return tw, th, ok
	}
	x := (r.width - w) / 2
	tw, th, ok := try(x-1, r.height, h)
	if ok {
		gap, y := min(x-tw, 3), (r.height-max(h, th))/2
		l.board, l.hands = canvas.Rect{X: x, Y: y, W: w, H: h}, [2]canvas.Point{{X: x - gap - tw, Y: y}, {X: x + w + gap, Y: y}}
		return l, true
	}
	tw, th, ok = try(r.width/2-1, r.height-h, 0)
	if ok {
		gap := min(r.height-h-th, 1)
		y := (r.height - h - th - gap) / 2
		l.board = canvas.Rect{X: x, Y: y, W: w, H: h}
		l.hands = [2]canvas.Point{{X: r.width/2 - 1 - tw, Y: y + h + gap}, {X: r.width/2 + 1, Y: y + h + gap}}
		return l, true
	}
	tw, th, ok = try(r.width-w-2, r.height/2, h/2)
	if ok {
		x, y := (r.width-w-2-tw)/2, (r.height-max(h, 2*th))/2
		l.board = canvas.Rect{X: x + tw + 2, Y: y, W: w, H: h}
		l.hands = [2]canvas.Point{{X: x, Y: y + max(h-th, th)}, {X: x, Y: y}}
		return l, true
	}
	l.tray, ok = r.band(bare, (r.height-h)/2)
	if !ok {
		return l, false
	}
	return r.stack(l, h), true
}

// band fits a tray across the room in some lines, with the name in the best place that they allow.
func (r room) band(t tray, lines int) (tray, bool) {
	ways := []tray{t}
	if t.dense {
		beside, inFirstRow := t, t
		beside.indent, inFirstRow.lead = narrowIndent, 2
		ways = append(ways, beside, inFirstRow)
		if r.width >= board.WideWidth {
			ways[0].indent = wideIndent
		}
	}
	for _, way := range ways {
		if fitted, ok := way.fit(r.tiles, r.width, lines, 0); ok {
			return fitted, true
		}
	}
	return t, false
}

// stack puts the hands above and below a board of some height.
func (r room) stack(l layout, h int) layout {
	tw, th := l.tray.measure(r.tiles)
	x, y := (r.width-tw)/2, (r.height-h-2*th)/2
	l.board = canvas.Rect{Y: y + th, W: r.width, H: h}
	l.hands = [2]canvas.Point{{X: x, Y: y + th + h}, {X: x, Y: y}}
	return l
}

// panning gives the hands as few lines as hold them, and shows the board through a window between them.
func (r room) panning() layout {
	l := layout{room: r}
	for lines, ok := 1, false; !ok && lines <= r.tiles; lines++ {
		l.tray, ok = r.band(tray{scale: domino.Narrow, dense: true}, lines)
	}
	_, th := l.tray.measure(r.tiles)
	height := r.height - 2*th
	var grids []board.Grid
	for _, g := range r.styles() {
		grids = append(grids, g)
		g.Turned = true
		grids = append(grids, g)
	}
	l.grid = board.Least(grids, func(g board.Grid) int { return -worth(g, g.Within(r.width, height).Extent()) })
	_, h := l.grid.Within(r.width, height).Measure()
	// A low board leaves lines for better hands.
	for _, t := range slices.Backward(trays) {
		if roomier, ok := r.band(t, (r.height-h)/2); ok {
			l.tray = roomier
		}
	}
	return r.stack(l, h)
}

// worth weighs a window on a grid by the cells that it shows. It is better if it pans only one way, and if its tiles
// have room round them.
func worth(g board.Grid, shown canvas.Point) int {
	n := max(shown.X, 0) * max(shown.Y, 0)
	if shown.X == g.Extent().X || shown.Y == g.Extent().Y {
		n *= 2
	}
	if !g.Tight {
		n = n * 3 / 2
	}
	return n
}
