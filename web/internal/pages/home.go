package pages

import (
	"net/url"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addHome(site *frame.Content) {
	site.Routes = append(site.Routes,
		frame.Route{Path: "/{$}", Template: "home", Live: frame.Hall, Open: frame.Plain(lookAtHome)},
		frame.Route{Path: "/join", Open: frame.Plain(goToCode)},
		frame.Route{Path: "/watch", Open: frame.Plain(goToFeatured)},
	)
}

type homeData struct {
	Games  []homeGame
	Agenda viewer.Agenda
	Hall   viewer.Hall
	// Offers leaves out those that are in the banners, and those that the viewer can't take.
	Offers []viewer.Offer
	Join   string
}

type homeGame struct {
	Name     games.Name
	Solo     bool
	Continue db.GameID
}

func lookAtHome(c *frame.Context) (frame.View, error) {
	const mostRows = 12
	agenda, err := viewer.AgendaOf(c.Session)
	d := homeData{Agenda: agenda, Hall: viewer.HallOf(c.Session), Join: c.Join}
	for _, game := range all.Games() {
		d.Games = append(d.Games, homeGame{game.Name(), game.Traits().Solo, agenda.ToContinue(game.Name())})
	}
	for _, o := range d.Hall.Offers {
		if o.State == viewer.Open || o.Deferred && o.State == viewer.Challenge || o.State == viewer.Yours && o.Clock.Correspondence {
			d.Offers = append(d.Offers, o)
		}
	}
	d.Offers, d.Hall.Live, d.Hall.Players = first(d.Offers, mostRows), first(d.Hall.Live, mostRows), first(d.Hall.Players, 2*mostRows)
	return frame.View{Data: d, Picture: previewOfGame(d.Games[0].Name)}, err
}

func first[T any](list []T, n int) []T { return list[:min(n, len(list))] }

func goToCode(c *frame.Context) (frame.View, error) {
	return frame.View{Go: "/t/" + url.PathEscape(strings.TrimSpace(c.Request.FormValue("code")))}, nil
}

func goToFeatured(c *frame.Context) (frame.View, error) {
	id, _, err := c.Session.Tables().Featured()
	return frame.View{Go: gamePath(id)}, err
}
