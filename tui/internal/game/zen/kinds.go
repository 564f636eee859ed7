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

// drawKinds draws the table of valid groups, and returns its height.
func drawKinds(a canvas.Area, rules zen.Rules) int {
	a = a.Middle(78, a.H)
	if a.W < board.WideWidth {
		a = a.Sub(1, 0, a.W-1, a.H)
	}
	return drawKindRows(a.Middle(a.W, drawKindRows(a.Hidden(), rules)), rules)
}

func drawKindRows(a canvas.Area, rules zen.Rules) int {
	heading := func(y int, title, rule string) int {
		end := a.Paragraph(y, title+" "+rule, a.Plain)
		a.Text(0, y, title, a.Title)
		return end + 1
	}
	y := heading(0, a.T("zen.table.triplets"), a.T("zen.table.triplets-rule"))
	for _, g := range examplesOf(rules) {
		y = drawKind(a, y, g, g.Kind(rules), a.T("zen.shape."+string(g.Kind(rules))))
	}
	y = a.Paragraph(y, a.T("zen.table.exactly"), a.Muted)
	y = heading(y+1, a.T("zen.table.pairs"), a.T("zen.table.pairs-rule"))
	top := y
	for _, g := range militaryPairs {
		y = drawKind(a, y, g, g.Kind(rules), "")
	}
	if a.W < board.WideWidth {
		return a.Paragraph(y+1, a.T("zen.table.pairs-note"), a.Muted)
	}
	return max(y, a.Sub(shapeX, 0, a.W-shapeX, a.H).Paragraph(top, a.T("zen.table.pairs-note"), a.Muted))
}

// The columns of a wide table of kinds, and the column of the tiles in a narrow one.
const exampleX, shapeX, tilesX = 23, 36, 17

// drawKind draws a row of the table from line y down, and returns the y that follows it.
func drawKind(a canvas.Area, y int, example zen.Group, kind zen.Kind, shape string) int {
	wide := a.W >= board.WideWidth
	x := a.Text(0, y, kindName(a.Look, kind), a.Strong) + 1
	if a.Chinese && !a.ASCII && (wide || x+canvas.Width(chineseKinds[kind]) < tilesX) {
		a.Text(x, y, chineseKinds[kind], a.Plain)
	}
	if wide {
		a.Text(exampleX, y, domino.Names(example.Tiles()), a.Accent)
		return a.Sub(shapeX, 0, a.W-shapeX, a.H).Paragraph(y, shape, a.Plain)
	}
	domino.DrawSlimRow(a, tilesX, y, example.Tiles())
	if shape == "" {
		return y + 1
	}
	return a.Paragraph(y+1, shape, a.Plain) + 1
}
