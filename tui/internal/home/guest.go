package home

import (
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// guestItems lead a guest back to an earlier visit, and on to an account.
func (h *home) guestItems() []ui.Item {
	if !h.Session.Me().Guest {
		return nil
	}
	return []ui.Item{
		ui.Heading(h.T("guest.heading")),
		{ID: "return", Label: h.T("guest.return"), About: h.T("guest.return-about"), Run: h.askReturnCode},
		{ID: "keep", Label: h.T("guest.keep"), About: h.T("home.guest"), Run: h.Go.Account},
	}
}

// askReturnCode makes the player the guest whom they were, and takes them to a table at which they are awaited.
func (h *home) askReturnCode() {
	const longestCode = 40
	h.Prompt.Input(ui.Field{Label: h.T("guest.your-code"), Limit: longestCode, Submit: func(code string) {
		ui.Fetch(h.Env, func(s *lobby.Session) (viewer.Agenda, error) {
			if err := s.Account().Return(code); err != nil {
				return viewer.Agenda{}, err
			}
			return viewer.AgendaOf(s)
		}, func(agenda viewer.Agenda) {
			h.Prompt.Say(viewer.Good, h.T("guest.welcome", "Name", h.Session.Me().Name))
			if agenda.Awaited != 0 {
				h.Go.Table(agenda.Awaited)
			}
		})
	}})
}
