package club

import (
	"context"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// opponent is whom a new game is against. Its values name messages.
type opponent string

const (
	computer opponent = "computer"
	anyone   opponent = "anyone"
	friend   opponent = "friend"
	named    opponent = "named"
)

// setup is the form for a new game. It opens on "start", so every field is optional.
type setup struct {
	*ui.Env
	game     games.Game
	opponent opponent
	request  lobby.Request
}

// Setup opens the form for a new game, against people or not.
func Setup(e *ui.Env, g games.Game, people bool) {
	form := setupOf(e, g, computer)
	if people {
		form.opponent = anyone
	}
	e.Stack.Push(ui.NewPage(e, form.sheet))
}

func setupOf(e *ui.Env, g games.Game, o opponent) *setup {
	standard, _ := g.Complete(games.Options{}) // the zero options always complete
	return &setup{e, g, o, lobby.Request{Game: g.Name(), Options: standard, Level: engine.Normal}}
}

func (s *setup) sheet() ui.Sheet {
	r, name := &s.request, s.game.Name()
	items := []ui.Item{{Label: s.T("setup.start"), About: s.about(), Run: s.start}, {}}
	if s.opponent == anyone || s.opponent == friend {
		it := ui.Choice(s.T("setup.opponent"), []opponent{anyone, friend}, s.opponent,
			func(o opponent) string { return s.T("setup.against-" + string(o)) }, func(o opponent) { s.opponent = o })
		it.About = s.about()
		items = append(items, it)
	}
	switch {
	case s.opponent != computer:
		it := ui.Choice(s.T("setup.clock"), lobby.Clocks(), r.Clock, s.ClockName, func(c db.Clock) { r.Clock = c })
		it.About = s.T("setup.clock-about")
		items = append(items, it)
	case !s.game.Traits().Solo:
		it := ui.Choice(s.T("setup.level"), engine.Levels(), r.Level, s.LevelName, func(l engine.Level) { r.Level = l })
		it.About = s.T("level." + string(r.Level) + "-about")
		items = append(items, it)
	}
	items = append(items, ui.OptionItems(s.Env, s.game, &r.Options)...)
	if s.opponent != computer {
		items = append(items, ui.StakesItem(s.Env, name, r.Options, &r.Casual))
	}
	if s.game.Traits().Has(games.Par) {
		items = append(items, ui.Choice(s.T("setup.difficulty"), engine.Difficulties(), r.Difficulty,
			func(d engine.Difficulty) string { return s.T("setup.deal-" + string(d)) }, func(d engine.Difficulty) { r.Difficulty = d }))
	}
	if s.opponent == anyone || s.opponent == friend {
		items = append(items, ui.Item{}, ui.JoinItem(s.Env), ui.Item{Label: s.T("setup.challenge"), Run: func() { s.Stack.Push(&hall{Env: s.Env, focus: 1}) }})
	}
	return ui.Sheet{Title: viewer.Dotted(s.GameTitle(name), s.T("setup.title"), ui.Short(r.Challenge)), Items: items, Game: name}
}

func (s *setup) about() string {
	if s.opponent == computer {
		return ""
	}
	return s.T("setup.about-" + string(s.opponent))
}

func (s *setup) start() {
	r := s.request
	r.Quick, r.Friend = s.opponent == anyone, s.opponent == friend
	if s.opponent != computer || s.game.Traits().Solo {
		r.Level = ""
	}
	Play(s.Env, r)
}

// Play starts a game and goes to its table, or goes to wait for an opponent.
func Play(e *ui.Env, r lobby.Request) {
	if all.TraitsOf(r.Game).Solo { // only a solitaire's deal takes thought
		ui.Await(e, e.T("frame.dealing"), func(ctx context.Context, s *lobby.Session) (db.GameID, error) { return s.Pairing().Play(ctx, r) }, e.Go.Game)
		return
	}
	e.Work.Run(func(s *lobby.Session) func() {
		id, err := s.Pairing().Play(e.Work.Context(), r)
		offers := s.Pairing().Offers()
		return func() {
			switch {
			case err != nil:
				e.Prompt.Fail(err)
			case id != 0:
				e.Go.Table(id)
			case len(offers) > 0: // otherwise it is taken already, and an event will say so
				Wait(e, offers[0])
			}
		}
	})
}
