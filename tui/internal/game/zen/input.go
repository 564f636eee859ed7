package zen

import (
	"math/bits"
	"slices"

	"boneyard/games/zen"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/keys"
)

func (v *view) Key(k keys.Key) board.Reply {
	switch {
	case v.showKinds:
		return board.Reply{Handled: v.pressOnKinds(k)}
	case k == "t":
		v.showKinds = true
		return board.Handled
	case v.notes.Page(k):
		return board.Handled
	case !v.choosing():
		return board.Reply{}
	}
	reply := v.press(k)
	if reply.Handled {
		v.input.Key()
	}
	return reply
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
		v.cursor = v.ring.step(v.cursor, dx, dy)
		return board.Handled
	}
	if n, ok := k.Digit(); ok {
		v.cursor = slot{group: (n + 9) % 10}
		return board.Handled
	}
	switch k {
	case keys.Enter, keys.Space:
		return v.choose(k == keys.Enter)
	case keys.Tab, keys.ShiftTab:
		v.jump(board.TabStep(k))
	case "x":
		v.pickTwo()
	case keys.Esc, keys.Backspace:
		if v.picked.len() == 0 {
			return board.Reply{}
		}
		v.cursor = slot{v.picked.group, bits.TrailingZeros8(v.picked.tiles)}
		v.setPicked(pick{})
	default:
		return board.Reply{}
	}
	return board.Handled
}

// choose makes the exchange that is aimed at, or else picks the tile under the cursor or puts it back.
func (v *view) choose(thenJump bool) board.Reply {
	if v.aiming() {
		return v.exchange(v.picked, v.target(v.cursor))
	}
	p := pick{v.cursor.group, v.picked.tiles ^ 1<<v.cursor.tile}
	if p.len() > 2 {
		p = v.cursor.pick()
	}
	v.setPicked(p)
	if thenJump && len(v.partners) > 0 {
		v.cursor = v.neediest(v.partners)
	}
	return board.Handled
}

// pickTwo picks the tile under the cursor and the next one of its group.
func (v *view) pickTwo() {
	next := slot{v.cursor.group, (v.cursor.tile + 1) % v.position.Groups()[v.cursor.group].Len()}
	v.setPicked(pick{v.cursor.group, v.cursor.pick().tiles | next.pick().tiles})
	if len(v.partners) > 0 {
		v.cursor = v.neediest(v.partners)
	}
}

func (v *view) jump(step int) {
	stops := v.movable
	if v.picked.len() > 0 {
		stops = v.partners
	}
	if len(stops) > 0 {
		v.cursor = board.Cycle(stops, v.cursor, step, func(s slot) int { return 3*s.group + s.tile })
	}
}

func (v *view) Click(p canvas.Point) board.Reply {
	if v.showKinds {
		v.showKinds = v.kindsPage.Click(p)
		return board.Handled
	}
	if v.notes.Click(p) {
		return board.Handled
	}
	if v.notesAt.Contains(p) {
		v.showKinds = true
		return board.Handled
	}
	at, ok := v.zones.At(p)
	if !ok || !v.choosing() {
		return board.Reply{}
	}
	v.input.Tap()
	again := at == v.cursor
	v.cursor = at
	switch {
	case !v.aiming():
		return v.choose(false)
	case !again:
		return board.Handled
	}
	// With no Esc key at hand, a refused exchange must not leave the player holding the tile.
	reply := v.choose(false)
	if reply.Refusal != nil {
		v.setPicked(pick{})
	}
	return reply
}

func (v *view) Keys(look *canvas.Look) []keys.Help {
	if v.showKinds {
		return append([]keys.Help{{Label: "t", Does: look.T("zen.close"), Key: "t"}}, v.kindsPage.Keys(look)...)
	}
	return append(v.moveKeys(look), v.notes.PageKeys(look)...)
}

func (v *view) moveKeys(look *canvas.Look) []keys.Help {
	kinds := keys.Help{Label: "t", Does: look.T("zen.kinds"), Key: "t"}
	switch {
	case !v.choosing():
		return []keys.Help{kinds}
	case v.picked.len() == 0:
		return []keys.Help{
			{Label: "Enter", Does: look.T("zen.pick"), Key: keys.Enter},
			{Label: "Tab", Does: look.T("zen.next"), Key: keys.Tab},
			kinds,
			{Label: "x", Does: look.T("zen.pick-two"), Key: "x", Minor: true},
		}
	}
	return []keys.Help{
		{Label: "Enter", Does: look.T("zen.exchange"), Key: keys.Enter},
		{Label: "Tab", Does: look.T("zen.next"), Key: keys.Tab},
		{Label: "Esc", Does: look.T("zen.drop"), Key: keys.Esc},
		kinds,
	}
}

func (v *view) Prompt(look *canvas.Look) string {
	hint, hinted := v.scene.Hint.(zen.Move)
	switch {
	case v.showKinds:
		return ""
	case hinted && (!v.aiming() || zen.NewMove(v.gift(v.picked), v.gift(v.target(v.cursor))) == hint):
		return look.T("zen.hint", "A", domino.Names(hint.A.Tiles.Tiles()), "From", hint.A.From+1,
			"B", domino.Names(hint.B.Tiles.Tiles()), "To", hint.B.From+1)
	case !v.choosing():
		return ""
	case v.picked.len() == 0:
		return look.T("zen.prompt-pick")
	case v.aiming() && v.input.Tapping() && slices.Contains(v.partners, v.cursor):
		return look.T("board.tap-again")
	case v.aiming():
		a, b := v.become(v.picked, v.target(v.cursor))
		return look.T("zen.prompt-exchange", "A", domino.Names(a.Tiles()), "B", domino.Names(b.Tiles()))
	case len(v.partners) == 0 && v.input.Tapping():
		return look.T("zen.prompt-none-tap")
	case len(v.partners) == 0:
		return look.T("zen.prompt-none")
	}
	return look.T("zen.prompt-partner")
}
