package viewer

import (
	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// Life is the signs of life that a home screen shows.
type Life struct {
	Crowd
	// News has the newest first, and Chat the end of what has been said in Room, the club's.
	News []lobby.News
	Chat []lobby.Line
	Room lobby.Room
	// Entered has the player's tournaments that are still to come.
	Entered []Tournament
}

// Crowd is the hall at a glance. It is cheap to make and to keep, however many are there.
type Crowd struct {
	// Online, Playing and Waiting count the players, the live games and the tables that wait for an opponent.
	Online, Playing, Waiting int
	// Friends are those who are online. Some is a few players other than the viewer, the free ones first.
	Friends, Some []Player
}

func crowdOf(s *lobby.Session) Crowd {
	const enough = 8
	overview, me := s.Pairing().Overview(), s.Me().ID
	c := Crowd{Online: overview.Online, Playing: overview.Playing, Waiting: len(s.Pairing().AllOffers())}
	for _, o := range overview.Offers {
		if o.Maker != me {
			c.Waiting++
		}
	}
	for _, f := range s.Club().FriendsOnline() {
		c.Friends = append(c.Friends, playerFrom(f.Person))
	}
	for _, p := range overview.Players[:min(enough, len(overview.Players))] {
		if p.Player.ID != me {
			c.Some = append(c.Some, PlayerOf(*p.Player))
		}
	}
	return c
}

// LifeOf doesn't read the store.
func LifeOf(s *lobby.Session) Life {
	room := s.Club().Room("")
	life := Life{Crowd: crowdOf(s), News: s.Club().News(), Chat: room.Lines(), Room: room}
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
