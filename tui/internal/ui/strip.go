package ui

import (
	"slices"
	"strings"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

// Strip is a line of moves between two arrows, which step back and on. It scrolls to keep the current move in sight.
type Strip struct {
	Chips    []Chip
	Back, On func()
	// Empty stands in for the chips while there are none.
	Empty string
}

// Chip is one move of a Strip.
type Chip struct {
	Text    string
	Tone    viewer.Tone
	Current bool
	Run     func()
}

// Draw fills one row.
func (s Strip) Draw(e *Env, row canvas.Area) {
	const arrowWidth = 5
	arrow := func(x int, label string, run func()) {
		place := row.Sub(x, 0, arrowWidth, 1)
		place.Center(0, label, e.Key)
		e.Stack.OnTap(place, run)
	}
	arrow(0, "[◂]", s.Back)
	arrow(row.W-arrowWidth, "[▸]", s.On)
	row = row.Inset(arrowWidth, 0)
	if len(s.Chips) == 0 {
		row.Center(0, canvas.Truncate(s.Empty, row.W), e.Muted)
		return
	}
	chips, width := s.inSight(row.W)
	x := (row.W - width) / 2
	for _, chip := range chips {
		place, style := row.Sub(x, 0, chip.width(), 1), e.Style(chip.Tone)
		if chip.Current {
			style = e.Selected
		}
		place.Text(0, 0, chip.Text, style)
		e.Stack.OnTap(place, chip.Run)
		x += chip.width()
	}
}

func (c Chip) width() int { return canvas.Width(c.Text) + 1 }

// inSight takes the current chip, and then its neighbours on either side for as long as they fit.
func (s Strip) inSight(room int) (chips []Chip, width int) {
	first := max(0, slices.IndexFunc(s.Chips, func(c Chip) bool { return c.Current }))
	end, width := first+1, s.Chips[first].width()
	for before := 0; width != before; {
		before = width
		if first > 0 && width+s.Chips[first-1].width() <= room {
			first--
			width += s.Chips[first].width()
		}
		if end < len(s.Chips) && width+s.Chips[end].width() <= room {
			width += s.Chips[end].width()
			end++
		}
	}
	return s.Chips[first:end], width
}

// LegendEntry says what a sign means. One with no sign is a remark.
type LegendEntry struct {
	Sign, Text string
	Tone       viewer.Tone
}

// DrawLegend centres entries on a row. It closes them up if it must, and then leaves out the last ones.
func DrawLegend(e *Env, row canvas.Area, entries []LegendEntry) {
	width := func(gap int) (w int) {
		for _, entry := range entries {
			w += canvas.Width(strings.TrimSpace(entry.Sign+" "+entry.Text)) + gap
		}
		return w - gap
	}
	for width(1) > row.W {
		entries = entries[:len(entries)-1]
	}
	gap := 2
	if width(gap) > row.W {
		gap = 1
	}
	x := (row.W - width(gap)) / 2
	for _, entry := range entries {
		if entry.Sign != "" {
			x = row.Text(x, 0, entry.Sign, e.Style(entry.Tone)) + 1
		}
		x = row.Text(x, 0, entry.Text, e.Muted) + gap
	}
}

// DrawCut wraps a text, and ends it with an ellipsis if the area has too few rows.
func DrawCut(c canvas.Area, text string, style theme.Style) {
	lines := canvas.Wrap(text, c.W)
	if len(lines) > c.H && c.H > 0 {
		lines = append(lines[:c.H-1], canvas.Truncate(strings.Join(lines[c.H-1:], " "), c.W))
	}
	for y, line := range lines {
		c.Text(0, y, line, style)
	}
}
