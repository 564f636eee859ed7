package pages

import (
	"slices"

	"boneyard/db"
	"boneyard/games"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addTop(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/top", Template: "top", Open: frame.Plain(lookAtTop)})
}

type topData struct {
	// Games has the first board of each game, and Measures all those of the chosen game.
	Games, Measures []db.Leaderboard
	Chosen          db.Leaderboard
	Divisions       []viewer.Division
	Me              db.PlayerID
	// Bots is set for the boards of programs.
	Bots bool
}

func lookAtTop(c *frame.Context) (frame.View, error) {
	const mostRows = 25
	d, boards := topData{Me: c.Session.Me().ID}, viewer.Leaderboards()
	d.Chosen = db.Leaderboard{Game: games.Name(c.Request.FormValue("game")), Measure: db.Measure(c.Request.FormValue("by"))}
	if !slices.Contains(boards, d.Chosen) {
		d.Chosen = boards[0]
	}
	for i, b := range boards {
		if i == 0 || b.Game != boards[i-1].Game {
			d.Games = append(d.Games, b)
		}
		if b.Game == d.Chosen.Game {
			d.Measures = append(d.Measures, b)
		}
	}
	var err error
	board := d.Chosen
	d.Bots = c.Request.FormValue("of") == "bots"
	board.Bots = d.Bots
	d.Divisions, err = viewer.Top(c.Session, board, mostRows)
	return frame.View{Title: viewer.Dotted(c.T("top.title"), c.LeaderboardName(d.Chosen)), Data: d}, err
}
