package club

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

const (
	topRows     = 100
	historyRows = 100
)

// newHistory lists a page of a player's games: the latest, or those before an id.
func newHistory(e *ui.Env, p db.Player, before db.GameID) ui.Screen {
	read := func(s *lobby.Session) ([]db.Game, error) { return s.Games(p.ID, before, historyRows) }
	return ui.NewLoadedPage(e, read, func(played []db.Game) ui.Sheet {
		s := ui.Sheet{Title: words.Dotted(e.T("history.title"), words.Short(p.Name)), Wide: true}
		for _, g := range played {
			s.Items = append(s.Items, historyItem(e, g, p.ID))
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

func historyItem(e *ui.Env, g db.Game, player db.PlayerID) ui.Item {
	seat, _ := g.SeatOf(player)
	status, detail := e.T("status."+string(g.Status(seat))), ""
	switch {
	case words.Solo(g.Name) && g.Status(seat) == db.StatusWon:
		status, detail = e.T("status.solved"), words.Dotted(strconv.Itoa(g.Solitaire.Moves), words.Stopwatch(g.Solitaire.Time))
	case g.Points != [2]int{}:
		detail = fmt.Sprintf("%d–%d", g.Points[seat], g.Points[seat.Other()])
	}
	about := e.T("history.about")
	switch {
	case g.Unscored:
		status, about = status+"*", "* "+e.T("table.unscored")
	case g.Aided():
		status, about = status+"*", "* "+e.T("table.aided")
	}
	return ui.Item{
		ID: strconv.FormatUint(uint64(g.ID), 10), Value: detail, About: about, Run: func() { e.Go.Game(g.ID) },
		Label: g.Started.UTC().Format(time.DateOnly) + "  " + words.Pad(e.GameTitle(g.Name), 15) + words.Pad(canvas.Truncate(e.Against(g, seat), 17), 18) + status,
	}
}

// Leaderboards opens the leaderboards, which the player steps through.
func Leaderboards(e *ui.Env) {
	boards := []db.Leaderboard{{Measure: db.Wins}}
	for _, g := range all.Games() {
		boards = slices.Concat(boards, lobby.Leaderboards(g))
	}
	shown := boards[0]
	read := func(s *lobby.Session) ([]db.Standing, error) { return s.Top(shown, topRows) }
	name := func(b db.Leaderboard) string { return leaderboardName(e, b) }
	e.Stack.Push(ui.NewLoadedPage(e, read, func(standings []db.Standing) ui.Sheet {
		pick := ui.Choice(e.T("top.board"), boards, shown, name, func(b db.Leaderboard) { shown = b })
		s := ui.Sheet{Title: e.T("top.title"), Text: e.T("top.about-" + string(shown.Measure)), Items: []ui.Item{pick, {}}}
		for _, row := range standings {
			it := ui.Item{Label: fmt.Sprintf("%3d  %s", row.Rank, words.Short(row.Player.Name)), Value: strconv.Itoa(row.Score), Run: func() { Profile(e, row.Player.Name) }}
			if shown.Measure == db.Ratings {
				it.Value = words.RatingText(lobby.RatingOf(row.Player, shown.Game))
			}
			s.Items = append(s.Items, it)
		}
		if len(standings) == 0 {
			s.Items = append(s.Items, ui.Item{Label: e.T("top.nobody")})
		}
		return s
	}))
}

func leaderboardName(e *ui.Env, b db.Leaderboard) string {
	game := e.T("top.all")
	if b.Game != "" {
		game = e.GameTitle(b.Game)
	}
	return words.Dotted(game, e.T("top."+string(b.Measure)))
}
