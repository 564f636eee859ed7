package ui

import (
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

// scroller is a window on some lines. Where they don't all fit, its last row is a bar with two arrows to tap.
type scroller struct {
	// top is the first line on show. height and total are the window's and the content's, as last drawn.
	top, height, total int
}

// fit sets the window to an area.
func (s *scroller) fit(c canvas.Area, total int) {
	s.height, s.total = c.H, total
	if total > c.H {
		s.height = max(c.H-1, 1)
	}
	s.scroll(0)
}

func (s *scroller) scroll(lines int) { s.top = max(0, min(s.top+lines, s.total-s.height)) }

// page is the lines of one step, which keeps a line of the last page in sight.
func (s *scroller) page() int { return max(s.height-1, 1) }

func (s *scroller) atEnd() bool { return s.top+s.height >= s.total }

// drawBar draws the arrows if they are needed. A tap on one calls turn with the lines to scroll by.
func (s *scroller) drawBar(e *Env, c canvas.Area, turn func(lines int)) {
	if s.total <= c.H {
		return
	}
	style := func(more bool) theme.Style {
		if more {
			return e.Key
		}
		return e.Border
	}
	lines := s.page()
	DrawArrows(e, c.Row(c.H-1), style(s.top > 0), style(!s.atEnd()), func(dy int) { turn(dy * lines) })
}

// DrawArrows gives each half of a row an arrow, in its own style. A tap calls turn with -1 for up, or 1 for down.
func DrawArrows(e *Env, row canvas.Area, up, down theme.Style, turn func(dy int)) {
	arrow := func(half canvas.Area, label string, style theme.Style, dy int) {
		half.Center(0, label, style)
		e.Stack.OnTap(half, func() { turn(dy) })
	}
	arrow(row.Sub(0, 0, row.W/2, 1), "▲ "+e.T("frame.up"), up, -1)
	arrow(row.Sub(row.W/2, 0, row.W-row.W/2, 1), "▼ "+e.T("frame.down"), down, 1)
}

// Log is lines that grow at the end, such as a chat. It keeps to the end unless the player has scrolled back.
type Log struct{ window scroller }

// Turn scrolls by some pages.
func (l *Log) Turn(pages int) { l.window.scroll(pages * l.window.page()) }

// Draw shows as many of the lines as fit.
func (l *Log) Draw(e *Env, c canvas.Area, lines []string) {
	w := &l.window
	if w.atEnd() {
		w.top = len(lines)
	}
	w.fit(c, len(lines))
	for y, line := range lines[w.top:min(w.top+w.height, len(lines))] {
		c.Text(0, y, line, e.Plain)
	}
	w.drawBar(e, c, w.scroll)
}
