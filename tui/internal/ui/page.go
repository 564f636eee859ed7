package ui

import (
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// Sheet is the content of a plain page or of a dialog: a title, some text and a menu.
type Sheet struct {
	Title, Text string
	// Sample is text that the player may want to copy, such as a command.
	Sample string
	Items  []Item
	// Cursor is the item that a dialog opens on.
	Cursor int
	// Wide is set where the items need the whole page.
	Wide bool
	// Game, if set, has its card shown beside the items.
	Game games.Name
}

// Page is a screen that shows a sheet, which it builds anew on each refresh.
type Page struct {
	*Env
	Menu  Menu
	load  func()
	build func() Sheet
	sheet Sheet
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
	p.sheet = p.build()
	p.Menu.Set(p.sheet.Items)
}

// Draw implements Screen.
func (p *Page) Draw(c canvas.Area) {
	body := DrawTitle(p.Env, c, p.sheet.Title)
	y := 1
	if p.sheet.Text != "" {
		y = body.Paragraph(y, p.sheet.Text, p.Plain) + 1
	}
	if p.sheet.Sample != "" {
		y = body.Cropped().Paragraph(y, p.sheet.Sample, p.Accent) + 1
	}
	width := body.W
	switch {
	case p.sheet.Game != "":
		width = min(width-CardWidth-2, 60)
		DrawCard(p.Env, body.Sub(body.W-CardWidth, y, CardWidth, CardHeight), p.sheet.Game, false)
	case !p.sheet.Wide:
		width = min(width, 60)
	}
	p.Menu.Draw(p.Env, body.Sub(0, y, width, body.H-y), true)
	c.Center(c.H-1, p.Menu.Current().About, p.Muted)
}

// Press implements Screen.
func (p *Page) Press(k keys.Key) bool { return p.Menu.Press(p.Env, k) }

// Help implements Screen.
func (p *Page) Help() []keys.Help { return p.Menu.Help(p.Env) }

// Actions implements Screen.
func (p *Page) Actions() []Action {
	if p.sheet.Sample == "" {
		return nil
	}
	return []Action{{Key: "y", Label: p.T("key.copy"), Run: func() { p.Prompt.Copy(p.sheet.Sample) }}}
}

// DrawTitle draws the top line of a screen that is not a board, and returns the room below it, above the prompt.
// On a wide screen that is a column in the middle, so that lines stay short enough to read.
func DrawTitle(e *Env, c canvas.Area, title string) canvas.Area {
	column := c.Middle(min(c.W, 100), c.H).Inset(1, 0)
	x := column.Text(0, 0, "Boneyard", e.Muted)
	column.Text(column.Text(x, 0, " › ", e.Muted), 0, title, e.Title)
	column.Right(0, canvas.Truncate(e.Session.Me().Name, 20), e.Muted)
	column.Row(1).Fill('─', e.Border)
	return column.Sub(1, 2, column.W-2, column.H-3)
}
