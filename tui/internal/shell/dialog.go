package shell

import (
	"strings"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
)

// dialog shows a sheet over the screen, until one of its items is picked or it is dismissed.
type dialog struct {
	*Shell
	sheet ui.Sheet
	menu  ui.Menu
}

// Ask implements ui.Prompter.
func (s *Shell) Ask(sheet ui.Sheet) {
	for i, it := range sheet.Items {
		if it.Run != nil {
			sheet.Items[i].Run = func() {
				s.dialog = nil
				it.Run()
			}
		}
	}
	s.dialog = &dialog{Shell: s, sheet: sheet, menu: ui.Menu{Cursor: sheet.Cursor}}
	s.dialog.menu.Set(sheet.Items)
}

func (d *dialog) key(k keys.Key) {
	taken := d.menu.Press(d.Env, k)
	if !taken && (k == keys.Esc || k == backKey) {
		d.dismiss()
	}
}

func (d *dialog) dismiss() {
	d.dialog = nil
	if d.sheet.Dismissed != nil {
		d.do(d.sheet.Dismissed)
	}
}

func (d *dialog) footer() footer {
	return footerOf(d.menu.Help(d.Env), ui.Hint(backKey, d.T("key.close")))
}

func (d *dialog) draw(c canvas.Area) {
	const widest, rim = 56, 2
	width := min(widest, c.W)
	title, inside := heading(d.sheet.Title, width)
	d.menu.Text, d.menu.Sample = strings.TrimSpace(inside+"\n"+d.sheet.Text), d.sheet.Sample
	height := d.menu.Height(width-2*rim) + rim
	padding := 0
	if height+2 <= c.H {
		padding = 1
	}
	box := c.Middle(width, height+2*padding)
	if d.Narrow() { // the dialog is all but the whole screen
		c.Sub(0, 2, c.W, c.H).Clear()
	}
	d.clearAround(c, box)
	d.zones.Add(box, func() {}) // only a tap outside closes it
	d.menu.Draw(d.Env, box.Panel(title).Inset(0, padding), true)
}
