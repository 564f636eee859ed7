// Package home is the first screen, and the page that leads to the rest.
package home

import (
	"slices"
	"strconv"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

// home shows the three games, what can be done with the chosen one, and the games that wait for the player.
type home struct {
	*ui.Env
	games  []games.Game
	chosen int
	// The cursor runs down the first menu, and on into the second.
	menus      [2]ui.Menu
	focus      int
	overview   *lobby.Overview
	unfinished []db.Game
}

// New returns the home screen, with the game chosen that the player was last at.
func New(e *ui.Env, unfinished []db.Game) ui.Screen {
	h := &home{Env: e, games: all.Games()}
	if len(unfinished) > 0 {
		h.chosen = slices.IndexFunc(h.games, func(g games.Game) bool { return g.Name() == unfinished[0].Name })
	}
	return h
}

func (*home) Browses() {}

func (h *home) Load() {
	ui.Fetch(h.Env, (*lobby.Session).Unfinished, func(found []db.Game) { h.unfinished = found })
}

func (h *home) Refresh() {
	h.overview = h.Session.Overview()
	h.menus[0].Set(h.ways(h.games[h.chosen], h.unfinished))
	h.menus[1].Set(h.waiting(h.unfinished))
	if !h.menus[1].Current().Live() {
		h.focus = 0
	}
}

func (h *home) ways(g games.Game, unfinished []db.Game) []ui.Item {
	name := g.Name()
	request := lobby.Request{Game: name}
	now := ui.Item{Label: h.T("home.play"), About: h.T("home.play-about"), Run: func() { h.Go.Play(request) }}
	setup := ui.Item{Label: h.T("home.setup"), About: h.T("home.setup-about"), Run: func() { h.Go.Setup(g, false) }}
	if words.Solo(name) {
		now.Label, now.About = h.T("home.deal"), h.T("home.deal-about")
		setup.Label, setup.About = h.T("home.variants"), h.T("home.variants-about")
		if h.Session.Me().Careers[name].Unaided.Won == 0 {
			now.About, request.Difficulty = h.T("home.easy-deal-about"), engine.EasyDeal
		}
	}
	if i := slices.IndexFunc(unfinished, func(u db.Game) bool { return u.Name == name && u.Seats[1].Player == 0 }); i >= 0 {
		now = ui.Item{Label: h.T("home.continue"), About: h.T("home.continue-about"), Run: func() { h.Go.Table(unfinished[i].ID) }}
	}
	items := []ui.Item{now, setup}
	if h.Online() && !words.Solo(name) {
		items = append(items, ui.Item{Label: h.T("home.people"), About: h.T("home.people-about"), Run: func() { h.Go.Setup(g, true) }})
	}
	return append(items,
		ui.Item{Label: h.T("home.learn"), About: h.T("home.learn-about"), Run: func() { h.Go.Lessons(name) }},
		ui.Item{Label: h.T("home.daily"), About: h.T("home.daily-about"), Run: h.Go.Daily},
		ui.Item{Label: h.T("home.more"), About: h.T("home.more-about"), Run: h.Show(h.more)})
}

// waiting lists the player's offers and unfinished games, those in which it is their move first.
func (h *home) waiting(unfinished []db.Game) []ui.Item {
	var mine, theirs []ui.Item
	for _, g := range unfinished {
		seat, _ := g.SeatOf(h.Session.Me().ID)
		it := ui.Item{
			ID: strconv.FormatUint(uint64(g.ID), 10), Label: words.Dotted(h.GameTitle(g.Name), h.Against(g, seat)),
			About: h.T("home.continue-about"), Run: func() { h.Go.Table(g.ID) },
		}
		if g.Turn == seat || g.Seats[1].Player == 0 {
			mine = append(mine, it)
		} else {
			theirs = append(theirs, it)
		}
	}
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
	return ui.Sheet{Title: h.T("more.title"), Items: items}
}

func (h *home) myProfile() { h.Go.Profile(h.Session.Me().Name) }

func (h *home) Press(k keys.Key) bool {
	dx, dy, _ := k.Direction()
	n, isDigit := k.Digit()
	moved := dy != 0 && h.menus[h.focus].Move(dy)
	switch {
	case moved:
	case dx != 0:
		h.choose((h.chosen + dx + len(h.games)) % len(h.games))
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
	h.chosen, h.focus, h.menus[0].Cursor = game, 0, 0
	h.Refresh()
}

func (h *home) Help() []keys.Help {
	return []keys.Help{{Label: "←→", Does: h.T("key.game"), Key: keys.Right}, ui.Hint(keys.Enter, h.T("key.choose"))}
}

func (h *home) Actions() []ui.Action {
	actions := []ui.Action{{Key: "s", Label: h.T("key.scores"), Run: h.myProfile}}
	if h.Online() {
		actions = append([]ui.Action{{Key: "o", Label: h.T("key.lobby"), Run: h.Go.Hall}}, actions...)
	}
	return append(actions, ui.Action{Key: "m", Run: h.Show(h.more), Quiet: true}, ui.RulesAction(h.Env, h.games[h.chosen].Name()))
}
