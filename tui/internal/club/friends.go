package club

import (
	"slices"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// Player offers what can be done about a player.
func Player(e *ui.Env, p viewer.Player) {
	items := []ui.Item{{Label: e.T("player.profile"), Run: func() { Profile(e, p.Name) }}}
	if p.ID != e.Session.Me().ID {
		items = slices.Concat([]ui.Item{challengeItem(e, p)}, items, []ui.Item{followItem(e, p)}, guardItems(e, p))
	}
	e.Prompt.Ask(ui.Sheet{Title: e.Tagged(p), Items: items})
}

func challengeItem(e *ui.Env, p viewer.Player) ui.Item {
	return ui.Item{Label: e.T("player.challenge"), Run: func() {
		chooseGame(e, e.T("player.challenge"), func(s *setup) { s.request.Challenge = p.Name })
	}}
}

// guardItems mute, block and report a player.
func guardItems(e *ui.Env, p viewer.Player) []ui.Item {
	return append(ui.SilenceItems(e, p.ID, p.Name), ui.ReportItem(e, p.Name))
}

func followItem(e *ui.Env, p viewer.Player) ui.Item {
	follows := slices.Contains(e.Session.Me().Following, p.ID)
	change := func(s *lobby.Session) error { return s.Club().Follow(p.Name, !follows) }
	if follows {
		return ui.Item{Label: e.T("friends.unfollow"), Run: func() { e.Do(change) }}
	}
	return ui.Item{Label: e.T("friends.follow"), Run: func() {
		e.DoThen(change, func() { e.Prompt.Say(viewer.Good, e.T("friends.followed", "Name", e.Name(p))) })
	}}
}

// findPlayer asks for a name, and offers what can be done about that player.
func findPlayer(e *ui.Env) {
	e.Prompt.Input(ui.Field{Label: e.T("player.name"), Limit: lobby.MaxName, Submit: func(name string) {
		ui.Fetch(e, profileOf(name), func(p viewer.Profile) { Player(e, p.Player) })
	}})
}

// Friends opens the list of those whom the player follows.
func Friends(e *ui.Env) {
	e.Stack.Push(ui.NewLoadedPage(e, viewer.Friends, func(friends []viewer.Presence) ui.Sheet {
		s := ui.Sheet{Title: e.T("friends.title")}
		for _, f := range friends {
			it := friendItem(e, f, func() { Player(e, f.Player) })
			it.About = e.T("lobby.player-about")
			s.Items = append(s.Items, it)
		}
		if len(friends) == 0 {
			s.Text = e.T("friends.none")
		}
		s.Items = append(s.Items,
			ui.Item{Label: viewer.Capital(e.T("key.find")), Run: func() { findPlayer(e) }},
			ui.Item{Label: e.T("lobby.title"), About: e.T("more.lobby-about"), Run: func() { e.Stack.Push(&hall{Env: e, focus: 1}) }})
		return s
	}))
}

func friendItem(e *ui.Env, f viewer.Presence, run func()) ui.Item {
	state := e.T("friends.online")
	if f.Offline {
		state = e.T("friends.away")
	}
	return ui.Item{ID: f.Name, Label: e.Tagged(f.Player), Value: state, Run: run}
}

// ChallengeFriend lists the player's friends. Picking one challenges them to a game on its usual terms.
func ChallengeFriend(e *ui.Env, name games.Name) {
	const enough = 8
	if all.TraitsOf(name).Solo {
		name = viewer.GamesForTwo()[0]
	}
	ui.Fetch(e, viewer.Friends, func(friends []viewer.Presence) {
		if len(friends) == 0 {
			Friends(e)
			return
		}
		game, _ := all.Find(name)
		options, _ := game.Complete(games.Options{}) // the zero options always complete
		s := ui.Sheet{Title: e.T("friends.challenge"), Text: viewer.Dotted(e.Terms(name, options, db.Clock{}), e.Stakes(!e.Session.Me().Guest))}
		for _, f := range friends[:min(enough, len(friends))] {
			s.Items = append(s.Items, friendItem(e, f, func() { Play(e, lobby.Request{Game: name, Options: options, Challenge: f.Name}) }))
		}
		s.Items = append(s.Items, ui.Item{Label: e.T("friends.other-terms"), Run: func() { Friends(e) }})
		e.Prompt.Ask(s)
	})
}
