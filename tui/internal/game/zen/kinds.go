package zen

import (
	"boneyard/games/zen"
	"boneyard/tui/internal/board"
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

// examplesOf has one triplet of each kind that a rule set knows.
func examplesOf(rules zen.Rules) []zen.Group {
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

// kindName is what the player calls a kind of group, or a group that has none.
func kindName(look *canvas.Look, kind zen.Kind) string {
	if kind == zen.Invalid {
		return look.T("zen.no-kind")
	}
	return look.T("zen.kind." + string(kind))
}

var militaryPairs = []zen.Group{
	zen.NewGroup(63, 54), zen.NewGroup(62, 53), zen.NewGroup(52, 43), zen.NewGroup(41, 32), zen.NewGroup(42, 21),
}

// drawKinds draws the table of valid groups.
func drawKinds(a canvas.Area, rules zen.Rules) {
	const exampleX, shapeX = 23, 37
	a = a.Middle(board.MinWidth-2, board.MinHeight)
	y := 0
	heading := func(title, rule string) {
		a.Text(a.Text(0, y, title, a.Title)+1, y, rule, a.Plain)
		y++
	}
	row := func(g zen.Group) {
		x := a.Text(0, y, kindName(a.Look, g.Kind(rules)), a.Strong)
		if a.Chinese && !a.ASCII {
			a.Sub(0, y, exampleX-1, 1).Text(x+1, 0, chineseKinds[g.Kind(rules)], a.Plain)
		}
		a.Text(exampleX, y, domino.Names(g.Tiles()), a.Accent)
		y++
	}

	heading(a.T("zen.table.triplets"), a.T("zen.table.triplets-rule"))
	y++
	for _, g := range examplesOf(rules) {
		a.Text(shapeX, y, a.T("zen.shape."+string(g.Kind(rules))), a.Plain)
		row(g)
	}
	a.Text(0, y, a.T("zen.table.exactly"), a.Muted)
	y += 2
	heading(a.T("zen.table.pairs"), a.T("zen.table.pairs-rule"))
	y++
	a.Sub(shapeX, y, a.W-shapeX, a.H-y).Paragraph(0, a.T("zen.table.pairs-note"), a.Muted)
	for _, g := range militaryPairs {
		row(g)
	}
}
