// Package club is the screens on which players find games and each other: the form for a new game, the wait for an
// opponent, the hall, friends, profiles, histories, leaderboards, the news and the reports.
package club

import (
	"slices"
	"strconv"

	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// hall is the lobby's screen: the tables on the left, and who is online on the right. On a narrow screen the
// menu that has the focus lists both.
type hall struct {
	*ui.Env
	hall  viewer.Hall
	menus [2]ui.Menu
	focus int
}

// Hall opens the lobby's screen.
func Hall(e *ui.Env) { e.Stack.Push(&hall{Env: e}) }

func (*hall) Browses() {}

func (h *hall) Load() {
	ui.Fetch(h.Env, func(s *lobby.Session) (viewer.Hall, error) { return viewer.HallOf(s), nil }, func(found viewer.Hall) { h.hall = found })
}

func (h *hall) Refresh() {
	tables := slices.Concat(h.openTables(), []ui.Item{{}}, h.liveTables())
	players := []ui.Item{ui.Heading(h.T("home.online", "Count", h.hall.Online))}
	for _, p := range h.hall.Players {
		it := ui.Item{ID: p.Name, Label: h.Tagged(p.Player), About: h.T("lobby.player-about"), Run: func() { Player(h.Env, p.Player) }}
		switch {
		case p.You:
			it.Value = h.T("lobby.you")
		case p.Playing:
			it.Value = h.T("lobby.playing")
		}
		if p.Friend {
			it.Value = viewer.Dotted(h.T("friends.mark"), it.Value)
		}
		players = append(players, it)
	}
	switch {
	case !h.Narrow():
		h.menus[0].Set(tables)
		h.menus[1].Set(players)
	case h.focus == 0:
		h.menus[0].Set(slices.Concat(tables, []ui.Item{{}}, players))
	default:
		h.menus[1].Set(slices.Concat(players, []ui.Item{{}}, tables))
	}
}

func (h *hall) openTables() []ui.Item {
	items := []ui.Item{ui.Heading(h.T("lobby.open"))}
	for _, o := range h.hall.Offers {
		it := ui.Item{ID: o.Code, Label: h.Tagged(viewer.MakerOf(o.Offer)), Value: h.OfferLine(o.Offer)}
		switch o.State {
		case viewer.Challenge:
			it.Label = viewer.Dotted(h.T("offer.challenge"), it.Label)
			it.Run = func() { Answer(h.Env, o.Offer) }
		case viewer.Private:
			it.Value = viewer.Dotted(h.GameTitle(o.Game), h.T("lobby.private"))
		case viewer.Yours:
			it.About, it.Run = h.T("home.offer-about"), func() { Wait(h.Env, o.Offer) }
		case viewer.Open:
			it.About = viewer.Dotted(ui.Short(o.Name), h.Badge(viewer.MakerOf(o.Offer)), h.T("lobby.join-about"))
			it.Run = func() { Play(h.Env, lobby.Request{Table: o.Code}) }
		}
		items = append(items, it)
	}
	if len(items) == 1 {
		items = append(items, ui.Item{Label: h.T("lobby.no-tables")})
	}
	return append(items, ui.Item{Label: h.T("lobby.new"), Run: func() {
		chooseGame(h.Env, h.T("lobby.new"), func(s *setup) { s.opponent = anyone })
	}}, ui.JoinItem(h.Env))
}

func (h *hall) liveTables() []ui.Item {
	items := []ui.Item{ui.Heading(h.T("lobby.live"))}
	for _, s := range h.hall.Live {
		items = append(items, ui.Item{
			ID: strconv.FormatUint(uint64(s.ID), 10), About: h.T("lobby.watch-about"), Run: func() { h.Go.Table(s.ID) },
			Label: h.Tagged(s.Me()) + " – " + h.Versus(s), Value: h.GameTitle(s.Name),
		})
	}
	if len(items) == 1 {
		items = append(items, ui.Item{Label: h.T("lobby.no-games")})
	}
	return items
}

// chooseGame asks for a game of two players, and opens its form as prepare leaves it.
func chooseGame(e *ui.Env, title string, prepare func(*setup)) {
	var items []ui.Item
	for _, name := range viewer.GamesForTwo() {
		g, _ := all.Find(name)
		form := setupOf(e, g, named)
		prepare(form)
		items = append(items, ui.Item{Label: e.GameTitle(name), Run: e.Show(form.sheet)})
	}
	e.Prompt.Ask(ui.Sheet{Title: title, Items: items})
}

func (h *hall) Press(k keys.Key) bool {
	if dx, _, _ := k.Direction(); !h.Narrow() && (dx != 0 || k == keys.Tab) {
		h.focus = 1 - h.focus
		return true
	}
	return h.menus[h.focus].Press(h.Env, k)
}

func (h *hall) Help() []keys.Help {
	help := h.menus[h.focus].Help(h.Env)
	if h.Narrow() {
		return help
	}
	return append(help, keys.Help{Label: "←→", Does: h.T("key.column")})
}

func (h *hall) Actions() []ui.Action {
	return []ui.Action{{Key: "f", Label: h.T("key.find"), Run: func() { findPlayer(h.Env) }}}
}

func (h *hall) Draw(c canvas.Area) {
	const playersWidth = 28
	focused := &h.menus[h.focus]
	body := focused.AboveAbout(h.Env, ui.DrawTitle(h.Env, c, h.T("lobby.title")))
	if h.Narrow() {
		focused.Draw(h.Env, body, true)
	} else {
		h.menus[0].Draw(h.Env, body.Sub(0, 1, body.W-playersWidth-1, body.H-1), h.focus == 0)
		h.menus[1].Draw(h.Env, body.Sub(body.W-playersWidth, 1, playersWidth, body.H-1), h.focus == 1)
	}
	focused.DrawAbout(h.Env, c)
}
