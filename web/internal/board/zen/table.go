package zen

import (
	"slices"
	"strconv"
	"strings"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/web/internal/board"
)

// slot is the place of one tile in a layout.
type slot struct{ group, place int }

func (s slot) String() string { return strconv.Itoa(s.group) + "." + strconv.Itoa(s.place) }

// table is a scene, read in the game's own terms.
type table struct {
	board.Scene
	position *zen.Position
	slots    []slot
	// live is set if the viewer can pick tiles now.
	live bool

	picking, previewing bool
	// picked is the first tile tapped, and partner the second. Together they give the preview.
	picked, partner slot
	preview         zen.Move
}

func read(s board.Scene) table {
	p := s.Position.(*zen.Position)
	t := table{Scene: s, position: p}
	for i, g := range p.Groups() {
		for place := range g.Len() {
			t.slots = append(t.slots, slot{i, place})
		}
	}
	t.live = s.CanMove && !p.Solved()
	if !t.live {
		return t
	}
	first, second, _ := strings.Cut(s.Selection, "/")
	t.picked, t.picking = t.slot(first)
	if partner, ok := t.slot(second); ok && t.picking {
		t.partner = partner
		t.preview, t.previewing = t.exchange(t.picked, partner)
	}
	return t
}

// slot reads a token, and reports whether it names a tile of the layout.
func (t table) slot(token string) (slot, bool) {
	i := slices.IndexFunc(t.slots, func(s slot) bool { return s.String() == token })
	return t.slots[max(i, 0)], i >= 0
}

func (t table) tile(s slot) games.Tile { return t.position.Groups()[s.group].Tiles()[s.place] }

// single is the exchange of two tiles, legal or not.
func (t table) single(a, b slot) zen.Move {
	return zen.NewMove(zen.Gift{From: a.group, Tiles: zen.NewGroup(t.tile(a))}, zen.Gift{From: b.group, Tiles: zen.NewGroup(t.tile(b))})
}

// after is what the two groups of a move would become.
func (t table) after(m zen.Move) [2]zen.Group {
	groups := t.position.Groups()
	a, _ := groups[m.A.From].Exchange(m.A.Tiles, m.B.Tiles)
	b, _ := groups[m.B.From].Exchange(m.B.Tiles, m.A.Tiles)
	return [2]zen.Group{a, b}
}

// gives reports whether a move takes a tile like the one in a slot from its group.
func (t table) gives(m zen.Move, s slot) bool {
	return slices.ContainsFunc([]zen.Gift{m.A, m.B}, func(g zen.Gift) bool {
		return g.From == s.group && slices.Contains(g.Tiles.Tiles(), t.tile(s))
	})
}

// exchange finds the legal move that two slots stand for: those tiles alone, or else each with one more of its group.
func (t table) exchange(a, b slot) (zen.Move, bool) {
	if m := t.single(a, b); t.legal(m) {
		return m, true
	}
	if groups := t.position.Groups(); groups[a.group].Len() == groups[b.group].Len() {
		return zen.Move{}, false
	}
	for _, give := range t.doubles(a) {
		for _, get := range t.doubles(b) {
			if m := zen.NewMove(give, get); t.legal(m) {
				return m, true
			}
		}
	}
	return zen.Move{}, false
}

// doubles lists the gifts of two tiles that include the one in a slot.
func (t table) doubles(s slot) []zen.Gift {
	var gifts []zen.Gift
	for place, other := range t.position.Groups()[s.group].Tiles() {
		if place != s.place {
			gifts = append(gifts, zen.Gift{From: s.group, Tiles: zen.NewGroup(t.tile(s), other)})
		}
	}
	return gifts
}

// legal rules out most moves cheaply before it asks the position.
func (t table) legal(m zen.Move) bool {
	for _, g := range t.after(m) {
		if g.Kind(t.position.Rules()) == zen.Invalid {
			return false
		}
	}
	_, err := t.position.Play(m)
	return err == nil
}

// alike reports whether two moves make the same two groups out of the same two.
func (t table) alike(m, n zen.Move) bool {
	if m.A.From != n.A.From || m.B.From != n.B.From {
		return false
	}
	a, b := t.after(m), t.after(n)
	return a == b || a == [2]zen.Group{b[1], b[0]}
}

// offers gives each slot the moves that a tap on it leads towards: with the picked tile if there is one, or else with any.
func (t table) offers() map[slot][]zen.Move {
	offers := map[slot][]zen.Move{}
	for i, a := range t.slots {
		for _, b := range t.slots[i+1:] {
			if a.group == b.group || t.picking && a != t.picked && b != t.picked {
				continue
			}
			if m, ok := t.exchange(a, b); ok {
				offers[a], offers[b] = append(offers[a], m), append(offers[b], m)
			}
		}
	}
	return offers
}

// moved reports whether the preview moves the tile in a slot. Of two like tiles, only the one that was tapped moves.
func (t table) moved(s slot) bool {
	return t.previewing && (s == t.picked || s == t.partner || t.preview.A.Tiles.Len() == 2 && t.gives(t.preview, s))
}
