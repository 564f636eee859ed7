package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// The least window in which every screen is complete.
const minWidth, minHeight = 80, 24

func (a *app) cramped() bool { return a.width > 0 && (a.width < minWidth || a.height < minHeight) }

func (a *app) View() tea.View {
	v := tea.NewView(a.paint().Content)
	v.AltScreen, v.MouseMode = true, tea.MouseModeCellMotion
	return v
}

func (a *app) paint() canvas.Frame {
	return canvas.Paint(a.Look, a.width, a.height, func(c canvas.Area) {
		a.zones.Reset()
		if a.cramped() || len(a.stack) == 0 {
			text := a.T("frame.small", "Width", a.width, "Height", a.height)
			c.Cropped().Middle(c.W, len(canvas.Wrap(text, c.W))).Paragraph(0, text, a.Plain)
			return
		}
		page := c.Sub(0, 0, c.W, c.H-1)
		a.top().draw(page)
		switch {
		case a.field != nil:
			a.zones.Reset()
			a.field.draw(page)
			a.drawFooter(c.Row(-1), a.field.help(), nil)
		case a.dialog != nil:
			a.zones.Reset()
			a.dialog.draw(page)
			a.drawFooter(c.Row(-1), a.dialog.help(), nil)
		default:
			a.drawFooter(c.Row(-1), a.top().help(), a.actions())
		}
		a.drawNotice(page)
	})
}

// drawFooter shows the pinned actions, and before them as many of the other keys as fit.
func (a *app) drawFooter(row canvas.Area, help []keys.Help, actions []action) {
	const gap = 2
	width := func(h keys.Help) int { return canvas.Width(h.Label) + 1 + canvas.Width(h.Does) + gap }
	var pinned []keys.Help
	room := row.W
	for _, act := range actions {
		switch h := (keys.Help{Label: keyLabel(act.key), Does: act.label, Key: act.key}); {
		case act.pinned:
			pinned, room = append(pinned, h), room-width(h)
		case !act.quiet:
			help = append(slices.Clip(help), h)
		}
	}
	draw := func(x int, h keys.Help) int {
		end := row.Text(row.Text(x, 0, h.Label, a.Key)+1, 0, h.Does, a.Muted)
		if h.Key != "" {
			a.zones.Add(row.Sub(x, 0, end-x, 1), func() { a.key(h.Key) })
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

func keyLabel(k keys.Key) string {
	switch k {
	case keys.Enter:
		return "Enter"
	case keys.Esc:
		return "Esc"
	default:
		return string(k)
	}
}

func hint(k keys.Key, does string) keys.Help {
	return keys.Help{Label: keyLabel(k), Does: does, Key: k}
}

// drawTitle draws the top line of a page that is not a board, and returns the room below it, above the prompt.
// On a wide screen that is a column in the middle, so that lines stay short enough to read.
func (a *app) drawTitle(c canvas.Area, title string) canvas.Area {
	column := c.Middle(min(c.W, 100), c.H).Inset(1, 0)
	x := column.Text(0, 0, "Boneyard", a.Muted)
	column.Text(column.Text(x, 0, " › ", a.Muted), 0, title, a.Title)
	column.Right(0, canvas.Truncate(a.session.Me().Name, 20), a.Muted)
	column.Row(1).Fill('─', a.Border)
	return column.Sub(1, 2, column.W-2, column.H-3)
}

// boardArea is the room between a board's two lines of heading and its prompt.
func boardArea(c canvas.Area) canvas.Area { return c.Sub(0, 2, c.W, c.H-3) }
