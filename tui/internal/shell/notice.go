package shell

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

// notice is a message that stays above the footer until the next key.
type notice struct {
	text string
	tone ui.Tone
}

// Say implements ui.Prompter.
func (s *Shell) Say(tone ui.Tone, text string) { s.notice = notice{text, tone} }

// Fail implements ui.Prompter.
func (s *Shell) Fail(err error) {
	if err != nil && s.field != nil {
		s.field.accepted = false
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		s.Say(ui.Refusal, words.Sentence(s.Error(err)))
	}
}

// drawNotice covers the prompt, and the lines above it if the text needs them. A challenge shows until it is answered.
func (s *Shell) drawNotice(page canvas.Area) {
	n := s.notice
	if n.text == "" && len(s.Challenges) > 0 && s.dialog == nil && s.field == nil {
		o := s.Challenges[0]
		n = notice{s.T("offer.challenge-notice", "Name", o.Name, "Game", s.GameTitle(o.Game)), ui.Urgent}
		s.zones.Add(page.Row(-1), func() { s.Go.Answer(o) })
	}
	if n.text == "" {
		return
	}
	style := s.Accent
	switch n.tone {
	case ui.Refusal:
		style, n.text = s.Bad, "✗ "+n.text
	case ui.Urgent:
		style = s.Banner
	case ui.Remark:
	}
	lines := canvas.Wrap(n.text, page.W-2)
	for i, line := range lines {
		row := page.Row(i - len(lines))
		row.Clear()
		if n.tone == ui.Urgent {
			row.Fill(' ', style)
		}
		row.Center(0, line, style)
	}
}

// hear acts on what has happened to the session.
func (s *Shell) hear() {
	for _, e := range s.cfg.Session.Events() {
		switch e.Kind {
		case lobby.Paired:
			s.Ring()
			s.Go.Paired(e)
		case lobby.Challenged:
			s.Ring()
			s.notice = notice{} // which would hide the challenge
		case lobby.Consulted:
			s.Say(ui.Urgent, s.T("line.event.consulted"))
		case lobby.Declined:
			s.Say(ui.Remark, s.T("offer.declined", "Name", e.Name))
		case lobby.Withdrawn:
			s.Fail(e.Err)
		case lobby.Announced:
			s.notice = notice{s.T("frame.announcement", "Text", e.Text), ui.Urgent}
		case lobby.YourTurn:
			s.Ring()
			s.Say(ui.Remark, s.T("frame.your-turn", "Name", e.Name))
		}
	}
}

// Ring implements ui.Prompter.
func (s *Shell) Ring() {
	if s.Session.Me().Settings.Bell {
		s.cmds = append(s.cmds, tea.Raw("\a"))
	}
}

// Copy implements ui.Prompter.
func (s *Shell) Copy(text string) {
	s.cmds = append(s.cmds, tea.SetClipboard(text))
	s.Say(ui.Remark, s.T("frame.copied"))
}
