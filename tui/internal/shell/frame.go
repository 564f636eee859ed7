package shell

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
)

// The least window in which every screen is complete.
const minWidth, minHeight = 80, 24

func (s *Shell) cramped() bool { return s.Width > 0 && (s.Width < minWidth || s.height < minHeight) }

// View implements tea.Model.
func (s *Shell) View() tea.View {
	v := tea.NewView(s.Frame().Content)
	v.AltScreen, v.MouseMode = true, tea.MouseModeCellMotion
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
	s.frame, s.outdated = canvas.Paint(s.Look, s.Width, s.height, s.draw), false
}

func (s *Shell) draw(c canvas.Area) {
	if s.cramped() {
		text := s.T("frame.small", "Width", s.Width, "Height", s.height)
		c.Cropped().Middle(c.W, len(canvas.Wrap(text, c.W))).Paragraph(0, text, s.Plain)
		return
	}
	if s.shown == nil {
		return
	}
	page := c.Sub(0, 0, c.W, c.H-1)
	s.shown.Draw(page)
	switch {
	case s.field != nil:
		s.zones.Reset()
		s.field.draw(page)
		s.drawFooter(c.Row(-1), s.field.help(), nil)
	case s.dialog != nil:
		s.zones.Reset()
		s.dialog.draw(page)
		s.drawFooter(c.Row(-1), s.dialog.help(), nil)
	default:
		s.drawFooter(c.Row(-1), s.shown.Help(), s.actions())
	}
	s.drawNotice(page)
}

// drawFooter shows the pinned actions, and before them as many of the other keys as fit.
func (s *Shell) drawFooter(row canvas.Area, help []keys.Help, actions []ui.Action) {
	const gap = 2
	width := func(h keys.Help) int { return canvas.Width(h.Label) + 1 + canvas.Width(h.Does) + gap }
	var pinned []keys.Help
	room := row.W
	for _, act := range actions {
		switch h := ui.Hint(act.Key, act.Label); {
		case act.Pinned:
			pinned, room = append(pinned, h), room-width(h)
		case !act.Quiet:
			help = append(slices.Clip(help), h)
		}
	}
	draw := func(x int, h keys.Help) int {
		end := row.Text(row.Text(x, 0, h.Label, s.Key)+1, 0, h.Does, s.Muted)
		if h.Key != "" {
			s.zones.Add(row.Sub(x, 0, end-x, 1), func() { s.key(h.Key) })
		}
		return end + gap
	}
	x := 1
	for _, minor := range []bool{false, true} {
		for _, h := range help {
			if h.Minor == minor && x+width(h) <= room+1 {
				x = draw(x, h)
			}
		}
	}
	x = room + 1
	for _, h := range pinned {
		x = draw(x, h)
	}
}
