package ui

import (
	"cmp"
	"slices"
	"strings"

	"boneyard/tui/internal/canvas"
	"boneyard/viewer"
)

// menuLine is one line of a menu on screen.
type menuLine struct {
	// item is an index into the menu's items, or -1 for the text above them.
	item         int
	label, value string
	// first is set on an item's first line, and whole is the line of the sample that this one is part of.
	first bool
	whole string
}

// itemMargin is the room on each side of an item. The cursor's mark is in the left one.
const itemMargin = 2

func (m *Menu) layOut(width int) (lines []menuLine) {
	gap := func() {
		if len(lines) > 0 {
			lines = append(lines, menuLine{item: -1})
		}
	}
	if m.Text != "" {
		for _, line := range canvas.Wrap(m.Text, width) {
			lines = append(lines, menuLine{item: -1, label: line})
		}
	}
	if m.Sample != "" {
		gap()
		for whole := range strings.SplitSeq(m.Sample, "\n") {
			for _, line := range canvas.Wrap(whole, width) {
				lines = append(lines, menuLine{item: -1, label: line, whole: whole})
			}
		}
	}
	if len(m.Items) > 0 {
		gap()
	}
	for i, it := range m.Items {
		lines = append(lines, it.layOut(i, m.itemWidth(width)-2*itemMargin)...)
	}
	return lines
}

func (m *Menu) itemWidth(width int) int { return min(width, cmp.Or(m.ItemWidth, width)) }

// layOut wraps the label, and puts the value at the end of its last line, or under it if there is no room.
func (it Item) layOut(index, width int) (lines []menuLine) {
	for i, label := range canvas.Wrap(it.Label, width) {
		lines = append(lines, menuLine{item: index, label: label, first: i == 0})
	}
	value := it.Value
	switch {
	case it.Turn != nil:
		value = "‹ " + it.Value + " ›"
	case it.Key != "":
		value = keyLabel(it.Key)
	}
	if last := &lines[len(lines)-1]; value == "" || canvas.Width(last.label)+1+canvas.Width(value) <= width {
		last.value = value
		return lines
	}
	for _, part := range canvas.Wrap(value, width) {
		lines = append(lines, menuLine{item: index, value: part})
	}
	return lines
}

// Height is the rows in which the menu needs no scrolling.
func (m *Menu) Height(width int) int { return len(m.layOut(width)) }

// Draw shows the lines that are in the window. Each item can be tapped.
func (m *Menu) Draw(e *Env, c canvas.Area, focused bool) {
	lines, w := m.layOut(c.W), &m.window
	w.fit(c, len(lines))
	m.hidden = 0
	if m.Current().Live() {
		m.trackCursor(lines)
	}
	for y, line := range lines[w.top:min(w.top+w.height, len(lines))] {
		switch row := c.Row(y); {
		case line.item >= 0:
			m.drawItem(e, row.Sub(0, 0, m.itemWidth(row.W), 1), line, focused && line.item == m.Cursor)
		case line.whole != "":
			drawSample(e, row, line.label, line.whole)
		default:
			row.Text(0, 0, line.label, e.Plain)
		}
	}
	w.drawBar(e, c, m.scroll)
}

// trackCursor brings the cursor into the window if that follows it, and otherwise notes where it is.
func (m *Menu) trackCursor(lines []menuLine) {
	w := &m.window
	from := slices.IndexFunc(lines, func(l menuLine) bool { return l.item == m.Cursor })
	to := from
	for to < len(lines) && lines[to].item == m.Cursor {
		to++
	}
	switch {
	case m.follow: // the line above stays in sight too, since it may be a heading
		w.top = max(0, min(w.top, from-1), to-w.height)
	case from < w.top:
		m.hidden = -1
	case to > w.top+w.height:
		m.hidden = 1
	}
}

func drawSample(e *Env, row canvas.Area, part, whole string) {
	row.Text(0, 0, part, e.Accent)
	e.Stack.OnTap(row, func() { e.Prompt.Copy(whole) })
}

func (m *Menu) drawItem(e *Env, row canvas.Area, line menuLine, selected bool) {
	it := m.Items[line.item]
	label, value := e.Plain, e.Muted
	switch {
	case it.heading:
		row.Text(0, 0, line.label, e.Title)
		return
	case !it.Live():
		label = e.Muted
	case selected:
		label, value = e.Selected, e.Selected
		row.Fill(' ', e.Selected)
	case it.Turn != nil:
		value = e.Accent
	}
	if selected && line.first && it.Live() {
		row.Put(0, 0, '▸', e.Selected)
	}
	text := row.Inset(itemMargin, 0)
	text.Text(0, 0, line.label, label)
	x := text.Right(0, line.value, value)
	onTap := func(place canvas.Area, run func()) {
		e.Stack.OnTap(place, func() {
			m.Cursor = line.item
			run()
		})
	}
	if it.Live() {
		onTap(row, it.pick)
	}
	if it.Turn != nil && strings.HasPrefix(line.value, "‹") { // the arrow, and as much round it as a finger needs
		onTap(text.Sub(x-3, 0, 3+canvas.Width(line.value)/2, 1), func() { it.Turn(-1) })
	}
}

// DrawAbout explains the current item at the foot of a screen.
func (m *Menu) DrawAbout(e *Env, c canvas.Area) {
	DrawFoot(e, c, viewer.Line{Text: m.Current().About, Tone: viewer.Quiet})
}

// AboveAbout is a screen's body, less the rows that the longest explanation takes beyond the prompt's own.
func (m *Menu) AboveAbout(e *Env, body canvas.Area) canvas.Area {
	rows := 1
	for _, it := range m.Items {
		rows = max(rows, len(wrapLine(it.About, e.Width)))
	}
	return body.Sub(0, 0, body.W, body.H+1-rows)
}
