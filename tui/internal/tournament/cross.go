package tournament

import (
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// crossTable is the whole standings, with each player's results against the others. Its columns slide.
type crossTable struct {
	*ui.Env
	of   *screen
	view view
	menu ui.Menu
}

func (*crossTable) Browses() {}

func (x *crossTable) Load() { x.of.Load() }

func (x *crossTable) Refresh() {
	const margins, widest = 8, 100
	x.view = gridOf(x.Env, x.of.now).fit(min(x.Width, widest)-margins, x.view.first)
	items := make([]ui.Item, len(x.view.rows))
	for i, row := range x.view.rows {
		items[i] = ui.Item{ID: row.Player.Name, Label: x.view.line(i), Run: func() { x.Go.Player(row.Player) }}
	}
	x.menu.Set(items)
}

func (x *crossTable) Draw(c canvas.Area) {
	body := ui.DrawTitle(x.Env, c, x.T("tourney.cross"))
	legend := ui.DrawFoot(x.Env, c, viewer.Line{Text: x.view.legend(true), Tone: viewer.Quiet})
	body.Text(2, 0, x.view.header(), x.Muted)
	x.menu.ItemWidth = canvas.Width(x.view.header()) + partWidth + 4
	x.menu.Draw(x.Env, body.Sub(0, 1, body.W, body.H-legend.H), true)
}

func (x *crossTable) Press(k keys.Key) bool {
	if dx, _, _ := k.Direction(); dx != 0 {
		x.view.first += dx * x.view.columns
		x.Refresh()
		return true
	}
	return x.menu.Press(x.Env, k)
}

func (x *crossTable) Help() (help []keys.Help) {
	if x.view.first > 0 {
		help = append(help, keys.Help{Label: "←", Does: x.T("tourney.earlier"), Key: keys.Left})
	}
	if x.view.first+x.view.columns < len(x.view.cells) {
		help = append(help, keys.Help{Label: "→", Does: x.T("tourney.further"), Key: keys.Right})
	}
	if len(help) > 0 && x.Narrow() { // a row can be tapped, and the arrows need the room
		return help
	}
	return append(help, x.menu.Help(x.Env)...)
}

func (*crossTable) Actions() []ui.Action { return nil }
