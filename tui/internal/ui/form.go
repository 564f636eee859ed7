package ui

import (
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

// OptionItems step through a game's choices, such as its board.
func OptionItems(e *Env, g games.Game, options *games.Options) (items []Item) {
	for _, c := range g.Choices() {
		name := func(value string) string { return e.ValueName(g.Name(), c.Name, value) }
		it := Choice(e.T("option."+c.Name), c.Values, c.Get(*options), name, func(value string) { *options = c.Set(*options, value) })
		it.About = e.ValueAbout(g.Name(), c.Name, c.Get(*options))
		items = append(items, it)
	}
	return items
}

// StakesItem chooses between rated and casual. Where a game could not be rated anyway, it says why.
func StakesItem(e *Env, game games.Name, options games.Options, casual *bool) Item {
	if e.Session.Me().Guest || !(db.Game{Name: game, Options: options}).Standard() {
		return Item{Label: e.T("setup.stakes"), Value: e.Stakes(false), About: e.T("setup.stakes-fixed"), Run: func() {}}
	}
	it := Choice(e.T("setup.stakes"), []bool{true, false}, !*casual, e.Stakes, func(rated bool) { *casual = !rated })
	it.About = e.T("setup.stakes-about")
	return it
}

// JoinItem asks for the code of a table or of a tournament, and goes there.
func JoinItem(e *Env) Item {
	const longestCode = 32
	join := func(code string) {
		Fetch(e, func(s *lobby.Session) (bool, error) { return viewer.NamesTournament(s, code), nil }, func(tournament bool) {
			if tournament {
				e.Go.Enter(code)
			} else {
				e.Go.Play(lobby.Request{Table: code})
			}
		})
	}
	return Item{ID: "join", Label: e.T("setup.by-code"), Run: func() {
		e.Prompt.Input(Field{Label: e.T("setup.any-code"), Limit: longestCode, Submit: join})
	}}
}

// ZoneItem asks for the player's time zone, and stores it.
func ZoneItem(e *Env) Item {
	const longestZone = 64
	store := func(name string) {
		e.Do(func(s *lobby.Session) error {
			zone, err := viewer.FindZone(name)
			if err != nil {
				return err
			}
			return s.Account().ChangeSettings(func(stored *db.Settings) { stored.Zone = zone.String() })
		})
	}
	return Item{Label: e.T("tourney.zone"), Value: e.Zone.String(), Run: func() {
		e.Prompt.Input(Field{Label: e.T("tourney.zone"), Limit: longestZone, Above: Wrapped(e.T("tourney.zone-examples")), Submit: store})
	}}
}
