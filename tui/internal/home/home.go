// Package home is the first screen, and the page that leads to the rest.
package home

import (
	"slices"
	"strconv"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// home shows the games, what can be done with the chosen one, and the games that wait for the player.
type home struct {
	*ui.Env
	games []games.Game
	shelf ui.Shelf
	// The cursor runs down the first menu, and on into the second. On a small screen the first has the items of both.
	menus  [2]ui.Menu
	focus  int
	agenda viewer.Agenda
}

// New returns the home screen, with the game chosen that the player was last at.
func New(e *ui.Env, agenda viewer.Agenda) ui.Screen {
	latest := slices.IndexFunc(all.Games(), func(g games.Game) bool { return g.Name() == agenda.Latest })
	h := &home{Env: e, games: all.Games(), shelf: ui.Shelf{Chosen: max(latest, 0)}}
	for _, g := range h.games {
		h.shelf.Games = append(h.shelf.Games, g.Name())
	}
	return h
}

func (*home) Browses() {}

func (h *home) Load() {
	ui.Fetch(h.Env, viewer.AgendaOf, func(found viewer.Agenda) { h.agenda = found })
}

func (h *home) Refresh() {
	ways, side := h.ways(h.games[h.shelf.Chosen]), append(h.waiting(), h.guestItems()...)
	if h.small() && len(side) > 0 {
		ways, side = slices.Concat(ways, []ui.Item{{}}, side), nil
	}
	h.menus[0].Set(ways)
	h.menus[1].Set(side)
	if !h.menus[1].Current().Live() {
		h.focus = 0
	}
}

func (h *home) ways(g games.Game) []ui.Item {
	name, solo, first := g.Name(), g.Traits().Solo, viewer.FirstGame(h.Session.Me(), g)
	now := ui.Item{Label: h.T("home.play"), About: h.T("home.play-about"), Run: func() { h.Go.Play(first) }}
	setup := ui.Item{Label: h.T("home.setup"), About: h.T("home.setup-about"), Run: func() { h.Go.Setup(g, false) }}
	if solo {
		now.Label, now.About = h.T("home.deal"), h.T("home.deal-about")
		setup.Label, setup.About = h.T("home.variants"), h.T("home.variants-about")
	}
	if first.Difficulty == engine.EasyDeal {
		now.About = h.T("home.easy-deal-about")
	}
	if first.Options != (games.Options{}) {
		now.About = h.T("home.learn-on-about", "Variant", h.BoardName(name, first.Options))
	}
	if id := h.agenda.ToContinue(name); id != 0 {
		now = ui.Item{Label: h.T("home.continue"), About: h.T("home.continue-about"), Run: func() { h.Go.Table(id) }}
	}
	items := []ui.Item{now, setup}
	if before := viewer.LearnFirst(h.Session.Me(), g); before != "" {
		items = append(items, ui.Item{
			Label: h.T("home.learn-first", "Game", h.GameTitle(before)), About: h.T("home.learn-first-about", "Game", h.GameTitle(before)),
			Run: func() { h.choose(slices.Index(h.shelf.Games, before)) },
		})
	}
	if h.Online() && !solo {
		items = append(items, ui.Item{Label: h.T("home.people"), About: h.T("home.people-about"), Run: func() { h.Go.Setup(g, true) }})
	}
	if ui.HasLessons(name) {
		items = append(items, ui.Item{Label: h.T("home.learn"), About: h.T("home.learn-about"), Run: func() { h.Go.Lessons(name) }})
	}
	items = append(items, ui.Item{Label: h.T("home.daily"), About: h.T("home.daily-about"), Run: h.Go.Daily})
	if h.Online() {
		items = append(items, ui.Item{Label: h.T("tourney.title"), About: h.T("tourney.about"), Run: h.Go.Tournaments})
	}
	return append(items, ui.Item{Label: h.T("home.more"), About: h.T("home.more-about"), Run: h.Show(h.more)})
}

// waiting lists the player's offers and unfinished games, those in which it is their move first.
func (h *home) waiting() []ui.Item {
	mine, theirs := h.gameItems(h.agenda.Mine), h.gameItems(h.agenda.Theirs)
	for _, o := range h.Offers {
		theirs = append(theirs, ui.Item{ID: o.Code, Label: h.OfferTerms(o), About: h.T("home.offer-about"), Run: func() { h.Go.Wait(o) }})
	}
	var items []ui.Item
	if len(mine) > 0 {
		items = append([]ui.Item{ui.Heading(h.T("home.your-move"))}, mine...)
	}
	if len(theirs) > 0 {
		items = append(append(items, ui.Heading(h.T("home.their-move"))), theirs...)
	}
	return items
}

func (h *home) gameItems(unfinished []viewer.Game) (items []ui.Item) {
	for _, g := range unfinished {
		items = append(items, ui.Item{
			ID: strconv.FormatUint(uint64(g.ID), 10), Label: viewer.Dotted(h.GameTitle(g.Name), h.Versus(g)),
			About: h.T("home.continue-about"), Run: func() { h.Go.Table(g.ID) },
		})
	}
	return items
}

func (h *home) more() ui.Sheet {
	items := []ui.Item{{Label: h.T("scores.title"), About: h.T("more.scores-about"), Run: h.myProfile}}
	if h.Online() {
		items = append(items,
			ui.Item{Label: h.T("top.title"), About: h.T("more.top-about"), Run: h.Go.Leaderboards},
			ui.Item{Label: h.T("lobby.title"), About: h.T("more.lobby-about"), Run: h.Go.Hall},
			ui.Item{Label: h.T("watch.title"), About: h.T("more.watch-about"), Run: h.Go.Channel})
	}
	items = append(items,
		ui.Item{Label: h.T("own.title"), About: h.T("more.own-about"), Run: h.Go.OwnPosition},
		ui.Item{Label: h.T("settings.title"), About: h.T("more.settings-about"), Run: h.Go.Settings})
	if h.Online() {
		items = append(items, ui.Item{Label: h.T("account.title"), About: h.T("more.account-about"), Run: h.Go.Account})
	}
	items = append(items, ui.Item{Label: h.T("frame.rules"), Value: h.GameTitle(h.game()), Run: func() { h.Go.Rules(h.game()) }})
	return ui.Sheet{Title: h.T("more.title"), Items: items}
}

func (h *home) game() games.Name { return h.shelf.Games[h.shelf.Chosen] }

func (h *home) myProfile() { h.Go.Profile(h.Session.Me().Name) }

func (h *home) Press(k keys.Key) bool {
	dx, dy, _ := k.Direction()
	n, isDigit := k.Digit()
	moved := dy != 0 && h.menus[h.focus].Move(dy)
	switch {
	case moved:
	case dx != 0:
		h.choose(h.shelf.Neighbour(dx))
	case isDigit && n >= 1 && n <= len(h.games):
		h.choose(n - 1)
	case dy < 0 || k == keys.Tab && h.focus == 1:
		h.focus = 0
	case (dy > 0 || k == keys.Tab) && h.menus[1].Current().Live():
		h.focus = 1
	default:
		return h.menus[h.focus].Press(h.Env, k)
	}
	return true
}

// choose refreshes the screen itself, since another game needs nothing more from the store.
func (h *home) choose(game int) {
	h.shelf.Chosen, h.focus, h.menus[0] = game, 0, ui.Menu{}
	h.Refresh()
}

func (h *home) Help() []keys.Help {
	return []keys.Help{{Label: "←→", Does: h.T("key.game")}, ui.Hint(keys.Enter, h.T("key.choose"))}
}

func (h *home) Actions() []ui.Action {
	actions := []ui.Action{{Key: "s", Label: h.T("key.scores"), Run: h.myProfile}}
	if h.Online() {
		actions = append([]ui.Action{{Key: "o", Label: h.T("key.lobby"), Run: h.Go.Hall}}, actions...)
	}
	// The page "More" is this screen's menu.
	return append(actions, ui.RulesAction(h.Env, h.game()), ui.Action{Key: "m", Run: h.Show(h.more), Quiet: true})
}
