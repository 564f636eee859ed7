package club

import (
	"fmt"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

const (
	topRows     = 100
	historyRows = 100
)

// newHistory lists a page of a player's games: the latest, or those before an id.
func newHistory(e *ui.Env, p viewer.Player, before db.GameID) ui.Screen {
	read := func(s *lobby.Session) ([]viewer.Game, error) { return viewer.Games(s, p.ID, before, historyRows) }
	return ui.NewLoadedPage(e, read, func(played []viewer.Game) ui.Sheet {
		s := ui.Sheet{Title: viewer.Dotted(e.T("history.title"), e.Tagged(p)), Wide: true}
		for _, g := range played {
			s.Items = append(s.Items, historyItem(e, g))
		}
		switch len(played) {
		case 0:
			s.Text = e.T("history.none")
		case historyRows:
			s.Items = append(s.Items, ui.Item{Label: e.T("history.older"), Run: func() { e.Stack.Push(newHistory(e, p, played[historyRows-1].ID)) }})
		}
		return s
	})
}

func historyItem(e *ui.Env, g viewer.Game) ui.Item {
	status, detail := e.Outcome(g)
	about := e.T("history.about")
	if caveat := e.Caveat(g); caveat != "" {
		status, about = status+"*", "* "+caveat
	}
	day, game := g.Started.UTC().Format(time.DateOnly), e.GameTitle(g.Name)
	label := day + "  " + ui.Pad(game, 15) + ui.Pad(e.Versus(g)+" ", 22) + status
	if e.Narrow() {
		label = viewer.Dotted(game, e.Versus(g)) + "\n  " + day + "  " + status
	}
	return ui.Item{ID: strconv.FormatUint(uint64(g.ID), 10), Label: label, Value: detail, About: about, Run: func() { e.Go.Game(g.ID) }}
}

// Leaderboards opens the leaderboards, which the player steps through.
func Leaderboards(e *ui.Env) {
	boards := viewer.Leaderboards()
	shown, programs := boards[0], e.Session.Me().Bot
	read := func(s *lobby.Session) ([]viewer.Division, error) {
		board := shown
		board.Bots = programs
		return viewer.Top(s, board, topRows)
	}
	kind := func(bots bool) string {
		if bots {
			return e.T("top.who-programs")
		}
		return e.T("top.who-people")
	}
	e.Stack.Push(ui.NewLoadedPage(e, read, func(divisions []viewer.Division) ui.Sheet {
		pick := ui.Choice(e.T("top.board"), boards, shown, e.LeaderboardName, func(b db.Leaderboard) { shown = b })
		who := ui.Choice(e.T("top.who"), []bool{false, true}, programs, kind, func(bots bool) { programs = bots })
		s := ui.Sheet{Title: e.T("top.title"), Text: e.T("top.about-" + string(shown.Measure)), Items: []ui.Item{pick, who}}
		for _, d := range divisions {
			s.Items = append(s.Items, divisionItems(e, d)...)
		}
		if len(divisions) == 0 {
			s.Items = append(s.Items, ui.Item{}, ui.Item{Label: e.T("top.nobody")})
		}
		return s
	}))
}

func divisionItems(e *ui.Env, d viewer.Division) []ui.Item {
	items := []ui.Item{{}}
	if name := e.DivisionName(d); name != "" {
		items = append(items, ui.Heading(name))
	}
	for _, row := range d.Rows {
		items = append(items, ui.Item{
			Label: fmt.Sprintf("%3d  %s", row.Rank, e.Tagged(row.Player)), Value: row.ScoreText(), Run: func() { Profile(e, row.Player.Name) },
		})
	}
	return items
}
