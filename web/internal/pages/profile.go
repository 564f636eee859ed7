package pages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boneyard/db"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addProfile(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/p/{name}", Template: "profile", Open: frame.Plain(lookAtProfile)})
	site.Forms = append(site.Forms, frame.Form{Path: "/p/{name}", Submit: actOnPlayer})
}

type profileData struct {
	viewer.Profile
	Muted, Blocked, Reported bool
	Games                    []gameRow
	// Older is the id below which there are more games, or 0.
	Older db.GameID
}

type gameRow struct {
	viewer.Game
	Word, Detail string
}

func lookAtProfile(c *frame.Context) (frame.View, error) {
	const pageOfGames = 20
	profile, err := viewer.ProfileOf(c.Session, c.Request.PathValue("name"))
	if err != nil {
		return frame.View{}, err
	}
	me := c.Session.Me()
	d := profileData{Profile: profile, Muted: slices.Contains(me.Muted, profile.ID), Blocked: slices.Contains(me.Blocked, profile.ID)}
	d.Reported = c.Request.URL.Query().Has("reported")
	d.Trophies = first(d.Trophies, 12)
	d.Rivals = first(d.Rivals, pageOfGames)
	for i, career := range d.Careers {
		d.Careers[i].Results = slices.DeleteFunc(career.Results, func(r viewer.Results) bool { return r.Won+r.Lost == 0 })
	}
	before, _ := strconv.ParseUint(c.Request.FormValue("before"), 10, 64) // anything else is the first page
	played, err := viewer.Games(c.Session, profile.ID, db.GameID(before), pageOfGames+1)
	if len(played) > pageOfGames {
		d.Older = played[pageOfGames-1].ID
	}
	for _, g := range first(played, pageOfGames) {
		word, detail := c.Outcome(g)
		d.Games = append(d.Games, gameRow{g, word, detail})
	}
	return frame.View{Title: profile.Name, Data: d}, err
}

// sparkline is the points of a line that shows ratings in a box of 100 by 24.
func sparkline(ratings []int) string {
	low, high := slices.Min(ratings), slices.Max(ratings)
	var points strings.Builder
	for i, rating := range ratings {
		fmt.Fprintf(&points, "%d,%d ", 100*i/max(1, len(ratings)-1), 22-20*(rating-low)/max(1, high-low))
	}
	return points.String()
}

// actOnPlayer follows, mutes or blocks a player, or undoes that, or reports them.
func actOnPlayer(c *frame.Context) (string, error) {
	name, account := c.Request.PathValue("name"), c.Session.Account()
	switch what := field(c, "do"); what {
	case "follow", "unfollow":
		return back(c), c.Session.Club().Follow(name, what == "follow")
	case "report":
		return profilePath(name) + "?reported", c.Session.Club().Report(name, field(c, "reason"))
	case "mute", "unmute":
		return back(c), account.Mute(name, what == "mute")
	case "block", "unblock":
		return back(c), account.Block(name, what == "block")
	}
	return "", frame.ErrForm
}
