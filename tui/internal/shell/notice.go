package shell

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/viewer"
)

// notice is a message that stays above the footer until the next key.
type notice struct {
	text string
	tone viewer.Tone
}

// Say implements ui.Prompter.
func (s *Shell) Say(tone viewer.Tone, text string) { s.notice = notice{text, tone} }

// Fail implements ui.Prompter.
func (s *Shell) Fail(err error) {
	if err != nil && s.field != nil {
		s.field.accepted = false
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		s.Say(viewer.Bad, s.Refusal(err))
	}
}

// drawNotice covers the prompt, and the lines above it if the text needs them. A challenge shows until it is answered.
func (s *Shell) drawNotice(page canvas.Area) {
	n := s.notice
	if n.text == "" && len(s.Challenges) > 0 && s.dialog == nil && s.field == nil {
		o := s.Challenges[0]
		n = notice{s.T("offer.challenge-notice", "Name", o.Name, "Game", s.GameTitle(o.Game)), viewer.Loud}
		s.zones.Add(page.Row(-1), func() { s.Go.Answer(o) })
	}
	if n.text == "" {
		return
	}
	style := s.Style(n.tone)
	if n.tone == viewer.Bad {
		n.text = "✗ " + n.text
	}
	lines := canvas.Wrap(n.text, page.W-2)
	for i, line := range lines {
		row := page.Row(i - len(lines))
		row.Clear()
		if n.tone == viewer.Loud {
			row.Fill(' ', style)
		}
		row.Center(0, line, style)
	}
}

// hear acts on what has happened to the session.
func (s *Shell) hear() {
	for _, e := range s.cfg.Session.Events() {
		if line := s.Notice(e); line.Text != "" {
			s.Say(line.Tone, line.Text)
		}
		switch e.Kind {
		case lobby.Paired:
			s.Ring()
			s.Go.Paired(e)
		case lobby.Challenged:
			s.Ring()
			s.notice = notice{} // which would hide the challenge
		case lobby.YourTurn:
			s.Ring()
		default:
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
	s.Say(viewer.Prompting, s.T("frame.copied"))
}
