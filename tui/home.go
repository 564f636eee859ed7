package tui

import (
	"slices"
	"strconv"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/keys"
)

// home shows the three games, what can be done with the chosen one, and the games that wait for the player.
type home struct {
	*app
	games  []games.Game
	chosen int
	// The cursor runs down the first menu, and on into the second.
	menus    [2]menu
	focus    int
	overview *lobby.Overview
}

func newHome(a *app) *home {
	h := &home{app: a, games: all.Games()}
	if unfinished, _ := a.session.Unfinished(); len(unfinished) > 0 { // refresh reports a failure
		h.chosen = slices.IndexFunc(h.games, func(g games.Game) bool { return g.Name() == unfinished[0].Name })
	}
	return h
}

func (*home) browses() {}

func (h *home) refresh() {
	unfinished, err := h.session.Unfinished()
	h.failed(err)
	h.overview = h.session.Overview()
	h.menus[0].set(h.ways(h.games[h.chosen], unfinished))
	h.menus[1].set(h.waiting(unfinished))
	if !h.menus[1].current().live() {
		h.focus = 0
	}
}

func (h *home) ways(g games.Game, unfinished []db.Game) []item {
	name := g.Name()
	request := lobby.Request{Game: name}
	now := item{label: h.T("home.play"), about: h.T("home.play-about"), run: func() { h.play(request) }}
	setup := item{label: h.T("home.setup"), about: h.T("home.setup-about"), run: func() { h.push(newSetup(h.app, g, computer)) }}
	if solo(name) {
		now.label, now.about = h.T("home.deal"), h.T("home.deal-about")
		setup.label, setup.about = h.T("home.variants"), h.T("home.variants-about")
		if h.session.Me().Careers[name].Unaided.Won == 0 {
			now.about, request.Difficulty = h.T("home.easy-deal-about"), engine.EasyDeal
		}
	}
	if i := slices.IndexFunc(unfinished, func(u db.Game) bool { return u.Name == name && u.Seats[1].Player == 0 }); i >= 0 {
		now = item{label: h.T("home.continue"), about: h.T("home.continue-about"), run: func() { h.visit(unfinished[i].ID) }}
	}
	items := []item{now, setup}
	if h.online() && !solo(name) {
		items = append(items, item{label: h.T("home.people"), about: h.T("home.people-about"), run: func() { h.push(newSetup(h.app, g, anyone)) }})
	}
	return append(items,
		item{label: h.T("home.learn"), about: h.T("home.learn-about"), run: func() { h.push(newLessons(h.app, name)) }},
		item{label: h.T("home.daily"), about: h.T("home.daily-about"), run: func() { h.push(newDaily(h.app)) }},
		item{label: h.T("home.more"), about: h.T("home.more-about"), run: h.show(h.more)})
}

// waiting lists the player's offers and unfinished games, those in which it is their move first.
func (h *home) waiting(unfinished []db.Game) []item {
	var mine, theirs []item
	for _, g := range unfinished {
		seat, _ := g.SeatOf(h.session.Me().ID)
		it := item{
			id: strconv.FormatUint(uint64(g.ID), 10), label: dotted(h.gameTitle(g.Name), h.against(g, seat)),
			about: h.T("home.continue-about"), run: func() { h.visit(g.ID) },
		}
		if g.Turn == seat || g.Seats[1].Player == 0 {
			mine = append(mine, it)
		} else {
			theirs = append(theirs, it)
		}
	}
	for _, o := range h.offers {
		theirs = append(theirs, item{id: o.Code, label: h.offerTerms(o), about: h.T("home.offer-about"), run: func() { h.wait(o) }})
	}
	var items []item
	if len(mine) > 0 {
		items = append([]item{heading(h.T("home.your-move"))}, mine...)
	}
	if len(theirs) > 0 {
		items = append(append(items, heading(h.T("home.their-move"))), theirs...)
	}
	return items
}

func (h *home) more() sheet {
	items := []item{{label: h.T("scores.title"), about: h.T("more.scores-about"), run: h.myProfile}}
	if h.online() {
		items = append(items,
			item{label: h.T("top.title"), about: h.T("more.top-about"), run: func() { h.push(newLeaderboards(h.app)) }},
			item{label: h.T("lobby.title"), about: h.T("more.lobby-about"), run: func() { h.push(&hall{app: h.app}) }},
			item{label: h.T("watch.title"), about: h.T("more.watch-about"), run: func() { h.push(&channel{app: h.app}) }})
	}
	items = append(items,
		item{label: h.T("own.title"), about: h.T("more.own-about"), run: h.askRecord},
		item{label: h.T("settings.title"), about: h.T("more.settings-about"), run: h.show(h.settings)})
	if h.online() {
		items = append(items, item{label: h.T("account.title"), about: h.T("more.account-about"), run: h.show(h.account)})
	}
	return sheet{title: h.T("more.title"), items: items}
}

func (h *home) key(k keys.Key) bool {
	dx, dy, _ := k.Direction()
	n, isDigit := k.Digit()
	switch {
	case dx != 0:
		h.do(func() { h.choose((h.chosen + dx + len(h.games)) % len(h.games)) })
	case isDigit && n >= 1 && n <= len(h.games):
		h.do(func() { h.choose(n - 1) })
	case dy != 0 && h.menus[h.focus].move(dy):
	case dy < 0 || k == keys.Tab && h.focus == 1:
		h.focus = 0
	case (dy > 0 || k == keys.Tab) && h.menus[1].current().live():
		h.focus = 1
	default:
		return h.menus[h.focus].key(h.app, k)
	}
	return true
}

func (h *home) choose(game int) { h.chosen, h.focus, h.menus[0].cursor = game, 0, 0 }

func (h *home) help() []keys.Help {
	return []keys.Help{{Label: "←→", Does: h.T("key.game"), Key: keys.Right}, hint(keys.Enter, h.T("key.choose"))}
}

func (h *home) actions() []action {
	actions := []action{{key: "s", label: h.T("key.scores"), run: h.myProfile}}
	if h.online() {
		actions = append([]action{{key: "o", label: h.T("key.lobby"), run: func() { h.push(&hall{app: h.app}) }}}, actions...)
	}
	return append(actions, action{key: "m", run: h.show(h.more), quiet: true}, h.rulesAction(h.games[h.chosen].Name()))
}
