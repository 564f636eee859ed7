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
	Boards    []db.Leaderboard
	Chosen    db.Leaderboard
	Divisions []viewer.Division
	Me        db.PlayerID
}

func lookAtTop(c *frame.Context) (frame.View, error) {
	const mostRows = 25
	d := topData{Boards: viewer.Leaderboards(), Me: c.Session.Me().ID}
	d.Chosen = db.Leaderboard{Game: games.Name(c.Request.FormValue("game")), Measure: db.Measure(c.Request.FormValue("by"))}
	if !slices.Contains(d.Boards, d.Chosen) {
		d.Chosen = d.Boards[0]
	}
	var err error
	d.Divisions, err = viewer.Top(c.Session, d.Chosen, mostRows)
	return frame.View{Title: viewer.Dotted(c.T("top.title"), c.LeaderboardName(d.Chosen)), Data: d}, err
}
