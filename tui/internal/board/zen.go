package board

import (
	"math/bits"
	"slices"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/keys"
)

// slot is the place of one tile in a layout.
type slot struct{ group, tile int }

// pick is one tile of a group, or two. Its tiles are a bit each.
type pick struct {
	group int
	tiles uint8
}

func (s slot) pick() pick { return pick{s.group, 1 << s.tile} }

func (p pick) has(s slot) bool { return p.group == s.group && p.tiles>>s.tile&1 != 0 }

func (p pick) len() int { return bits.OnesCount8(p.tiles) }

// zenView has a cursor on one tile. Once tiles are picked, the cursor chooses what they are exchanged for.
type zenView struct {
	scene    Scene
	position *zen.Position
	kinds    []zen.Kind
	goals    []zen.Goal
	ring     ring
	// movable is the tiles that have a legal exchange of one for one.
	movable []slot
	over    bool

	cursor slot
	picked pick
	// partners is where the cursor makes a legal exchange with what is picked.
	partners  []slot
	showKinds bool
	zones     canvas.Zones[slot]
}

func (v *zenView) Show(s Scene) {
	old := v.scene
	v.scene = s
	if s.Position != old.Position {
		v.study(s.Position.(*zen.Position))
	}
	if hint, ok := s.Hint.(zen.Move); ok && s.CanMove && (s.Hint != old.Hint || s.Position != old.Position) {
		v.setPicked(v.pickOf(hint.A))
		for _, at := range v.partners {
			if v.gift(v.target(at)) == hint.B {
				v.cursor = at
			}
		}
	}
}

func (v *zenView) study(p *zen.Position) {
	first := v.position == nil || len(p.History()) == 0
	v.position, v.kinds, v.goals, v.ring = p, p.Kinds(), p.Goals(), newRing(p.Groups())
	v.setPicked(pick{})
	moves := movesOf[zen.Move](p)
	v.over, v.movable = len(moves) == 0, v.movable[:0]
	for _, at := range v.ring.slots {
		if !v.over && slices.ContainsFunc(v.ring.slots, func(to slot) bool { return v.legal(at.pick(), to.pick()) }) {
			v.movable = append(v.movable, at)
		}
	}
	if first || !slices.Contains(v.ring.slots, v.cursor) {
		v.cursor = slot{}
		if len(v.movable) > 0 {
			v.cursor = v.movable[0]
		}
	}
}

func (v *zenView) gift(p pick) zen.Gift {
	var tiles [3]games.Tile
	n := 0
	for i, t := range v.position.Groups()[p.group].Tiles() {
		if p.tiles>>i&1 != 0 {
			tiles[n] = t
			n++
		}
	}
	return zen.Gift{From: p.group, Tiles: zen.NewGroup(tiles[:n]...)}
}

func (v *zenView) pickOf(g zen.Gift) pick {
	for tiles := range uint8(1 << 3) {
		if p := (pick{g.From, tiles}); v.gift(p) == g {
			return p
		}
	}
	return pick{}
}

// target is what the cursor would give: its own tile, and for two picked tiles also the next one of its group.
func (v *zenView) target(at slot) pick {
	p := at.pick()
	if v.picked.len() == 2 {
		p.tiles |= 1 << ((at.tile + 1) % v.position.Groups()[at.group].Len())
	}
	return p
}

// become is what the groups of two picks would be after their exchange.
func (v *zenView) become(p, q pick) (zen.Group, zen.Group) {
	groups, give, get := v.position.Groups(), v.gift(p).Tiles, v.gift(q).Tiles
	a, _ := groups[p.group].Exchange(give, get)
	b, _ := groups[q.group].Exchange(get, give)
	return a, b
}

// legal rules out most exchanges cheaply before it asks the position.
func (v *zenView) legal(p, q pick) bool {
	if a, _ := v.become(p, q); p.group == q.group || a.Kind(v.position.Rules()) == zen.Invalid {
		return false
	}
	return v.exchange(p, q).Refusal == nil
}

func (v *zenView) exchange(p, q pick) Reply {
	return offer(v.position, zen.NewMove(v.gift(p), v.gift(q)))
}

func (v *zenView) setPicked(p pick) {
	v.picked, v.partners = p, v.partners[:0]
	for _, at := range v.ring.slots {
		if p.len() > 0 && v.legal(p, v.target(at)) {
			v.partners = append(v.partners, at)
		}
	}
}

func (v *zenView) choosing() bool { return v.scene.CanMove && !v.over }

// aiming reports whether the cursor shows an exchange, legal or not.
func (v *zenView) aiming() bool {
	return v.choosing() && v.picked.len() > 0 && v.cursor.group != v.picked.group
}

func (v *zenView) Key(k keys.Key) Reply {
	if k == "t" || v.showKinds && (k == keys.Esc || k == keys.Backspace || k == keys.Enter || k == keys.Space) {
		v.showKinds = !v.showKinds
		return handled
	}
	if v.showKinds || !v.choosing() {
		return Reply{}
	}
	if dx, dy, ok := k.Direction(); ok {
		v.cursor = v.ring.step(v.cursor, dx, dy)
		return handled
	}
	if n, ok := k.Digit(); ok {
		v.cursor = slot{group: (n + 9) % 10}
		return handled
	}
	switch k {
	case keys.Enter, keys.Space:
		return v.choose(k == keys.Enter)
	case keys.Tab, keys.ShiftTab:
		v.jump(tabStep(k))
	case "x":
		v.pickTwo()
	case keys.Esc, keys.Backspace:
		if v.picked.len() == 0 {
			return Reply{}
		}
		v.cursor = slot{v.picked.group, bits.TrailingZeros8(v.picked.tiles)}
		v.setPicked(pick{})
	default:
		return Reply{}
	}
	return handled
}

// choose makes the exchange that is aimed at, or else picks the tile under the cursor or puts it back.
func (v *zenView) choose(thenJump bool) Reply {
	if v.aiming() {
		return v.exchange(v.picked, v.target(v.cursor))
	}
	p := pick{v.cursor.group, v.picked.tiles ^ 1<<v.cursor.tile}
	if p.len() > 2 {
		p = v.cursor.pick()
	}
	v.setPicked(p)
	if thenJump && len(v.partners) > 0 {
		v.cursor = v.partners[0]
	}
	return handled
}

// pickTwo picks the tile under the cursor and the next one of its group.
func (v *zenView) pickTwo() {
	next := slot{v.cursor.group, (v.cursor.tile + 1) % v.position.Groups()[v.cursor.group].Len()}
	v.setPicked(pick{v.cursor.group, v.cursor.pick().tiles | next.pick().tiles})
	if len(v.partners) > 0 {
		v.cursor = v.partners[0]
	}
}

func (v *zenView) jump(step int) {
	stops := v.movable
	if v.picked.len() > 0 {
		stops = v.partners
	}
	if len(stops) > 0 {
		v.cursor = cycle(stops, v.cursor, step)
	}
}

func (v *zenView) Click(p canvas.Point) Reply {
	if v.showKinds {
		v.showKinds = false
		return handled
	}
	at, ok := v.zones.At(p)
	if !ok || !v.choosing() {
		return Reply{}
	}
	again := at == v.cursor
	v.cursor = at
	switch {
	case !v.aiming():
		return v.choose(false)
	case !again:
		return handled
	}
	// With no Esc key at hand, a refused exchange must not leave the player holding the tile.
	reply := v.choose(false)
	if reply.Refusal != nil {
		v.setPicked(pick{})
	}
	return reply
}

func (v *zenView) Keys(look *canvas.Look) []keys.Help {
	kinds := keys.Help{Label: "t", Does: look.T("zen.kinds"), Key: "t"}
	switch {
	case v.showKinds:
		return []keys.Help{{Label: "t", Does: look.T("zen.close"), Key: "t"}}
	case !v.choosing():
		return []keys.Help{kinds}
	case v.picked.len() == 0:
		return []keys.Help{
			{Label: "Enter", Does: look.T("zen.pick"), Key: keys.Enter},
			{Label: "Tab", Does: look.T("zen.next"), Key: keys.Tab},
			kinds,
			{Label: "x", Does: look.T("zen.pick-two"), Key: "x"},
		}
	}
	return []keys.Help{
		{Label: "Enter", Does: look.T("zen.exchange"), Key: keys.Enter},
		{Label: "Tab", Does: look.T("zen.next"), Key: keys.Tab},
		{Label: "Esc", Does: look.T("zen.drop"), Key: keys.Esc},
		kinds,
	}
}

func (v *zenView) Prompt(look *canvas.Look) string {
	switch {
	case v.showKinds || !v.choosing():
		return ""
	case v.picked.len() == 0:
		return look.T("zen.prompt-pick")
	case v.aiming():
		a, b := v.become(v.picked, v.target(v.cursor))
		return look.T("zen.prompt-exchange", "A", domino.Names(a.Tiles()), "B", domino.Names(b.Tiles()))
	case len(v.partners) == 0:
		return look.T("zen.prompt-none")
	}
	return look.T("zen.prompt-partner")
}
