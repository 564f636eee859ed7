package tui

import (
	"slices"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// item is a row of a menu. One that does nothing is a heading, or a remark, and the cursor passes over it.
type item struct {
	label, value string
	// about explains the item while the cursor is on it.
	about string
	// id keeps the cursor on the item when a live list changes round it.
	id string
	// key, if set, picks the item at once.
	key keys.Key
	run func()
	// turn steps through the item's values.
	turn    func(step int)
	heading bool
}

func (it item) live() bool { return it.run != nil || it.turn != nil }

func heading(label string) item { return item{label: label, heading: true} }

// choice is an item that steps through some values.
func choice[T comparable](label string, values []T, current T, name func(T) string, set func(T)) item {
	return item{label: label, value: name(current), turn: func(step int) {
		set(values[(max(slices.Index(values, current), 0)+step+len(values))%len(values)])
	}}
}

// menu is a list with a cursor, which scrolls.
type menu struct {
	items       []item
	cursor, top int
}

func (m *menu) set(items []item) {
	if id := m.current().id; id != "" {
		if i := slices.IndexFunc(items, func(it item) bool { return it.id == id }); i >= 0 {
			m.cursor = i
		}
	}
	m.items, m.cursor = items, max(0, min(m.cursor, len(items)-1))
	if !m.current().live() && !m.move(1) {
		m.move(-1)
	}
}

func (m *menu) current() item {
	if m.cursor >= len(m.items) {
		return item{}
	}
	return m.items[m.cursor]
}

// move goes to the next item that does something, and reports whether there is one.
func (m *menu) move(step int) bool {
	for i := m.cursor + step; i >= 0 && i < len(m.items); i += step {
		if m.items[i].live() {
			m.cursor = i
			return true
		}
	}
	return false
}

func (m *menu) key(a *app, k keys.Key) bool {
	it := m.current()
	switch dx, dy, _ := k.Direction(); {
	case dy != 0:
		m.move(dy)
	case k == "pgup" || k == "pgdown":
		for range 10 {
			m.move(map[keys.Key]int{"pgup": -1, "pgdown": 1}[k])
		}
	case dx != 0 && it.turn != nil:
		a.do(func() { it.turn(dx) })
	case (k == keys.Enter || k == keys.Space) && it.live():
		a.do(it.pick)
	default:
		i := slices.IndexFunc(m.items, func(it item) bool { return it.key == k })
		if i < 0 {
			return false
		}
		a.do(m.items[i].pick)
	}
	return true
}

func (it item) pick() {
	if it.run != nil {
		it.run()
	} else {
		it.turn(1)
	}
}

func (m *menu) help(a *app) []keys.Help {
	it := m.current()
	if !it.live() {
		return nil
	}
	help := []keys.Help{{Label: "↑↓", Does: a.T("key.move")}}
	if it.turn != nil {
		return append(help, keys.Help{Label: "←→", Does: a.T("key.change"), Key: keys.Right})
	}
	return append(help, hint(keys.Enter, a.T("key.choose")))
}

func (m *menu) draw(a *app, c canvas.Area, focused bool) {
	// The row above the cursor stays in sight too, since it may be a heading.
	m.top = max(0, min(m.top, m.cursor-1, len(m.items)-c.H), m.cursor-c.H+1)
	for y, it := range m.items[m.top:min(m.top+c.H, len(m.items))] {
		i, row := m.top+y, c.Row(y)
		a.drawItem(row, it, focused && i == m.cursor)
		if it.live() {
			a.zones.Add(row, func() {
				m.cursor = i
				it.pick()
			})
		}
	}
	if m.top > 0 {
		c.Put(c.W-1, 0, '↑', a.Key)
	}
	if m.top+c.H < len(m.items) {
		c.Put(c.W-1, c.H-1, '↓', a.Key)
	}
}

func (a *app) drawItem(row canvas.Area, it item, selected bool) {
	label, value := a.Plain, a.Muted
	switch {
	case it.heading:
		row.Text(0, 0, it.label, a.Title)
		return
	case !it.live():
		label = a.Muted
	case selected:
		label, value = a.Selected, a.Selected
		row.Fill(' ', a.Selected)
		row.Put(0, 0, '▸', a.Selected)
	}
	text, end := row.Sub(2, 0, row.W-4, 1), row.W-4
	switch {
	case it.turn != nil:
		if !selected {
			value = a.Accent
		}
		end = text.Right(0, "‹ "+it.value+" ›", value) - 1
	case it.key != "":
		end = text.Right(0, keyLabel(it.key), value) - 1
	case it.value != "":
		end = text.Right(0, it.value, value) - 1
	}
	text.Sub(0, 0, end, 1).Text(0, 0, it.label, label)
}
