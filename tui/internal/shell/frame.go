package shell

import (
	tea "charm.land/bubbletea/v2"

	"boneyard/tui/internal/canvas"
)

// The least window in which every screen is complete.
const minWidth, minHeight = 40, 20

func (s *Shell) cramped() bool { return s.Width > 0 && (s.Width < minWidth || s.Height < minHeight) }

// View implements tea.Model.
func (s *Shell) View() tea.View {
	v := tea.NewView(s.Frame().Content)
	v.AltScreen, v.MouseMode, v.WindowTitle = true, tea.MouseModeCellMotion, s.title()
	return v
}

// Frame is what the window shows. While a job is out that stays as it was, but for a resize and the clocks.
func (s *Shell) Frame() canvas.Frame {
	if !s.busy || s.outdated {
		s.paint()
	}
	return s.frame
}

func (s *Shell) paint() {
	s.zones.Reset()
	s.frame, s.outdated = canvas.Paint(s.Look, s.Width, s.Height, s.draw), false
}

func (s *Shell) draw(c canvas.Area) {
	page := c.Sub(0, 0, c.W, c.H-1)
	switch {
	case s.cramped() && s.field != nil: // a phone's keyboard has come up, and taken most of the window
		c, page = c.Cropped(), page.Cropped()
	case s.cramped():
		s.drawTooSmall(c.Cropped())
		return
	case s.shown == nil:
		return
	default:
		s.shown.Draw(page)
	}
	switch {
	case s.field != nil:
		s.zones.Reset()
		s.field.draw(page)
		s.drawFooter(c.Row(-1), s.field.footer())
	case s.dialog != nil:
		s.zones.Reset()
		s.dialog.draw(page)
		s.drawFooter(c.Row(-1), s.dialog.footer())
	default:
		s.drawFooter(c.Row(-1), s.screenFooter())
	}
	s.drawNotice(page)
}

func (s *Shell) drawTooSmall(c canvas.Area) {
	lineMode := "boneyard play GAME --line"
	if s.Online() {
		lineMode = s.SSHLine(false, "play GAME --line")
	}
	text := s.T("frame.small", "Width", s.Width, "Height", s.Height, "Command", lineMode)
	c.Middle(c.W, len(canvas.Wrap(text, c.W))).Paragraph(0, text, s.Plain)
}

// heading splits a panel's title into what fits its rim, and what has to go inside.
func heading(title string, width int) (rim, inside string) {
	if canvas.Width(title) <= width-6 {
		return title, ""
	}
	return "", title
}

// clearAround blanks the room round a panel, so that no scraps of the screen below run into it.
func (s *Shell) clearAround(page, panel canvas.Area) {
	page.Row(-1).Clear()
	if s.Narrow() {
		page.Sub(0, panel.Bounds().Y, page.W, page.H).Clear()
	}
	page.Sub(panel.Bounds().X-1, panel.Bounds().Y, panel.W+2, panel.H).Clear()
}
