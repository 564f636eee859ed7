package tui

import (
	"context"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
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
	*app
	game     games.Game
	opponent opponent
	request  lobby.Request
}

func newSetup(a *app, g games.Game, o opponent) screen { return a.newPage(setupOf(a, g, o).sheet) }

func setupOf(a *app, g games.Game, o opponent) *setup {
	standard, _ := g.Complete(games.Options{}) // the zero options always complete
	return &setup{a, g, o, lobby.Request{Game: g.Name(), Options: standard, Level: engine.Normal}}
}

func (s *setup) sheet() sheet {
	r, name := &s.request, s.game.Name()
	items := []item{{label: s.T("setup.start"), about: s.about(), run: s.start}, {}}
	if s.opponent == anyone || s.opponent == friend {
		it := choice(s.T("setup.opponent"), []opponent{anyone, friend}, s.opponent,
			func(o opponent) string { return s.T("setup.against-" + string(o)) }, func(o opponent) { s.opponent = o })
		it.about = s.about()
		items = append(items, it)
	}
	switch {
	case s.opponent != computer:
		it := choice(s.T("setup.clock"), lobby.Clocks(), r.Clock, s.clockName, func(c db.Clock) { r.Clock = c })
		it.about = s.T("setup.clock-about")
		items = append(items, it)
	case !s.game.Traits().Solo:
		it := choice(s.T("setup.level"), engine.Levels(), r.Level, s.levelName, func(l engine.Level) { r.Level = l })
		it.about = s.T("level." + string(r.Level) + "-about")
		items = append(items, it)
	}
	for _, c := range s.game.Choices() {
		items = append(items, s.optionItem(c))
	}
	if s.game.Traits().Solo {
		items = append(items, choice(s.T("setup.difficulty"), engine.Difficulties(), r.Difficulty,
			func(d engine.Difficulty) string { return s.T("setup.deal-" + string(d)) }, func(d engine.Difficulty) { r.Difficulty = d }))
	}
	if s.opponent == anyone || s.opponent == friend {
		items = append(items, item{}, s.joinItem(), item{label: s.T("setup.challenge"), run: func() { s.push(&hall{app: s.app, focus: 1}) }})
	}
	return sheet{title: dotted(s.gameTitle(name), s.T("setup.title"), short(r.Challenge)), items: items, game: name}
}

func (s *setup) about() string {
	if s.opponent == computer {
		return ""
	}
	return s.T("setup.about-" + string(s.opponent))
}

func (s *setup) optionItem(c games.Choice) item {
	game, options := string(s.game.Name()), &s.request.Options
	// A value has a name and an explanation where the catalog has them.
	message := func(value string) string { return game + "." + c.Name + "." + value }
	it := choice(s.T("option."+c.Name), c.Values, c.Get(*options), func(value string) string {
		if s.Has(message(value)) {
			return s.T(message(value))
		}
		return value
	}, func(value string) { *options = c.Set(*options, value) })
	if id := "about." + message(c.Get(*options)); s.Has(id) {
		it.about = s.T(id)
	}
	return it
}

func (s *setup) start() {
	r := s.request
	r.Quick, r.Friend = s.opponent == anyone, s.opponent == friend
	if s.opponent != computer || s.game.Traits().Solo {
		r.Level = ""
	}
	s.play(r)
}

func (a *app) joinItem() item {
	const longestCode = 32
	return item{label: a.T("setup.join"), run: func() {
		a.input(a.T("setup.code"), longestCode, func(code string) error {
			id, err := a.session.Play(a.ctx, lobby.Request{Table: code})
			if err == nil {
				a.visit(id)
			}
			return err
		})
	}}
}

// play starts a game and goes to its table, or goes to wait for an opponent.
func (a *app) play(r lobby.Request) {
	if solo(r.Game) { // only a solitaire's deal takes thought
		await(a, a.T("frame.dealing"), func(ctx context.Context) (db.GameID, error) { return a.session.Play(ctx, r) }, a.openGame)
		return
	}
	switch id, err := a.session.Play(a.ctx, r); {
	case a.failed(err):
	case id != 0:
		a.visit(id)
	default:
		if offers := a.session.Offers(); len(offers) > 0 { // otherwise it is taken already, and an event will say so
			a.wait(offers[0])
		}
	}
}
