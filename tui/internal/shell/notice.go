package shell

import (
	"context"
	"errors"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// notice is a message above the footer. It covers the prompt, so it goes at the next key, or once it has had time
// to be read.
type notice struct {
	viewer.Line
	// until is zero for a notice that waits for something else: a task, or the mending of a field.
	until time.Time
	// tap, if set, runs when the notice is tapped.
	tap func()
}

// How long a notice stays, and a loud one.
const noticeFor, loudFor = 8 * time.Second, 30 * time.Second

// Say implements ui.Prompter.
func (s *Shell) Say(tone viewer.Tone, text string) {
	s.notice = notice{Line: viewer.Line{Text: text, Tone: tone}}
	switch {
	case tone == viewer.Loud:
		s.notice.until = time.Now().Add(loudFor)
	case s.field == nil:
		s.notice.until = time.Now().Add(noticeFor)
	}
	if tone == viewer.Bad {
		s.notice.Text = "✗ " + text
	}
}

func (s *Shell) expireNotice() {
	if until := s.notice.until; !until.IsZero() && !time.Now().Before(until) {
		s.notice = notice{}
	}
}

// announce takes the challenges that stand, and tells of a new one. After that the footer keeps it in sight,
// until it is answered or put off.
func (s *Shell) announce(challenges []lobby.Offer) {
	if s.notice.tap != nil && len(challenges) < len(s.Challenges) {
		s.notice = notice{}
	}
	for _, o := range challenges {
		if !o.Deferred && !slices.ContainsFunc(s.Challenges, func(known lobby.Offer) bool { return known.Code == o.Code }) {
			s.Say(viewer.Loud, s.T("offer.challenge-notice", "Name", s.Tagged(viewer.MakerOf(o)), "Game", s.GameTitle(o.Game)))
			s.notice.tap = func() { s.Go.Answer(o) }
		}
	}
	s.Challenges = challenges
}

// Fail implements ui.Prompter.
func (s *Shell) Fail(err error) {
	if err != nil && s.field != nil {
		s.field.accepted = false
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		s.Say(viewer.Bad, s.Refusal(err))
	}
}

// drawNotice covers the prompt, and the lines above it if the text needs them. A tap on it goes no further.
func (s *Shell) drawNotice(page canvas.Area) {
	n := s.notice
	if n.Text == "" {
		return
	}
	s.zones.Add(ui.DrawFoot(s.Env, page, n.Line), func() {
		if n.tap != nil && s.field == nil {
			n.tap()
		}
	})
}

// hear acts on what has happened to the session.
func (s *Shell) hear() {
	for _, e := range s.cfg.Session.Events() {
		if line := s.Notice(e); line.Text != "" {
			s.Say(line.Tone, line.Text)
		}
		s.callAbout(e)
		if e.Kind == lobby.Paired {
			s.guardAgainstStrayKeys()
			s.Go.Paired(e)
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
	s.cmds = append(s.cmds, tea.Raw(ansi.SetSystemClipboard(text)))
	s.Say(viewer.Prompting, s.T("frame.copied"))
}
