package ui

import (
	"slices"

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

// Menu is some text and a list with a cursor, which wrap and scroll together.
type Menu struct {
	// Text stands above the items, and then Sample, each line of which a tap copies.
	Text, Sample string
	Items        []Item
	Cursor       int
	// ItemWidth, if set, keeps the items narrower than the text, so that a value stays near its label.
	ItemWidth int

	window scroller
	// follow keeps the cursor in sight. It is set when the cursor moves, and cleared when the player scrolls.
	follow bool
	// hidden is -1 or 1 if the cursor was above or below the window when it was last drawn.
	hidden int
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
			follow := m.follow
			m.Move(step)
			m.follow = follow
		}
	}
}

// Point puts the cursor on the item of an ID, if there is one, and brings it into sight.
func (m *Menu) Point(id string) (found bool) {
	i := slices.IndexFunc(m.Items, func(it Item) bool { return it.ID == id && id != "" })
	if i >= 0 {
		m.Cursor, m.follow = i, true
	}
	return i >= 0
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
			m.Cursor, m.follow, m.hidden = i, true, 0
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
		m.step(dy)
		return true
	case k == "pgup" || k == "pgdown":
		for range 10 {
			m.step(map[keys.Key]int{"pgup": -1, "pgdown": 1}[k])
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

// step moves the cursor, or scrolls a line where there is text to read on the way to it or beyond it.
func (m *Menu) step(dy int) {
	moved := m.hidden != dy && m.Move(dy)
	if !moved {
		m.scroll(dy)
	}
}

func (m *Menu) scroll(lines int) {
	m.follow = false
	m.window.scroll(lines)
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
	switch {
	case it.Live():
	case m.window.total > m.window.height:
		return []keys.Help{{Label: "↑↓", Does: e.T("key.scroll")}}
	default:
		return nil
	}
	help := []keys.Help{{Label: "↑↓", Does: e.T("key.move")}}
	if it.Turn != nil {
		return append(help, keys.Help{Label: "←→", Does: e.T("key.change")})
	}
	return append(help, Hint(keys.Enter, e.T("key.choose")))
}
