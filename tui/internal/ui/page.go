package ui

import (
	"strings"

	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/viewer"
)

// Sheet is the content of a plain page or of a dialog: a title, some text and a menu.
type Sheet struct {
	Title, Text string
	// Sample is text that the player may want to copy, such as a command.
	Sample string
	// Link, if set, is also shown as a QR code: beside the rest, or else on a screen of its own.
	Link  string
	Items []Item
	// Cursor is the item that a dialog opens on.
	Cursor int
	// Dismissed, if set, runs when a dialog is closed with no item picked.
	Dismissed func()
	// Wide is set where the items need the whole page.
	Wide bool
	// Game, if set, has its card shown beside the items, if there is room.
	Game games.Name
}

// Page is a screen that shows a sheet, which it builds anew on each refresh.
type Page struct {
	*Env
	Menu  Menu
	load  func()
	build func() Sheet
	sheet Sheet
	qr    *qrCode
}

// NewPage returns a page that needs nothing from the store.
func NewPage(e *Env, build func() Sheet) *Page { return &Page{Env: e, load: func() {}, build: build} }

// NewLoadedPage returns a page that is built from what read finds in the store.
func NewLoadedPage[T any](e *Env, read func(*lobby.Session) (T, error), build func(T) Sheet) *Page {
	var found T
	return &Page{
		Env:   e,
		load:  func() { Fetch(e, read, func(fresh T) { found = fresh }) },
		build: func() Sheet { return build(found) },
	}
}

// Show returns a function that opens a page.
func (e *Env) Show(build func() Sheet) func() { return func() { e.Stack.Push(NewPage(e, build)) } }

// Load implements Loader.
func (p *Page) Load() { p.load() }

// Refresh implements Screen.
func (p *Page) Refresh() {
	before := p.sheet
	p.sheet = p.build()
	if p.sheet.Link != before.Link {
		p.qr = newQR(p.sheet.Link)
	}
	p.Menu.Set(p.sheet.Items)
}

// Draw implements Screen.
func (p *Page) Draw(c canvas.Area) {
	body := p.Menu.AboveAbout(p.Env, DrawTitle(p.Env, c, p.sheet.Title))
	p.Menu.Text, p.Menu.Sample = p.sheet.Text, p.sheet.Sample
	if p.qr != nil {
		body = p.drawQR(body)
	}
	if p.Menu.Height(body.W) < body.H {
		body = body.Sub(0, 1, body.W, body.H-1)
	}
	if p.sheet.Game != "" && !p.Narrow() {
		DrawCard(p.Env, body.Sub(body.W-CardWidth, 0, CardWidth, CardHeight), p.sheet.Game, false)
		body = body.Sub(0, 0, body.W-CardWidth-2, body.H)
	}
	p.Menu.ItemWidth = 60
	if p.sheet.Wide {
		p.Menu.ItemWidth = 0
	}
	p.Menu.Draw(p.Env, body, true)
	p.Menu.DrawAbout(p.Env, c)
}

// drawQR draws the code on the right if it fits, and returns the room that is left. A sample that would have to wrap
// beside the code goes above it.
func (p *Page) drawQR(body canvas.Area) (rest canvas.Area) {
	const gap, leastText = 2, 34
	sample, widest := strings.Split(p.sheet.Sample, "\n"), leastText
	for _, line := range sample {
		widest = max(widest, canvas.Width(line))
	}
	width, height, fits := p.qr.fit(p.Look, body.W-widest-gap, body.H)
	if !fits && widest <= body.W {
		width, height, fits = p.qr.fit(p.Look, body.W-leastText-gap, body.H-len(sample))
		if fits {
			for y, line := range sample {
				drawSample(p.Env, body.Row(y), line, line)
			}
			body, p.Menu.Sample = body.Sub(0, len(sample), body.W, body.H-len(sample)), ""
		}
	}
	if !fits {
		return body
	}
	p.qr.draw(body.Sub(body.W-width, min(1, body.H-height), width, height))
	return body.Sub(0, 0, body.W-width-gap, body.H)
}

// Press implements Screen.
func (p *Page) Press(k keys.Key) bool { return p.Menu.Press(p.Env, k) }

// Help implements Screen.
func (p *Page) Help() []keys.Help { return p.Menu.Help(p.Env) }

// Actions implements Screen.
func (p *Page) Actions() (actions []Action) {
	if p.qr != nil {
		actions = append(actions, Action{Key: "c", Label: p.T("key.qr"), Pinned: true, Run: func() { p.Stack.Push(&qrScreen{p.Env, p.qr}) }})
	}
	if p.sheet.Sample != "" {
		actions = append(actions, Action{Key: "y", Label: p.T("key.copy"), Run: func() { p.Prompt.Copy(p.sheet.Sample) }})
	}
	return actions
}

// DrawTitle draws the top of a screen that is not a board, and returns the room below it, above the prompt.
// On a wide screen that is a column in the middle, so that lines stay short enough to read.
func DrawTitle(e *Env, c canvas.Area, title string) canvas.Area {
	const path = "Boneyard › "
	column := c.Middle(min(c.W, 100), c.H).Inset(1, 0)
	x, me := 0, e.Tagged(viewer.PlayerOf(e.Session.Me()))
	if canvas.Width(path+title) <= column.W {
		x = column.Text(0, 0, path, e.Muted)
	}
	y := column.Sub(x, 0, column.W-x, column.H).Paragraph(0, title, e.Title)
	if x+canvas.Width(title)+2+canvas.Width(me) <= column.W {
		column.Right(0, me, e.Muted)
	}
	column.Row(y).Fill('─', e.Border)
	body := column.Sub(0, y+1, column.W, column.H-y-2)
	if e.Narrow() {
		return body
	}
	return body.Inset(1, 0)
}
