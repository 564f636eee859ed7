package pages

import (
	"time"

	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addTournaments(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/tournaments", Template: "tournaments", Live: frame.Hall, Open: openTournaments})
}

// tournaments lists those that are open, live, and those that were over when the page was opened.
type tournaments struct {
	c    *frame.Context
	past []tournamentRow
}

type tournamentRow struct {
	viewer.Tournament
	Path, Title, When string
}

func openTournaments(c *frame.Context) (frame.Page, error) {
	all, err := viewer.Tournaments(c.Session)
	p := &tournaments{c: c}
	for _, row := range tournamentRows(c, all) {
		if row.Stage.Over() {
			p.past = append(p.past, row)
		}
	}
	return p, err
}

func (p *tournaments) Look() (frame.View, error) {
	d := struct{ Open, Past []tournamentRow }{tournamentRows(p.c, viewer.OpenTournaments(p.c.Session)), p.past}
	return frame.View{Title: p.c.T("web.event.title"), About: p.c.T("web.event.about"), Data: d, Expires: time.Now().Add(time.Minute)}, nil
}

func tournamentRows(c *frame.Context, list []viewer.Tournament) (rows []tournamentRow) {
	for _, t := range list {
		row := tournamentRow{t, "/e/" + t.Code, c.TournamentTitle(t.Name, t.Game, t.Format), c.TournamentTime(t, time.Now(), c.Zone())}
		if t.Stage.Over() {
			row.Path = resultsPath(t.Code)
		}
		rows = append(rows, row)
	}
	return rows
}
