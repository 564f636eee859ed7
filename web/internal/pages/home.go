package pages

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addHome(site *frame.Content) {
	site.Routes = append(site.Routes,
		frame.Route{Path: "/{$}", Template: "home", Live: frame.Hall, Open: openHome},
		frame.Route{Path: "/join", Open: frame.Plain(goToCode)},
		frame.Route{Path: "/watch", Open: frame.Plain(goToFeatured)},
	)
}

type home struct {
	c    *frame.Context
	chat chat
}

func openHome(c *frame.Context) (frame.Page, error) {
	return &home{c, chat{c: c, room: c.Session.Club().Room("")}}, nil
}

func (p *home) Act(m frame.Message) error { return p.chat.act(m) }

type homeData struct {
	Me viewer.Player
	// Needs leaves out what is in the banners, and Agenda what is in Needs.
	Needs  []viewer.Need
	Club   clubData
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
	// LearnFirst is the game to recommend before this one, or empty.
	LearnFirst games.Name
}

func (p *home) Look() (frame.View, error) {
	const mostRows = 12
	c := p.c
	agenda, err := viewer.AgendaOf(c.Session)
	d := homeData{Me: viewer.PlayerOf(c.Session.Me()), Agenda: agenda, Hall: viewer.HallOf(c.Session), Join: c.Join}
	d.Needs = slices.DeleteFunc(viewer.InboxWith(c.Session, agenda), func(n viewer.Need) bool { return n.Kind != lobby.MoveCall && !n.Deferred })
	d.Agenda.Mine = slices.DeleteFunc(slices.Clone(agenda.Mine), viewer.Game.BetweenPeople)
	d.Hall.Players = slices.DeleteFunc(d.Hall.Players, func(p viewer.Presence) bool { return p.Friend }) // they have a list above
	var clubErr error
	d.Club, clubErr = lookAtClub(c, &p.chat, agenda)
	for _, game := range all.Games() {
		d.Games = append(d.Games, homeGame{game.Name(), game.Traits().Solo, agenda.ToContinue(game.Name()), viewer.LearnFirst(c.Session.Me(), game)})
	}
	for _, o := range d.Hall.Offers {
		if o.State == viewer.Open || o.State == viewer.Yours && o.Stands {
			d.Offers = append(d.Offers, o)
		}
	}
	d.Offers, d.Hall.Live, d.Hall.Players = first(d.Offers, mostRows), first(d.Hall.Live, mostRows), first(d.Hall.Players, 2*mostRows)
	return frame.View{Data: d, Picture: previewOfGame(d.Games[0].Name)}, cmp.Or(err, clubErr)
}

func first[T any](list []T, n int) []T { return list[:min(n, len(list))] }

func goToCode(c *frame.Context) (frame.View, error) {
	return frame.View{Go: "/t/" + url.PathEscape(strings.TrimSpace(c.Request.FormValue("code")))}, nil
}

func goToFeatured(c *frame.Context) (frame.View, error) {
	id, _, err := c.Session.Tables().Featured()
	return frame.View{Go: gamePath(id)}, err
}
