package board

import (
	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// examples has one triplet of each kind, in the order in which they are taught.
var examples = []zen.Group{
	zen.NewGroup(66, 66, 61), zen.NewGroup(55, 53, 52), zen.NewGroup(11, 61, 66),
	zen.NewGroup(33, 31, 22), zen.NewGroup(61, 61, 41),
	zen.NewGroup(21, 43, 65), zen.NewGroup(11, 22, 33), zen.NewGroup(44, 55, 66),
	zen.NewGroup(22, 33, 66), zen.NewGroup(33, 54, 42),
}

// Examples has one triplet of each kind that a rule set knows.
func Examples(rules zen.Rules) []zen.Group {
	var groups []zen.Group
	for _, g := range examples {
		if g.Kind(rules) != zen.Invalid {
			groups = append(groups, g)
		}
	}
	return groups
}

var chineseKinds = map[zen.Kind]string{
	zen.FivePoints: "五點", zen.FullFourteen: "正快", zen.Split: "分相", zen.Coincidence: "合巧", zen.FiveSons: "五子",
	zen.FullDragon: "全龍", zen.SmallDragon: "小龍", zen.BigDragon: "大龍", zen.TwoThreeKao: "二三靠", zen.MixedDragon: "雜龍",

	zen.Heaven: "天", zen.Earth: "地", zen.Man: "人", zen.Harmony: "和", zen.Plum: "梅花", zen.Long: "長三",
	zen.Bench: "板凳", zen.Axe: "斧頭", zen.RedTen: "紅頭十", zen.TallSeven: "高腳七", zen.RedSix: "銅錘六",
	zen.Nines: "雜九", zen.Eights: "雜八", zen.Sevens: "雜七", zen.Fives: "雜五", zen.Supreme: "至尊",
}

var chineseIngots = map[zen.Aim]string{zen.AimGoldIngot: "金元寶", zen.AimSilverIngot: "銀元寶"}

// KindName is what the player calls a kind of group, or a group that has none.
func KindName(look *canvas.Look, kind zen.Kind) string {
	if kind == zen.Invalid {
		return look.T("zen.no-kind")
	}
	return look.T("zen.kind." + string(kind))
}

var militaryPairs = []zen.Group{
	zen.NewGroup(63, 54), zen.NewGroup(62, 53), zen.NewGroup(52, 43), zen.NewGroup(41, 32), zen.NewGroup(42, 21),
}

// DrawKinds draws the table of valid groups on at least MinWidth by MinHeight.
func DrawKinds(a canvas.Area, rules zen.Rules) {
	a = a.Middle(MinWidth-2, MinHeight)
	a.Text(a.Text(0, 0, a.T("zen.table.triplets"), a.Title)+1, 0, a.T("zen.table.triplets-rule"), a.Plain)
	y := 1
	for _, g := range Examples(rules) {
		drawKind(a.Row(y), g, rules)
		a.Text(kindWidth, y, a.T("zen.shape."+string(g.Kind(rules))), a.Plain)
		y++
	}
	a.Text(0, y, a.T("zen.table.exactly"), a.Muted)
	y += 2
	a.Text(a.Text(0, y, a.T("zen.table.pairs"), a.Title)+1, y, a.T("zen.table.pairs-rule"), a.Plain)
	for i, g := range militaryPairs {
		drawKind(a.Row(y+1+i), g, rules)
	}
	a.Sub(kindWidth, y+1, a.W-kindWidth, a.H-y-1).Paragraph(0, a.T("zen.table.pairs-note"), a.Muted)
}

// kindWidth is the room for an example and the name of its kind.
const kindWidth = 37

func drawKind(a canvas.Area, g zen.Group, rules zen.Rules) {
	a.Sub(0, 0, 13, 1).Fill(' ', a.Felt)
	for i, tile := range g.Tiles() {
		t := domino.Of(tile, a.Lit)
		t.Set = domino.Chinese
		t.DrawChip(a, 1+4*i, 0)
	}
	x := a.Text(14, 0, KindName(a.Look, g.Kind(rules)), a.Strong)
	if a.Chinese && !a.ASCII {
		a.Sub(0, 0, kindWidth-1, 1).Text(x+1, 0, chineseKinds[g.Kind(rules)], a.Accent)
	}
}
