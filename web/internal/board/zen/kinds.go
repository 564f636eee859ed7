package zen

import (
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

// triplets has one example of each kind, in the order in which they are taught.
var triplets = []zen.Group{
	zen.NewGroup(66, 66, 61), zen.NewGroup(55, 53, 52), zen.NewGroup(11, 61, 66),
	zen.NewGroup(33, 31, 22), zen.NewGroup(61, 61, 41),
	zen.NewGroup(21, 43, 65), zen.NewGroup(11, 22, 33), zen.NewGroup(44, 55, 66),
	zen.NewGroup(22, 33, 66), zen.NewGroup(33, 54, 42),
}

var militaryPairs = []zen.Group{
	zen.NewGroup(63, 54), zen.NewGroup(62, 53), zen.NewGroup(52, 43), zen.NewGroup(41, 32), zen.NewGroup(42, 21),
}

// drawKinds adds the list of valid groups, folded away.
func drawKinds(m *board.Markup, say *locale.Printer, rules zen.Rules) {
	m.Add(`<details class="kinds" data-keep="kinds"><summary>%s</summary>`, say.T("web-zen.kinds"))
	m.Add(`<p><b>%s</b> %s %s</p><ul>`, say.T("zen.table.triplets"), say.T("zen.table.triplets-rule"), say.T("zen.table.exactly"))
	for _, g := range triplets {
		if kind := g.Kind(rules); kind != zen.Invalid {
			drawKind(m, g, say.T("zen.kind."+string(kind)), say.T("zen.shape."+string(kind)))
		}
	}
	m.Add(`</ul><p><b>%s</b> %s</p><ul>`, say.T("zen.table.pairs"), say.T("zen.table.pairs-rule"))
	for _, g := range militaryPairs {
		drawKind(m, g, say.T("zen.kind."+string(g.Kind(rules))), board.TileNames(g.Tiles()))
	}
	m.Add(`</ul></details>`)
}

func drawKind(m *board.Markup, example zen.Group, name, shape string) {
	m.Add(`<li><span aria-hidden="true">`)
	for _, tile := range example.Tiles() {
		m.Bone(tile, board.Chinese)
	}
	m.Add(`</span><p><b>%s</b> %s</p></li>`, name, shape)
}
