package shell

import (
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
	if !taken && (k == keys.Esc || k == "q") {
		d.dialog = nil
	}
}

func (d *dialog) help() []keys.Help {
	return append(d.menu.Help(d.Env), ui.Hint("q", d.T("key.close")))
}

func (d *dialog) draw(c canvas.Area) {
	const width, margins = 56, 4
	lines := 0
	if d.sheet.Text != "" {
		lines = len(canvas.Wrap(d.sheet.Text, width-margins)) + 1
	}
	c.Row(-1).Clear()
	box := c.Middle(width, lines+len(d.menu.Items)+4)
	c.Middle(box.W+2, box.H).Clear()
	inner := box.Panel(d.sheet.Title).Inset(0, 1)
	inner.Paragraph(0, d.sheet.Text, d.Plain)
	d.menu.Draw(d.Env, inner.Sub(0, lines, inner.W, inner.H-lines), true)
}
