package viewer

import (
	"slices"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// Profile is what anyone may see of a player.
type Profile struct {
	Player
	You, Online, Friend bool
	Joined              time.Time
	Streak              int
	// Careers has one for each game, played or not.
	Careers []Career
	// Trophies has the places on a podium, newest first.
	Trophies []db.Trophy
	// Rivals has the most played first.
	Rivals []db.Rivalry
}

// Career is a player's results in one game.
type Career struct {
	Game   games.Name
	Traits games.Traits
	// Results has each level and then people, or in a solitaire each variant.
	Results []Results
	// Points is the match points in all of those.
	Points int
	// Rated is set after the first rated game. History has the rating after each of the latest, oldest first.
	Rated       bool
	Rating      int
	Provisional bool
	History     []int
	// Best has the records of a solitaire's unaided solves.
	Best db.Tally
}

// Results counts the games against a level or db.People, or of a variant.
type Results struct {
	Against string
	db.Tally
}

// ProfileOf reads the profile of the player of that name.
func ProfileOf(s *lobby.Session, name string) (Profile, error) {
	found, err := s.Boards().Profile(name)
	if err != nil {
		return Profile{}, err
	}
	player := found.Player
	p := Profile{
		Player: PlayerOf(player), You: player.ID == s.Me().ID, Online: found.Online,
		Joined: player.Created, Streak: lobby.Streak(player), Rivals: found.Rivalries,
		Friend: slices.Contains(s.Me().Following, player.ID), Trophies: slices.Clone(player.Trophies),
	}
	slices.Reverse(p.Trophies)
	for _, game := range all.Games() {
		p.Careers = append(p.Careers, careerOf(player, game))
	}
	return p, nil
}

func careerOf(p db.Player, game games.Game) Career {
	stored := p.Careers[game.Name()]
	c := Career{Game: game.Name(), Traits: game.Traits(), Rated: stored.Rating.Games > 0, History: stored.Rating.History, Best: stored.Unaided}
	c.Rating, c.Provisional = lobby.RatingOf(p, game.Name())
	for _, against := range opponents(game) {
		c.Results = append(c.Results, Results{against, stored.Tallies[against]})
		c.Points += stored.Tallies[against].Points
	}
	return c
}

// opponents lists the keys of a game's tallies.
func opponents(game games.Game) (keys []string) {
	if !game.Traits().Solo {
		for _, level := range engine.Levels() {
			keys = append(keys, string(level))
		}
		return append(keys, db.People)
	}
	choices := game.Choices()
	if i := slices.IndexFunc(choices, func(c games.Choice) bool { return c.Name == "variant" }); i >= 0 {
		return choices[i].Values
	}
	return []string{""}
}

// ResultsName names a row of a career.
func (v Voice) ResultsName(c Career, r Results) string {
	switch {
	case c.Traits.Solo:
		return v.ValueName(c.Game, "variant", r.Against)
	case r.Against == db.People:
		return v.T("scores.people")
	}
	return v.LevelName(engine.Level(r.Against))
}
