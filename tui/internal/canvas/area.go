package canvas

import "boneyard/tui/internal/theme"

// Area is a part of the screen, with its own coordinates. Nothing drawn on it shows outside it.
type Area struct {
	*Look
	W, H int

	grid   *grid
	origin Point
	clip   Rect
	// cropped is set where cutting text off is intended.
	cropped bool
	// scrolled is set where lines above and below the clip are out of sight by intent.
	scrolled bool
}

// Sub is a part of a. It may reach outside a, but shows only inside.
func (a Area) Sub(x, y, w, h int) Area {
	a.origin = Point{a.origin.X + x, a.origin.Y + y}
	a.W, a.H = max(w, 0), max(h, 0)
	a.clip = a.clip.intersect(Rect{a.origin.X, a.origin.Y, a.W, a.H})
	return a
}

// Row is one line of a. A negative y counts from the bottom, so -1 is the last line.
func (a Area) Row(y int) Area {
	if y < 0 {
		y += a.H
	}
	return a.Sub(0, y, a.W, 1)
}

// Inset is a less a margin on every side.
func (a Area) Inset(x, y int) Area { return a.Sub(x, y, a.W-2*x, a.H-2*y) }

// Middle is a part of a of that size, or as much of it as fits, in the centre.
func (a Area) Middle(w, h int) Area {
	w, h = min(w, a.W), min(h, a.H)
	return a.Sub((a.W-w)/2, (a.H-h)/2, w, h)
}

// Cropped is a as a window on something larger: text that it cuts off is not reported in Frame.Clipped.
func (a Area) Cropped() Area {
	a.cropped = true
	return a
}

// Scrolled is a page of some height, of which a shows the lines from top on. Only text that is too wide for it is
// reported in Frame.Clipped.
func (a Area) Scrolled(top, height int) Area {
	a.scrolled = true
	return a.Sub(0, -top, a.W, height)
}

// Hidden is a with nothing showing, for measuring a drawing.
func (a Area) Hidden() Area {
	a.clip = Rect{}
	return a.Cropped()
}

// Bounds is where a lies on the screen.
func (a Area) Bounds() Rect { return Rect{a.origin.X, a.origin.Y, a.W, a.H} }

// Put draws one of the program's own characters, which must be one cell wide. Anything else goes through Text.
func (a Area) Put(x, y int, r rune, style theme.Style) {
	if p := (Point{a.origin.X + x, a.origin.Y + y}); a.clip.Contains(p) {
		a.grid.set(p.X, p.Y, a.glyph(r), style)
	}
}

// Fill covers a with a character, as Put draws it.
func (a Area) Fill(r rune, style theme.Style) {
	r = a.glyph(r)
	for y := a.clip.Y; y < a.clip.Y+a.clip.H; y++ {
		for x := a.clip.X; x < a.clip.X+a.clip.W; x++ {
			a.grid.set(x, y, r, style)
		}
	}
}

// Clear blanks a, background and all, as for a dialog over a board.
func (a Area) Clear() {
	a.Fill(' ', theme.Style{})
	for y := a.clip.Y; y < a.clip.Y+a.clip.H; y++ {
		for x := a.clip.X; x < a.clip.X+a.clip.W; x++ {
			a.grid.cells[y*a.grid.width+x] = blank
		}
	}
}

func (a Area) at(x, y int) rune {
	if p := (Point{a.origin.X + x, a.origin.Y + y}); a.clip.Contains(p) {
		return a.grid.cells[p.Y*a.grid.width+p.X].r
	}
	return ' '
}
