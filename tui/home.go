package tui

import (
	"slices"
	"strconv"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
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

const homeRows = 6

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
	name, solo := g.Name(), g.Traits().Solo
	now := item{label: h.T("home.play"), about: h.T("home.play-about"), run: func() { h.play(lobby.Request{Game: name}) }}
	setup := item{label: h.T("home.setup"), about: h.T("home.setup-about"), run: func() { h.push(newSetup(h.app, g, computer)) }}
	if solo {
		now.label, now.about = h.T("home.deal"), h.T("home.deal-about")
		setup.label, setup.about = h.T("home.variants"), h.T("home.variants-about")
	}
	if i := slices.IndexFunc(unfinished, func(u db.Game) bool { return u.Name == name && u.Seats[1].Player == 0 }); i >= 0 {
		now = item{label: h.T("home.continue"), about: h.T("home.continue-about"), run: func() { h.visit(unfinished[i].ID) }}
	}
	items := []item{now, setup}
	if h.online() && !solo {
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

func (h *home) draw(c canvas.Area) {
	const cardWidth, cardHeight = board.PictureWidth + 2, board.PictureHeight + 5
	gap, top := 0, 2
	if c.W >= 100 {
		gap = 3
	}
	if c.H >= 32 {
		top = logoHeight + 4
	}
	body := c.Sub(0, 0, c.W, c.H-1).Middle(len(h.games)*(cardWidth+gap)-gap, top+cardHeight+2+homeRows)
	h.drawHeader(body.Sub(0, 0, body.W, top-1))
	for i, g := range h.games {
		card := body.Sub(i*(cardWidth+gap), top, cardWidth, cardHeight)
		h.drawCard(card, g.Name(), i == h.chosen)
		h.zones.Add(card, func() {
			if i == h.chosen {
				h.menus[0].items[0].run()
			}
			h.choose(i)
		})
	}
	below := body.Sub(0, top+cardHeight+1, body.W, homeRows)
	h.menus[0].draw(h.app, below.Sub(1, 0, 33, homeRows), h.focus == 0)
	if side := below.Sub(36, 0, below.W-36, homeRows); len(h.menus[1].items) > 0 {
		h.menus[1].draw(h.app, side, h.focus == 1)
	} else {
		h.drawWelcome(side)
	}
	c.Center(c.H-1, h.menus[h.focus].current().about, h.Muted)
}

func (h *home) drawHeader(c canvas.Area) {
	who := short(h.session.Me().Name)
	if h.online() {
		who = dotted(who, h.T("home.online", "Count", h.overview.Online))
	}
	if c.H > logoHeight {
		drawLogo(c.Middle(logoWidth, c.H))
		c.Center(c.H-2, dotted(h.T("home.motto"), who), h.Muted)
		return
	}
	c.Text(c.Text(1, 0, "BONEYARD", h.Title)+2, 0, h.T("home.motto"), h.Muted)
	x := c.Inset(1, 0).Right(0, who, h.Plain)
	if h.online() {
		h.zones.Add(c.Sub(x, 0, c.W-x, 1), func() { h.push(&hall{app: h.app}) })
	}
}

func (h *home) drawCard(c canvas.Area, game games.Name, chosen bool) {
	line, border, title, text := canvas.Round, h.Border, h.Plain, h.Muted
	if chosen {
		line, border, title, text = canvas.Double, h.Accent, h.Selected, h.Plain
	}
	c.Box(line, border)
	c.Center(0, " "+h.gameTitle(game)+" ", title)
	inner := c.Inset(1, 1)
	board.For(game).Picture(inner.Sub(0, 0, inner.W, board.PictureHeight))
	for i, words := range canvas.Wrap(h.T("game."+string(game)+"-about"), inner.W) {
		inner.Center(board.PictureHeight+i, words, text)
	}
}

func (h *home) drawWelcome(c canvas.Area) {
	y := 0
	if h.online() {
		o := h.overview
		y = c.Paragraph(y, dotted(h.N("home.tables", len(o.Offers)), h.N("home.live", o.Playing)), h.Plain)
		y = c.Paragraph(y, h.whoIsHere(c.W), h.Muted) + 1
		h.zones.Add(c.Sub(0, 0, c.W, y-1), func() { h.push(&hall{app: h.app}) })
	}
	switch me := h.session.Me(); {
	case me.Guest:
		c.Paragraph(y, h.T("home.guest"), h.Warn)
	case lobby.Streak(me) > 0:
		c.Paragraph(y, h.N("daily.streak", lobby.Streak(me)), h.Good)
	case len(me.Learning.Lessons) == 0:
		c.Paragraph(y, h.T("home.new"), h.Muted)
	}
}

func (h *home) whoIsHere(width int) string {
	const enough = 8
	var names []string
	for _, p := range h.overview.Players[:min(enough, len(h.overview.Players))] {
		if p.Player.ID != h.session.Me().ID {
			names = append(names, p.Player.Name)
		}
	}
	if len(names) == 0 {
		return h.T("home.alone")
	}
	return canvas.Truncate(dotted(names...), width)
}
