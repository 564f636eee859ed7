// Package tournament is the screens of tournaments: their list, the form for a new one, and a tournament's own
// screen, with its invitation and its cross-table.
package tournament

import (
	"slices"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// list shows the tournaments that are running, coming and past.
type list struct {
	*ui.Page
	open, past []viewer.Tournament
	// lastWon is the code of the latest tournament to have a podium when past was read. It is nil before that.
	lastWon *string
}

// List opens the list of tournaments.
func List(e *ui.Env) {
	l := new(list)
	l.Page = ui.NewPage(e, l.sheet)
	e.Stack.Push(l)
}

func (*list) Browses() {}

// Load reads the store at first, and then only when another tournament has been won.
func (l *list) Load() {
	last, seen := l.past, l.lastWon
	l.Work.Run(func(s *lobby.Session) func() {
		var err error
		open, past, won := viewer.OpenTournaments(s), last, lastWon(s.Club().News())
		if seen == nil || *seen != won {
			past, err = viewer.Tournaments(s)
			past = slices.DeleteFunc(past, func(t viewer.Tournament) bool { return !t.Stage.Over() })
		}
		return func() {
			l.open, l.past, l.lastWon = open, past, &won
			l.Prompt.Fail(err)
		}
	})
}

func lastWon(news []lobby.News) (code string) {
	if i := slices.IndexFunc(news, func(n lobby.News) bool { return n.Kind == db.PodiumNews }); i >= 0 {
		return news[i].Code
	}
	return ""
}

func (*list) WakeAt() time.Time { return ui.NextMinute() }

func (l *list) sheet() ui.Sheet {
	create := ui.Item{ID: "new", Label: l.T("tourney.new"), About: l.T("tourney.new-about"), Run: func() { openForm(l.Env) }}
	if l.Session.Me().Guest {
		create.About, create.Run = l.T("tourney.new-guest"), l.Go.Account
	}
	items := []ui.Item{create, ui.JoinItem(l.Env)}
	last := ""
	for _, t := range slices.Concat(l.open, l.past) {
		if heading := l.headingOf(t.Stage); heading != last {
			items, last = append(items, ui.Item{}, ui.Heading(heading)), heading
		}
		items = append(items, l.item(t))
	}
	if last == "" {
		items = append(items, ui.Item{}, ui.Item{Label: l.T("tourney.none")})
	}
	return ui.Sheet{Title: l.T("tourney.title"), Items: items, Wide: true}
}

func (l *list) headingOf(stage db.Stage) string {
	switch stage {
	case db.Running:
		return l.T("tourney.running")
	case db.Coming:
		return l.T("tourney.coming")
	default:
		return l.T("tourney.past")
	}
}

func (l *list) item(t viewer.Tournament) ui.Item {
	who := l.N("tourney.players", len(t.Standings))
	switch {
	case len(t.Podium) > 0:
		who = l.TournamentStatus(t).Text
	case !t.Stage.Over() && t.Part != viewer.Onlooker && t.Part != viewer.Withdrawn:
		who = viewer.Dotted(who, l.T("tourney.entered"))
	}
	return ui.Item{
		ID: t.Code, Label: viewer.Dotted(titleOf(l.Env, t), who), Value: l.TournamentTime(t, time.Now(), l.Zone),
		About: l.TournamentTerms(t.Plan), Run: func() { Open(l.Env, t.Code) },
	}
}

func titleOf(e *ui.Env, t viewer.Tournament) string {
	return e.TournamentTitle(t.Name, t.Game, t.Format)
}
