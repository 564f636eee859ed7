package guan

import (
	"boneyard/games/guan"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

func (v *view) Key(k keys.Key) board.Reply {
	switch {
	case v.showKinds:
		return board.Reply{Handled: v.pressOnKinds(k)}
	case k == "t":
		v.showKinds = true
		return board.Handled
	case !v.choosing():
		return board.Reply{}
	}
	v.tapping = false
	return v.press(k)
}

func (v *view) pressOnKinds(k keys.Key) bool {
	switch k {
	case "t", "q", keys.Esc, keys.Backspace, keys.Enter, keys.Space:
		v.showKinds = false
		return true
	}
	return v.kindsPage.Key(k)
}

func (v *view) press(k keys.Key) board.Reply {
	if dx, dy, ok := k.Direction(); ok {
		v.step(dx, dy)
		return board.Handled
	}
	if n, ok := k.Digit(); ok {
		if n <= guan.Rows && v.stops(n-1) > 0 {
			v.cursor = guan.Spot{Row: n - 1}
		}
		return board.Handled
	}
	switch k {
	case keys.Enter:
		reply := v.choose()
		v.advance()
		return reply
	case keys.Space:
		return board.Offer(v.position, guan.DealOn{})
	case "x":
		return board.Offer(v.position, guan.Deal{})
	case keys.Tab, keys.ShiftTab:
		v.step(0, board.TabStep(k))
		return board.Handled
	case keys.Esc, keys.Backspace:
		held := len(v.picked) > 0
		v.picked = nil
		return board.Reply{Handled: held}
	}
	return board.Reply{}
}

func (v *view) Click(p canvas.Point) board.Reply {
	if v.showKinds {
		v.showKinds = v.kindsPage.Click(p)
		return board.Handled
	}
	at, ok := v.zones.At(p)
	if !ok || !v.choosing() {
		return board.Reply{}
	}
	// To deal once may pass a triplet by, so that takes a second tap.
	first := at != v.cursor
	v.cursor, v.tapping = at, true
	if first && at == queueStop {
		v.picked = nil
		return board.Handled
	}
	return v.choose()
}

func (v *view) Keys(look *canvas.Look) []keys.Help {
	kinds := keys.Help{Label: "t", Does: look.T("guan.key-kinds"), Key: "t"}
	pick := keys.Help{Label: "Enter", Does: look.T("guan.key-pick"), Key: keys.Enter}
	switch {
	case v.showKinds:
		return append([]keys.Help{{Label: "t", Does: look.T("guan.key-close"), Key: "t"}}, v.kindsPage.Keys(look)...)
	case !v.choosing():
		return []keys.Help{kinds}
	case len(v.picked) > 0:
		return []keys.Help{pick, {Label: "Esc", Does: look.T("guan.key-drop"), Key: keys.Esc}, kinds}
	case !v.hasFind:
		return []keys.Help{{Label: look.T("board.space"), Does: look.T("guan.key-deal-on"), Key: keys.Space}, kinds}
	}
	return []keys.Help{pick, kinds, {Label: "x", Does: look.T("guan.key-deal-once"), Key: "x", Minor: true}}
}
