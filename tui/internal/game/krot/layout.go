package krot

import (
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
}

// The least room that a name gets above a hand, and the room that it gets beside one.
const nameWidth, nameIndent = 17, 21

func (t tray) pitch() (w, h int) {
	w, h = t.scale.Face(false)
	if t.dense {
		return w + 1, h
	}
	return w + 2, h + 1
}

// felt is the size of the cloth under n tiles.
func (t tray) felt(n int) (w, h int) {
	w, h = t.pitch()
	w, h = w*t.perRow, h*board.CeilDiv(n, t.perRow)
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
	if t.indent > 0 {
		return w + t.indent, h
	}
	return max(w, nameWidth), h + 1
}

// fit shapes the tray for n tiles in a room. It is as narrow as it can be without passing the wished height.
func (t tray) fit(n, width, height, wished int) (fitted tray, ok bool) {
	best := height + 1
	for t.perRow = 1; t.perRow <= n && best > min(wished, height); t.perRow++ {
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

// layout takes the largest tiles that fit, and then the fewest folds. A board that cannot fit scrolls.
func (r room) layout() layout {
	trays := []tray{{scale: domino.Large}, {scale: domino.Small}, {scale: domino.Narrow}, {scale: domino.Narrow, dense: true}}
	mostStrips := 1
	if long := max(r.size.Rows, r.size.Cols); long > longestUnfolded {
		mostStrips = board.CeilDiv(long, longestUnfolded-2)
	}
	for _, scale := range board.ScalesFor(r.height) {
		for _, t := range trays {
			if t.scale.W > scale.W {
				continue
			}
			for strips := 1; strips <= mostStrips; strips++ {
				for _, turned := range []bool{false, r.size.Rows > r.size.Cols} {
					g := board.Grid{Size: r.size, Scale: scale, Turned: turned, Strips: strips}
					if l, ok := r.arrange(g, t); ok && (strips == 1 || g.Extent().X > g.Extent().Y) {
						return l
					}
				}
			}
		}
	}
	return r.scrolling()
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
	if bare.dense {
		bare.indent = nameIndent
	}
	tw, th, ok = try(r.width, (r.height-h)/2, 0)
	if ok {
		y := (r.height - h - 2*th) / 2
		l.board = canvas.Rect{X: x, Y: y + th, W: w, H: h}
		l.hands = [2]canvas.Point{{X: (r.width - tw) / 2, Y: y + th + h}, {X: (r.width - tw) / 2, Y: y}}
		return l, true
	}
	return l, false
}

// scrolling leaves the board a window between the hands.
func (r room) scrolling() layout {
	t := tray{scale: domino.Narrow, dense: true, perRow: 14, indent: nameIndent}
	g := board.Grid{Size: r.size, Scale: domino.Small, Turned: r.size.Rows > r.size.Cols, Strips: 1}
	w, _ := g.Measure()
	for w > r.width && g.Span() > 2 {
		g.Strips++
		w, _ = g.Measure()
	}
	tw, th := t.measure(r.tiles)
	x := (r.width - tw) / 2
	return layout{
		room: r, grid: g, tray: t,
		board: canvas.Rect{X: (r.width - w) / 2, Y: th, W: w, H: r.height - 2*th},
		hands: [2]canvas.Point{{X: x, Y: r.height - th}, {X: x}},
	}
}
