package viewer

import (
	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// Life is the signs of life that a home screen shows.
type Life struct {
	// News has the newest first, and Chat the end of what has been said in Room, the club's.
	News []lobby.News
	Chat []lobby.Line
	Room lobby.Room
	// Entered has the player's tournaments that are still to come.
	Entered []Tournament
}

// LifeOf doesn't read the store.
func LifeOf(s *lobby.Session) Life {
	room := s.Club().Room("")
	life := Life{News: s.Club().News(), Chat: room.Lines(), Room: room}
	for _, t := range s.Tournaments().Open() {
		if _, entered := t.Entrant(s.Me().ID); entered && t.Stage == db.Coming {
			life.Entered = append(life.Entered, tournamentFrom(s, t))
		}
	}
	return life
}

// GamesForTwo lists the games that people can play against each other.
func GamesForTwo() (names []games.Name) {
	for _, g := range all.Games() {
		if !g.Traits().Solo {
			names = append(names, g.Name())
		}
	}
	return names
}
