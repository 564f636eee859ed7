package tui

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
)

const (
	topRows     = 100
	historyRows = 100
)

// newHistory lists a page of a player's games: the latest, or those before an id.
func newHistory(a *app, p db.Player, before db.GameID) screen {
	return a.newPage(func() sheet {
		played, err := a.session.Games(p.ID, before, historyRows)
		a.failed(err)
		s := sheet{title: dotted(a.T("history.title"), short(p.Name)), wide: true}
		for _, g := range played {
			s.items = append(s.items, a.historyItem(g, p.ID))
		}
		switch len(played) {
		case 0:
			s.text = a.T("history.none")
		case historyRows:
			s.items = append(s.items, item{label: a.T("history.older"), run: func() { a.push(newHistory(a, p, played[historyRows-1].ID)) }})
		}
		return s
	})
}

func (a *app) historyItem(g db.Game, player db.PlayerID) item {
	seat, _ := g.SeatOf(player)
	status, detail := a.T("status."+string(g.Status(seat))), ""
	switch {
	case solo(g.Name) && g.Status(seat) == db.StatusWon:
		status, detail = a.T("status.solved"), dotted(strconv.Itoa(g.Solitaire.Moves), stopwatch(g.Solitaire.Time))
	case g.Points != [2]int{}:
		detail = fmt.Sprintf("%d–%d", g.Points[seat], g.Points[seat.Other()])
	}
	about := a.T("history.about")
	switch {
	case g.Unscored:
		status, about = status+"*", "* "+a.T("table.unscored")
	case g.Aided():
		status, about = status+"*", "* "+a.T("table.aided")
	}
	return item{
		id: strconv.FormatUint(uint64(g.ID), 10), value: detail, about: about, run: func() { a.openGame(g.ID) },
		label: g.Started.UTC().Format(time.DateOnly) + "  " + pad(a.gameTitle(g.Name), 15) + pad(canvas.Truncate(a.against(g, seat), 17), 18) + status,
	}
}

func newLeaderboards(a *app) screen {
	boards := []db.Leaderboard{{Measure: db.Wins}}
	for _, g := range all.Games() {
		boards = slices.Concat(boards, lobby.Leaderboards(g))
	}
	shown := boards[0]
	return a.newPage(func() sheet {
		standings, err := a.session.Top(shown, topRows)
		a.failed(err)
		pick := choice(a.T("top.board"), boards, shown, a.leaderboardName, func(b db.Leaderboard) { shown = b })
		s := sheet{title: a.T("top.title"), text: a.T("top.about-" + string(shown.Measure)), items: []item{pick, {}}}
		for _, row := range standings {
			it := item{label: fmt.Sprintf("%3d  %s", row.Rank, short(row.Player.Name)), value: strconv.Itoa(row.Score), run: func() { a.openProfile(row.Player.Name) }}
			if shown.Measure == db.Ratings {
				it.value = ratingText(lobby.RatingOf(row.Player, shown.Game))
			}
			s.items = append(s.items, it)
		}
		if len(standings) == 0 {
			s.items = append(s.items, item{label: a.T("top.nobody")})
		}
		return s
	})
}

func (a *app) leaderboardName(b db.Leaderboard) string {
	game := a.T("top.all")
	if b.Game != "" {
		game = a.gameTitle(b.Game)
	}
	return dotted(game, a.T("top."+string(b.Measure)))
}
