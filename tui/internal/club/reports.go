package club

import (
	"strconv"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
)

// Reports opens the reports that wait for an admin.
func Reports(e *ui.Env) {
	read := func(s *lobby.Session) ([]db.Complaint, error) {
		admin, err := s.Admin()
		if err != nil {
			return nil, err
		}
		return admin.Reports()
	}
	e.Stack.Push(ui.NewLoadedPage(e, read, func(reports []db.Complaint) ui.Sheet {
		s := ui.Sheet{Title: e.T("reports.title"), Wide: true}
		for _, r := range reports {
			s.Items = append(s.Items, ui.Item{
				ID: strconv.FormatUint(uint64(r.ID), 10), Label: reporter(e, r), Value: e.Relative(r.At, time.Now()),
				Run: e.Show(func() ui.Sheet { return report(e, r) }),
			})
		}
		if len(reports) == 0 {
			s.Text = e.T("reports.none")
		}
		return s
	}))
}

func reporter(e *ui.Env, r db.Complaint) string {
	return e.T("reports.who", "From", ui.Short(r.From), "About", ui.Short(r.About))
}

// report shows a report with the chat around it.
func report(e *ui.Env, r db.Complaint) ui.Sheet {
	lines := []string{reporter(e, r), e.Moment(r.At, e.Zone)}
	if r.Reason != "" {
		lines = append(lines, e.T("reports.reason", "Text", r.Reason))
	}
	if r.Line != "" {
		lines = append(lines, e.T("reports.line", "Text", r.Line), "")
	}
	for _, line := range r.Context {
		lines = append(lines, "│ "+line)
	}
	items := []ui.Item{{Label: e.T("player.profile"), Value: ui.Short(r.About), Run: func() { Profile(e, r.About) }}}
	if r.Game != 0 {
		items = append(items, ui.Item{Label: e.T("reports.game"), Run: func() { e.Go.Game(r.Game) }})
	}
	if r.Tournament != "" {
		items = append(items, ui.Item{Label: e.T("tourney.go"), Run: func() { e.Go.Tournament(r.Tournament) }})
	}
	dismiss := func(s *lobby.Session) error {
		admin, err := s.Admin()
		if err != nil {
			return err
		}
		return admin.Dismiss(r.ID)
	}
	items = append(items, ui.Item{Label: e.T("reports.dismiss"), Run: func() { e.DoThen(dismiss, e.Stack.Pop) }})
	return ui.Sheet{Title: e.T("reports.title"), Text: strings.Join(lines, "\n"), Items: items}
}
