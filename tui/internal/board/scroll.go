package board

import (
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// arrowWidth is the width of an arrow that can be tapped.
const arrowWidth = 3

// drawArrow draws an arrow in the middle of an area, as a button if there is more to see that way.
func drawArrow(a canvas.Area, arrow rune, more bool) {
	style := a.Muted
	if more {
		style = a.Selected
	}
	button := a.Middle(arrowWidth, 1)
	button.Fill(' ', style)
	button.Put(arrowWidth/2, 0, arrow, style)
}

// The keys that scroll where the arrows have another use.
const (
	pageUp   keys.Key = "pgup"
	pageDown keys.Key = "pgdown"
)

// Scroll shows a drawing that may be taller than its room, with arrows at its right edge. The zero Scroll is at the top.
type Scroll struct {
	top, room, height int
	arrows            canvas.Zones[keys.Key]
}

// Draw shows a drawing, which returns the height that it needs. It is drawn more than once, to measure it.
func (s *Scroll) Draw(a canvas.Area, draw func(canvas.Area) int) {
	s.arrows.Reset()
	s.room, s.height = a.H, draw(a.Hidden())
	if s.height <= a.H {
		s.top = 0
		draw(a)
		return
	}
	page := a.Sub(0, 0, a.W-arrowWidth-1, a.H)
	s.height = draw(page.Hidden())
	s.move(0)
	draw(page.Scrolled(s.top, s.height))

	bar := a.Sub(a.W-arrowWidth, 0, arrowWidth, a.H)
	up, down := bar.Sub(0, 0, bar.W, a.H/2), bar.Sub(0, a.H/2, bar.W, a.H-a.H/2)
	drawArrow(up.Row(0), '▲', s.top > 0)
	drawArrow(down.Row(-1), '▼', s.top+s.room < s.height)
	s.arrows.Add(up, pageUp)
	s.arrows.Add(down, pageDown)
}

func (s *Scroll) move(lines int) { s.top = max(0, min(s.top+lines, s.height-s.room)) }

func (s *Scroll) scrolls() bool { return s.height > s.room }

// Reveal brings some lines of the drawing into sight.
func (s *Scroll) Reveal(y, lines int) { s.top = min(max(s.top, y+lines-s.room), y) }

// Page takes PgUp and PgDn. A page of more than a few lines keeps one of the last page in sight.
func (s *Scroll) Page(k keys.Key) bool {
	lines := s.room
	if lines > 4 {
		lines--
	}
	switch k {
	case pageUp:
		s.move(-lines)
	case pageDown:
		s.move(lines)
	default:
		return false
	}
	return s.scrolls()
}

// Key takes the arrows as well as the keys of Page.
func (s *Scroll) Key(k keys.Key) bool {
	if _, dy, _ := k.Direction(); dy != 0 {
		s.move(dy)
		return s.scrolls()
	}
	return s.Page(k)
}

// Click takes a tap on an arrow.
func (s *Scroll) Click(p canvas.Point) bool {
	k, _ := s.arrows.At(p)
	return s.Page(k)
}

// Keys is the help for Key, if there is anything to scroll.
func (s *Scroll) Keys(look *canvas.Look) []keys.Help {
	if !s.scrolls() {
		return nil
	}
	return []keys.Help{{Label: "↓↑", Does: look.T("board.scroll"), Key: pageDown}}
}

// PageKeys is the help for Page, if there is anything to scroll.
func (s *Scroll) PageKeys(look *canvas.Look) []keys.Help {
	if !s.scrolls() {
		return nil
	}
	return []keys.Help{{Label: "PgDn", Does: look.T("board.scroll"), Key: pageDown, Minor: true}}
}
