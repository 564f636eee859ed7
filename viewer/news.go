package viewer

import (
	"boneyard/db"
	"boneyard/lobby"
)

// NewsText tells a piece of the club's news.
func (v Voice) NewsText(n lobby.News) string {
	who := v.Marked(playerFrom(n.Who))
	switch title := v.TournamentTitle(n.Title, n.Game, n.Format); n.Kind {
	case db.ResultNews:
		return v.T("news.result", "Name", who, "Other", v.Marked(playerFrom(n.Whom)), "Game", v.GameTitle(n.Game))
	case db.StreakNews:
		return v.N("news.streak", n.Days, "Name", who)
	default:
		return v.T("news."+string(n.Kind), "Name", who, "Title", title)
	}
}

// Speaker is who has said a line of chat.
func Speaker(l lobby.Line) Player {
	return Player{ID: l.From, Name: l.Name, Guest: l.Guest, Bot: l.Bot}
}

// Friends lists those whom the player follows, the ones who are online first.
func Friends(s *lobby.Session) (friends []Presence, err error) {
	found, err := s.Club().Friends()
	for _, f := range found {
		friends = append(friends, Presence{Player: playerFrom(f.Person), Friend: true, Offline: !f.Online})
	}
	return friends, err
}
