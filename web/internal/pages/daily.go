package pages

import (
	"strings"

	"boneyard/games"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addDaily(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/daily", Template: "daily", Open: frame.Plain(lookAtDaily)})
	site.Forms = append(site.Forms, frame.Form{Path: "/daily/{game}", Submit: beginDaily})
}

type dailyData struct {
	viewer.Daily
	Share    string
	Rankings []ranking
	Practice []practice
}

type ranking struct {
	Game   games.Name
	Solves []viewer.DailyRow
}

func lookAtDaily(c *frame.Context) (frame.View, error) {
	const mostRows = 20
	daily, err := viewer.DailyOf(c.Session)
	if err != nil {
		return frame.View{}, err
	}
	d := dailyData{Daily: daily, Share: strings.Join(c.Share(daily), "\n")}
	for _, challenge := range daily.Challenges {
		solves, err := viewer.DailyRanking(c.Session, challenge.Game, mostRows)
		if err != nil {
			return frame.View{}, err
		}
		d.Rankings = append(d.Rankings, ranking{challenge.Game, solves})
		if !challenge.Deal {
			d.Practice = append(d.Practice, practiceOf(c, challenge.Game))
		}
	}
	return frame.View{Title: c.T("home.daily"), About: c.T("daily.about"), Picture: previewOfGame(daily.Challenges[0].Game), Data: d}, nil
}

// beginDaily is a form, since a deal's time runs from when it is opened, and a puzzle needs a player.
func beginDaily(c *frame.Context) (string, error) {
	game, _, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return "", err
	}
	if !game.Traits().Has(games.DailyDeal) {
		return freshPuzzle(c, viewer.PuzzleRequest{Game: game.Name(), Source: viewer.DailyPuzzle}), nil
	}
	id, err := c.Session.Study().DailyDeal(c.Request.Context(), game.Name())
	return gamePath(id), err
}
