package ui

import (
	"slices"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// Item is a row of a menu. One that does nothing is a heading, or a remark, and the cursor passes over it.
type Item struct {
	Label, Value string
	// About explains the item while the cursor is on it.
	About string
	// ID keeps the cursor on the item when a live list changes round it.
	ID string
	// Key, if set, picks the item at once.
	Key keys.Key
	Run func()
	// Turn steps through the item's values.
	Turn    func(step int)
	heading bool
}

// Live reports whether the item does something.
func (it Item) Live() bool { return it.Run != nil || it.Turn != nil }

// Heading is an item that names those below it.
func Heading(label string) Item { return Item{Label: label, heading: true} }

// Choice is an item that steps through some values.
func Choice[T comparable](label string, values []T, current T, name func(T) string, set func(T)) Item {
	return Item{Label: label, Value: name(current), Turn: func(step int) {
		set(values[(max(slices.Index(values, current), 0)+step+len(values))%len(values)])
	}}
}

// Menu is a list with a cursor, which scrolls.
type Menu struct {
	Items  []Item
	Cursor int
	top    int
}

// Set replaces the items, and keeps the cursor on one that does something.
func (m *Menu) Set(items []Item) {
	if id := m.Current().ID; id != "" {
		if i := slices.IndexFunc(items, func(it Item) bool { return it.ID == id }); i >= 0 {
			m.Cursor = i
		}
	}
	m.Items, m.Cursor = items, max(0, min(m.Cursor, len(items)-1))
	for _, step := range []int{1, -1} {
		if !m.Current().Live() {
			m.Move(step)
		}
	}
}

// Current is the item under the cursor.
func (m *Menu) Current() Item {
	if m.Cursor >= len(m.Items) {
		return Item{}
	}
	return m.Items[m.Cursor]
}

// Move goes to the next item that does something, and reports whether there is one.
func (m *Menu) Move(step int) bool {
	for i := m.Cursor + step; i >= 0 && i < len(m.Items); i += step {
		if m.Items[i].Live() {
			m.Cursor = i
			return true
		}
	}
	return false
}

// Press takes a key, and reports whether it was the menu's.
func (m *Menu) Press(e *Env, k keys.Key) bool {
	it := m.Current()
	switch dx, dy, _ := k.Direction(); {
	case dy != 0:
		m.Move(dy)
		return true
	case k == "pgup" || k == "pgdown":
		for range 10 {
			m.Move(map[keys.Key]int{"pgup": -1, "pgdown": 1}[k])
		}
		return true
	case dx != 0 && it.Turn != nil:
		it.Turn(dx)
	case (k == keys.Enter || k == keys.Space) && it.Live():
		it.pick()
	default:
		i := slices.IndexFunc(m.Items, func(it Item) bool { return it.Key == k })
		if i < 0 {
			return false
		}
		m.Items[i].pick()
	}
	e.Stack.Refresh()
	return true
}

func (it Item) pick() {
	if it.Run != nil {
		it.Run()
	} else {
		it.Turn(1)
	}
}

// Help is the footer's entries for the current item.
func (m *Menu) Help(e *Env) []keys.Help {
	it := m.Current()
	if !it.Live() {
		return nil
	}
	help := []keys.Help{{Label: "↑↓", Does: e.T("key.move")}}
	if it.Turn != nil {
		return append(help, keys.Help{Label: "←→", Does: e.T("key.change"), Key: keys.Right})
	}
	return append(help, Hint(keys.Enter, e.T("key.choose")))
}

// Draw shows the items round the cursor, each of which can be tapped.
func (m *Menu) Draw(e *Env, c canvas.Area, focused bool) {
	// The row above the cursor stays in sight too, since it may be a heading.
	m.top = max(0, min(m.top, m.Cursor-1, len(m.Items)-c.H), m.Cursor-c.H+1)
	for y, it := range m.Items[m.top:min(m.top+c.H, len(m.Items))] {
		i, row := m.top+y, c.Row(y)
		it.draw(row, focused && i == m.Cursor)
		if it.Live() {
			e.Stack.OnTap(row, func() {
				m.Cursor = i
				it.pick()
			})
		}
	}
	if m.top > 0 {
		c.Put(c.W-1, 0, '↑', e.Key)
	}
	if m.top+c.H < len(m.Items) {
		c.Put(c.W-1, c.H-1, '↓', e.Key)
	}
}

func (it Item) draw(row canvas.Area, selected bool) {
	label, value := row.Plain, row.Muted
	switch {
	case it.heading:
		row.Text(0, 0, it.Label, row.Title)
		return
	case !it.Live():
		label = row.Muted
	case selected:
		label, value = row.Selected, row.Selected
		row.Fill(' ', row.Selected)
		row.Put(0, 0, '▸', row.Selected)
	}
	text, end := row.Sub(2, 0, row.W-4, 1), row.W-4
	switch {
	case it.Turn != nil:
		if !selected {
			value = row.Accent
		}
		end = text.Right(0, "‹ "+it.Value+" ›", value) - 1
	case it.Key != "":
		end = text.Right(0, keyLabel(it.Key), value) - 1
	case it.Value != "":
		end = text.Right(0, it.Value, value) - 1
	}
	text.Sub(0, 0, end, 1).Text(0, 0, it.Label, label)
}
