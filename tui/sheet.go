package tui

import (
	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// sheet is the content of a plain page or of a dialog: a title, some text and a menu.
type sheet struct {
	title, text string
	// sample is text that the player may want to copy, such as a command.
	sample string
	items  []item
	// wide is set where the items need the whole page.
	wide bool
	// game, if set, has its card shown beside the items.
	game games.Name
}

// page is a screen that shows a sheet.
type page struct {
	*app
	build func() sheet
	sheet sheet
	menu  menu
}

func (a *app) newPage(build func() sheet) *page { return &page{app: a, build: build} }

// show returns a function that opens a page.
func (a *app) show(build func() sheet) func() { return func() { a.push(a.newPage(build)) } }

func (p *page) refresh() {
	p.sheet = p.build()
	p.menu.set(p.sheet.items)
}

func (p *page) draw(c canvas.Area) {
	body := p.drawTitle(c, p.sheet.title)
	y := 1
	if p.sheet.text != "" {
		y = body.Paragraph(y, p.sheet.text, p.Plain) + 1
	}
	if p.sheet.sample != "" {
		y = body.Cropped().Paragraph(y, p.sheet.sample, p.Accent) + 1
	}
	width := body.W
	switch {
	case p.sheet.game != "":
		width = min(width-cardWidth-2, 60)
		p.drawCard(body.Sub(body.W-cardWidth, y, cardWidth, cardHeight), p.sheet.game, false)
	case !p.sheet.wide:
		width = min(width, 60)
	}
	p.menu.draw(p.app, body.Sub(0, y, width, body.H-y), true)
	c.Center(c.H-1, p.menu.current().about, p.Muted)
}

func (p *page) key(k keys.Key) bool { return p.menu.key(p.app, k) }

func (p *page) help() []keys.Help { return p.menu.help(p.app) }

func (p *page) actions() []action {
	if p.sheet.sample == "" {
		return nil
	}
	return []action{{key: "y", label: p.T("key.copy"), run: func() { p.copyText(p.sheet.sample) }}}
}

// dialog shows a sheet over the screen, until one of its items is picked or it is dismissed.
type dialog struct {
	*app
	sheet sheet
	menu  menu
}

func (a *app) ask(s sheet) {
	for i, it := range s.items {
		if it.run != nil {
			s.items[i].run = func() {
				a.dialog = nil
				it.run()
			}
		}
	}
	a.dialog = &dialog{app: a, sheet: s}
	a.dialog.menu.set(s.items)
}

// confirm asks before something that can't be undone. The cursor starts on "no", so a stray Enter does no harm.
func (a *app) confirm(question, text string, run func()) {
	a.ask(sheet{title: question, text: text, items: []item{
		{label: a.T("frame.no"), key: "n", run: func() {}},
		{label: a.T("frame.yes"), key: "y", run: run},
	}})
}

func (d *dialog) key(k keys.Key) {
	if !d.menu.key(d.app, k) && (k == keys.Esc || k == "q") {
		d.dialog = nil
	}
}

func (d *dialog) help() []keys.Help { return append(d.menu.help(d.app), hint("q", d.T("key.close"))) }

func (d *dialog) draw(c canvas.Area) {
	const width, margins = 56, 4
	lines := 0
	if d.sheet.text != "" {
		lines = len(canvas.Wrap(d.sheet.text, width-margins)) + 1
	}
	c.Row(-1).Clear()
	box := c.Middle(width, lines+len(d.menu.items)+4)
	c.Middle(box.W+2, box.H).Clear()
	inner := box.Panel(d.sheet.title).Inset(0, 1)
	inner.Paragraph(0, d.sheet.text, d.Plain)
	d.menu.draw(d.app, inner.Sub(0, lines, inner.W, inner.H-lines), true)
}
