package study

import (
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// arranging sets a position up by hand. It knows no game: it shows the trays of a draft as buttons.
type arranging struct {
	*ui.Env
	draft viewer.Draft

	shown games.Arrangement
	// titles and buttons are laid out for the window's width. cursor is an index of the buttons.
	titles, buttons []button
	size            canvas.Point
	cursor          int
}

// button is a text at a place of the layout.
type button struct {
	at    canvas.Point
	text  string
	style theme.Style
	run   func()
}

func arrange(e *ui.Env, from games.Position) {
	draft, _ := viewer.NewDraft(from)
	e.Stack.Push(&arranging{Env: e, draft: draft, cursor: len(draft.Choices())})
}

func (a *arranging) Refresh() {
	a.shown, a.titles, a.buttons, a.size = a.draft.Arrangement(), nil, nil, canvas.Point{}
	for _, c := range a.draft.Choices() {
		next := c.Values[(slices.Index(c.Values, c.Value)+1)%len(c.Values)]
		label := a.T("option."+c.Name) + ": " + a.ValueName(a.draft.Game(), c.Name, c.Value)
		a.lay([]button{{text: "[" + label + "]", style: a.Plain, run: func() { a.draft.Choose(c.Name, next) }}})
	}
	for _, tray := range a.shown.Trays {
		a.layTray(tray)
	}
	a.cursor = min(a.cursor, len(a.buttons)-1)
}

// pen is where the next button would go.
func (a *arranging) pen() canvas.Point {
	if len(a.buttons) == 0 {
		return canvas.Point{}
	}
	last := a.buttons[len(a.buttons)-1]
	if last.at.Y < a.size.Y-1 {
		return canvas.Point{Y: a.size.Y - 1}
	}
	return canvas.Point{X: last.at.X + canvas.Width(last.text) + 1, Y: last.at.Y}
}

// lay adds buttons that stay together, on the last line if that has room.
func (a *arranging) lay(clump []button) {
	const widest = 56
	at, width := a.pen(), 0
	for _, b := range clump {
		width += canvas.Width(b.text)
	}
	if at.X > 0 && at.X+width > min(a.Width-1, widest) {
		at = canvas.Point{Y: at.Y + 1}
	}
	for _, b := range clump {
		b.at = at
		at.X += canvas.Width(b.text)
		a.buttons = append(a.buttons, b)
	}
	a.size = canvas.Point{X: max(a.size.X, at.X), Y: at.Y + 1}
}

func (a *arranging) layTray(tray games.Tray) {
	const roomy = 30
	if a.Height >= roomy {
		a.size.Y++
	}
	a.titles = append(a.titles, button{at: canvas.Point{Y: a.size.Y}, text: a.T(tray.Title), style: a.Muted})
	a.size.Y += 2
	for i, row := range tray.Rows {
		if i > 0 && row[0].Look == games.CellPiece {
			a.size.Y++
		}
		var clump []button
		for _, piece := range row {
			b := a.buttonOf(piece, len(row))
			b.run = func() { a.draft.Text = piece.Next }
			clump = append(clump, b)
		}
		a.lay(clump)
	}
}

// buttonOf tells a piece that is on by its brackets, and not by colour alone. Cells narrow so that their row fits.
func (a *arranging) buttonOf(p games.Piece, inRow int) button {
	name := p.Name
	switch p.Look {
	case games.CellPiece:
		width := max(1, min((a.Width-2)/inRow, 3))
		if p.On {
			return button{text: strings.Repeat("▒", width), style: a.Felt}
		}
		return button{text: [...]string{1: "·", 2: "· ", 3: " · "}[width], style: a.Felt}
	case games.GapPiece:
		return button{text: " ·· ", style: a.Felt}
	case games.ChineseTilePiece:
		return button{text: "[" + p.Tile.String() + "]", style: a.Lit.Face}
	case games.TilePiece:
		name = p.Tile.String()
	case games.WordPiece:
	}
	if p.On {
		return button{text: "[" + name + "]", style: a.Lit.Face}
	}
	return button{text: " " + name + " ", style: a.Muted}
}

func (a *arranging) Draw(c canvas.Area) {
	ui.DrawHeader(a.Env, c.Row(0).Inset(1, 0), a.GameTitle(a.draft.Game()), a.T("analysis.arrange"), "")
	foot := ui.DrawFoot(a.Env, c, viewer.Line{Text: a.T(a.shown.Prompt)})
	room := c.Sub(0, 1, c.W, c.H-1-foot.H)
	if a.size.Y > room.H {
		room = room.Sub(0, 0, room.W, room.H-1)
		a.drawArrows(c.Row(1+room.H), room.H/2)
	}
	top := max(0, min(a.buttons[a.cursor].at.Y-room.H/2, a.size.Y-room.H))
	page := room.Middle(max(a.size.X, board.MinWidth-2), a.size.Y).Scrolled(top, a.size.Y)
	for _, title := range a.titles {
		page.Text(title.at.X, title.at.Y, title.text, title.style)
	}
	for i, b := range a.buttons {
		place := page.Sub(b.at.X, b.at.Y, canvas.Width(b.text), 1)
		if i == a.cursor {
			b.style = a.Cursor.Face
		}
		place.Text(0, 0, b.text, b.style)
		if b.at.Y >= top && b.at.Y < top+room.H {
			a.Stack.OnTap(place, func() {
				a.cursor = i
				b.run()
			})
		}
	}
}

// drawArrows says that there is more than fits, and lets a tap move the cursor by that many lines.
func (a *arranging) drawArrows(row canvas.Area, lines int) {
	ui.DrawArrows(a.Env, row, a.Muted, a.Muted, func(dy int) {
		for range lines {
			a.moveDown(dy)
		}
	})
}

func (a *arranging) Press(k keys.Key) bool {
	dx, dy, moved := k.Direction()
	switch {
	case moved && dx != 0:
		a.cursor = (a.cursor + dx + len(a.buttons)) % len(a.buttons)
	case moved:
		a.moveDown(dy)
	case k == keys.Enter || k == keys.Space:
		a.buttons[a.cursor].run()
		a.Stack.Refresh()
	default:
		return false
	}
	return true
}

// moveDown goes to the nearest button on the next line that has any: below for 1, and above for -1.
func (a *arranging) moveDown(dy int) {
	const line = 1000
	from, least := a.buttons[a.cursor].at, 0
	for i, b := range a.buttons {
		lines := (b.at.Y - from.Y) * dy
		if cost := lines*line + board.Abs(b.at.X-from.X); lines > 0 && (least == 0 || cost < least) {
			a.cursor, least = i, cost
		}
	}
}

func (a *arranging) Help() []keys.Help {
	return []keys.Help{{Label: keys.Arrows, Does: a.T("key.move"), Minor: true}, {Label: "Enter", Does: a.T("key.choose"), Minor: true}}
}

func (a *arranging) Actions() []ui.Action {
	return []ui.Action{
		{Key: "s", Label: a.T("analysis.analyse"), Run: a.finish, Pinned: true},
		{Key: "c", Label: a.T("analysis.clear"), Run: func() { a.draft.Text = "" }, Pinned: true},
	}
}

func (a *arranging) finish() {
	if a.shown.Position == nil {
		a.Prompt.Fail(a.shown.Unready)
		return
	}
	Analyse(a.Env, ui.Analysis{Round: a.shown.Position})
}
