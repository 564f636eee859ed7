// Package home is the first screen, and the page that leads to the rest.
package home

import (
	"cmp"
	"slices"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// playID is that of the item that starts the chosen game.
const playID = "play"

// home shows the games, what can be done with the chosen one, and the games that wait for the player.
type home struct {
	*ui.Env
	games []games.Game
	shelf ui.Shelf
	// The cursor runs down the first menu, and on into the second. On a small screen the first has the items of both.
	menus [2]ui.Menu
	focus int
	life  viewer.Life
	// needed has the IDs of the items that needed the player at the last refresh.
	needed []string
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

// Load doesn't read the store: a home screen is refreshed whenever anyone comes or goes.
func (h *home) Load() {
	ui.Fetch(h.Env, func(s *lobby.Session) (viewer.Life, error) { return viewer.LifeOf(s), nil }, func(life viewer.Life) { h.life = life })
}

// WakeAt keeps the time to a tournament up to date.
func (h *home) WakeAt() time.Time {
	if len(h.life.Entered) == 0 {
		return time.Time{}
	}
	return ui.NextMinute()
}

func (h *home) Refresh() {
	current := h.menus[h.focus].Current().ID
	needs, putOff := h.needItems()
	ways, first := h.ways(h.games[h.shelf.Chosen]), headed(h.T("home.needs"), needs)
	for i, it := range ways { // so that the cursor stays on one while needs come and go above it
		ways[i].ID = cmp.Or(it.ID, it.Label)
	}
	side := slices.Concat(h.friendItems(), h.waiting(putOff), h.guestItems())
	if h.small() {
		if h.Online() {
			ways = slices.Insert(ways, len(ways)-1, h.newsItem())
		}
		h.menus[0].Set(spaced(first, ways, side))
		h.menus[1].Set(nil)
	} else {
		h.menus[0].Set(ways)
		h.menus[1].Set(append(first, side...))
	}
	if !h.menus[1].Current().Live() {
		h.focus = 0
	}
	if h.menus[h.focus].Current().ID != current { // a resize has moved it to the other menu
		h.point(current)
	}
	h.pointAt(needs)
}

// spaced joins groups of items, with a gap between two.
func spaced(groups ...[]ui.Item) (items []ui.Item) {
	for _, group := range groups {
		if len(items) > 0 && len(group) > 0 {
			items = append(items, ui.Item{})
		}
		items = append(items, group...)
	}
	return items
}

// pointAt puts the cursor on the first need that was not there before.
func (h *home) pointAt(needs []ui.Item) {
	i := slices.IndexFunc(needs, func(it ui.Item) bool { return !slices.Contains(h.needed, it.ID) })
	h.needed = nil
	for _, it := range needs {
		h.needed = append(h.needed, it.ID)
	}
	if i >= 0 {
		h.point(needs[i].ID)
	}
}

// point puts the cursor on the item of an ID, in whichever menu has it.
func (h *home) point(id string) {
	for i := range h.menus {
		found := h.menus[i].Point(id)
		if found {
			h.focus = i
		}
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
	if id := h.Agenda.ToContinue(name); id != 0 {
		now = ui.Item{Label: h.T("home.continue"), About: h.T("home.continue-about"), Run: func() { h.Go.Table(id) }}
	}
	now.ID = playID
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

func (h *home) more() ui.Sheet {
	items := []ui.Item{{Label: h.T("scores.title"), About: h.T("more.scores-about"), Run: h.myProfile}}
	if h.Online() {
		items = append(items,
			ui.Item{Label: h.T("top.title"), About: h.T("more.top-about"), Run: h.Go.Leaderboards},
			ui.Item{Label: h.T("lobby.title"), About: h.T("more.lobby-about"), Run: h.Go.Hall},
			ui.Item{Label: h.T("watch.title"), About: h.T("more.watch-about"), Run: h.Go.Channel},
			ui.Item{Label: h.T("friends.title"), About: h.T("friends.about"), Run: h.Go.Friends},
			ui.Item{Label: h.T("talk.news"), About: h.T("talk.news-about"), Run: h.Go.News},
			ui.Item{Label: h.T("talk.club"), About: h.T("talk.club-about"), Run: h.openChat})
	}
	if h.Online() && h.Admin {
		items = append(items, ui.Item{Label: h.T("reports.title"), About: h.T("reports.about"), Run: h.Go.Reports})
	}
	items = append(items,
		ui.Item{Label: h.T("analysis.title"), About: h.T("analysis.about"), Run: h.Go.Positions},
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
	h.point(playID)
}

func (h *home) Help() []keys.Help {
	return []keys.Help{{Label: "←→", Does: h.T("key.game")}, ui.Hint(keys.Enter, h.T("key.choose"))}
}

func (h *home) Actions() []ui.Action {
	actions := []ui.Action{{Key: "s", Label: h.T("key.scores"), Run: h.myProfile}}
	if h.Online() {
		actions = append([]ui.Action{
			{Key: "c", Label: h.T("key.chat"), Pinned: h.Narrow(), Run: h.openChat},
			{Key: "o", Label: h.T("key.lobby"), Run: h.Go.Hall},
			{Key: "f", Label: h.T("friends.key"), Quiet: true, Run: h.challengeFriend},
			{Key: "t", Label: h.T("tourney.title"), Quiet: true, Run: h.Go.Tournaments},
			{Key: "n", Label: h.T("talk.news"), Quiet: true, Run: h.Go.News},
		}, actions...)
	}
	// The page "More" is this screen's menu.
	return append(actions, ui.RulesAction(h.Env, h.game()), ui.Action{Key: "m", Run: h.Show(h.more), Quiet: true})
}
