package zen

import (
	"cmp"
	"math/bits"
	"slices"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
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

// view has a cursor on one tile. Once tiles are picked, the cursor chooses what they are exchanged for.
type view struct {
	scene    board.Scene
	position *zen.Position
	kinds    []zen.Kind
	goals    []zen.Goal
	ring     ring
	// movable is the tiles that have a legal exchange of one for one.
	movable []slot
	// arrived is the tiles that the last move exchanged.
	arrived [2]pick
	over    bool

	cursor slot
	picked pick
	input  board.Input
	// partners is where the cursor makes a legal exchange with what is picked.
	partners  []slot
	showKinds bool
	// kindsPage scrolls the table of kinds, and notes what is written under the tiles.
	kindsPage, notes board.Scroll
	notesAt          canvas.Rect
	zones            canvas.Zones[slot]
}

func (v *view) Show(s board.Scene) {
	old := v.scene
	v.scene = s
	if s.Position != old.Position {
		v.study(s.Position.(*zen.Position))
	}
	if hint, ok := s.NewHint(old).(zen.Move); ok {
		v.setPicked(v.pickOf(hint.A))
		for _, at := range v.partners {
			if v.gift(v.target(at)) == hint.B {
				v.cursor = at
			}
		}
	}
}

func (v *view) study(p *zen.Position) {
	first := v.position == nil || len(p.History()) == 0
	v.position, v.kinds, v.goals, v.ring = p, p.Kinds(), p.Goals(), newRing(p.Groups(), cmp.Or(v.ring.cols, ringCols))
	v.setPicked(pick{})
	v.arrived = [2]pick{}
	if history := p.History(); len(history) > 0 {
		m := history[len(history)-1].(zen.Move)
		v.arrived = [2]pick{v.pickOf(zen.Gift{From: m.A.From, Tiles: m.B.Tiles}), v.pickOf(zen.Gift{From: m.B.From, Tiles: m.A.Tiles})}
	}
	moves := board.MovesOf[zen.Move](p)
	v.over, v.movable = len(moves) == 0, v.movable[:0]
	for _, at := range v.ring.slots {
		if !v.over && slices.ContainsFunc(v.ring.slots, func(to slot) bool { return v.legal(at.pick(), to.pick()) }) {
			v.movable = append(v.movable, at)
		}
	}
	if first || !slices.Contains(v.ring.slots, v.cursor) {
		v.cursor = slot{}
		if len(v.movable) > 0 {
			v.cursor = v.neediest(v.movable)
		}
	}
}

// neediest is the first tile whose group is not valid, or else the first.
func (v *view) neediest(slots []slot) slot {
	return slots[max(0, slices.IndexFunc(slots, func(s slot) bool { return v.kinds[s.group] == zen.Invalid }))]
}

func (v *view) gift(p pick) zen.Gift {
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

func (v *view) pickOf(g zen.Gift) pick {
	for tiles := range uint8(1 << 3) {
		if p := (pick{g.From, tiles}); v.gift(p) == g {
			return p
		}
	}
	return pick{}
}

// target is what the cursor would give: its own tile, and for two picked tiles also the next one of its group.
func (v *view) target(at slot) pick {
	p := at.pick()
	if v.picked.len() == 2 {
		p.tiles |= 1 << ((at.tile + 1) % v.position.Groups()[at.group].Len())
	}
	return p
}

// become is what the groups of two picks would be after their exchange.
func (v *view) become(p, q pick) (zen.Group, zen.Group) {
	groups, give, get := v.position.Groups(), v.gift(p).Tiles, v.gift(q).Tiles
	a, _ := groups[p.group].Exchange(give, get)
	b, _ := groups[q.group].Exchange(get, give)
	return a, b
}

// legal rules out most exchanges cheaply before it asks the position.
func (v *view) legal(p, q pick) bool {
	if a, _ := v.become(p, q); p.group == q.group || a.Kind(v.position.Rules()) == zen.Invalid {
		return false
	}
	return v.exchange(p, q).Refusal == nil
}

func (v *view) exchange(p, q pick) board.Reply {
	return board.Offer(v.position, zen.NewMove(v.gift(p), v.gift(q)))
}

func (v *view) setPicked(p pick) {
	v.picked, v.partners = p, v.partners[:0]
	for _, at := range v.ring.slots {
		if p.len() > 0 && v.legal(p, v.target(at)) {
			v.partners = append(v.partners, at)
		}
	}
}

func (v *view) choosing() bool { return v.scene.CanMove && !v.over }

// aiming reports whether the cursor shows an exchange, legal or not.
func (v *view) aiming() bool {
	return v.choosing() && v.picked.len() > 0 && v.cursor.group != v.picked.group
}
