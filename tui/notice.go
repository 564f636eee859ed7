package tui

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
)

// notice is a message that stays above the footer until the next key.
type notice struct {
	text string
	tone tone
}

type tone uint8

const (
	plain tone = iota
	refusal
	urgent
)

func (a *app) say(text string) { a.notice = notice{text: text} }

// failed shows an error, if there is one.
func (a *app) failed(err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) {
		a.notice = notice{sentence(a.Error(err)), refusal}
	}
	return err != nil
}

// drawNotice covers the prompt, and the lines above it if the text needs them. A challenge shows until it is answered.
func (a *app) drawNotice(page canvas.Area) {
	n := a.notice
	if n.text == "" && len(a.challenges) > 0 && a.dialog == nil && a.field == nil {
		o := a.challenges[0]
		n = notice{a.T("offer.challenge-notice", "Name", o.Name, "Game", a.gameTitle(o.Game)), urgent}
		a.zones.Add(page.Row(-1), func() { a.answer(o) })
	}
	if n.text == "" {
		return
	}
	style := a.Accent
	switch n.tone {
	case refusal:
		style, n.text = a.Bad, "✗ "+n.text
	case urgent:
		style = a.Banner
	case plain:
	}
	lines := canvas.Wrap(n.text, page.W-2)
	for i, line := range lines {
		row := page.Row(i - len(lines))
		row.Clear()
		if n.tone == urgent {
			row.Fill(' ', style)
		}
		row.Center(0, line, style)
	}
}

// hear acts on what has happened to the session.
func (a *app) hear() {
	for _, e := range a.session.Events() {
		switch e.Kind {
		case lobby.Paired:
			a.ring()
			a.paired(e)
		case lobby.Challenged:
			a.ring()
		case lobby.Declined:
			a.say(a.T("offer.declined", "Name", e.Name))
		case lobby.Withdrawn:
			a.failed(e.Err)
		case lobby.Announced:
			a.notice = notice{a.T("frame.announcement", "Text", e.Text), urgent}
		case lobby.YourTurn:
			a.ring()
			a.say(a.T("frame.your-turn", "Name", e.Name))
		}
	}
}

func (a *app) ring() {
	if a.session.Me().Settings.Bell {
		a.cmds = append(a.cmds, tea.Raw("\a"))
	}
}

// copyText asks the client's terminal to put text on the clipboard. There is no telling whether it does.
func (a *app) copyText(text string) {
	a.cmds = append(a.cmds, tea.SetClipboard(text))
	a.say(a.T("frame.copied"))
}
