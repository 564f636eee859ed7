package pages

import (
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

// clubData is the part of the home page that is about other people.
type clubData struct {
	Tournaments []tournamentRow
	News        []newsRow
	Chat        *chatData
	Friends     []viewer.Presence
	// Usual is the game to challenge a friend to.
	Usual games.Name
}

type newsRow struct{ Text, When, Path string }

func lookAtClub(c *frame.Context, talk *chat, agenda viewer.Agenda) (clubData, error) {
	const mostTournaments, mostNews, mostFriends = 4, 5, 8
	friends, err := viewer.Friends(c.Session)
	d := clubData{
		Tournaments: tournamentRows(c, first(viewer.OpenTournaments(c.Session), mostTournaments)),
		Chat:        talk.look(c.T("web.talk.club")), Friends: first(friends, max(mostFriends, len(c.Session.Club().FriendsOnline()))),
		Usual: agenda.Latest,
	}
	if d.Usual == "" || all.TraitsOf(d.Usual).Solo {
		d.Usual = gamesForTwo()[0].Name()
	}
	for _, n := range first(c.Session.Club().News(), mostNews) {
		d.News = append(d.News, newsRow{c.NewsText(n), c.Relative(n.At, time.Now()), newsPath(n)})
	}
	return d, err
}

func newsPath(n lobby.News) string {
	switch n.Kind {
	case db.ResultNews:
		return gamePath(n.ID)
	case db.TournamentNews:
		return "/e/" + n.Code
	case db.PodiumNews:
		return resultsPath(n.Code)
	default:
		return profilePath(n.Who.Name)
	}
}
