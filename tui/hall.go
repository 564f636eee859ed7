package tui

import (
	"slices"
	"strconv"

	"boneyard/db"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// hall is the lobby's screen: the tables on the left, and who is online on the right.
type hall struct {
	*app
	menus [2]menu
	focus int
}

func (*hall) browses() {}

func (h *hall) refresh() {
	o := h.session.Overview()
	h.menus[0].set(slices.Concat(h.openTables(o), []item{{}}, h.liveTables(o)))
	players := []item{heading(h.T("home.online", "Count", o.Online))}
	for _, p := range o.Players {
		it := item{id: p.Player.Name, label: short(p.Player.Name), about: h.T("lobby.player-about"), run: func() { h.aboutPlayer(*p.Player) }}
		switch {
		case p.Player.ID == h.session.Me().ID:
			it.value = h.T("lobby.you")
		case p.Playing:
			it.value = h.T("lobby.playing")
		}
		players = append(players, it)
	}
	h.menus[1].set(players)
}

func (h *hall) openTables(overview *lobby.Overview) []item {
	items := []item{heading(h.T("lobby.open"))}
	for _, o := range slices.Concat(h.challenges, overview.Offers) {
		it := item{id: o.Code, label: pad(canvas.Truncate(o.Name, 11), 12) + h.offerTerms(o)}
		switch {
		case o.Invited != 0:
			it.about, it.run = h.T("offer.challenge"), func() { h.answer(o) }
		case o.Code == "":
			it.label = pad(canvas.Truncate(o.Name, 11), 12) + dotted(h.gameTitle(o.Game), h.T("lobby.private"))
		case o.Maker == h.session.Me().ID:
			it.about, it.run = h.T("home.offer-about"), func() { h.wait(o) }
		default:
			it.about = dotted(short(o.Name), ratingText(o.Rating, o.Provisional), h.T("lobby.join-about"))
			it.run = func() { h.play(lobby.Request{Table: o.Code}) }
		}
		items = append(items, it)
	}
	if len(items) == 1 {
		items = append(items, item{label: h.T("lobby.no-tables")})
	}
	return append(items, item{label: h.T("lobby.new"), run: func() {
		h.chooseGame(h.T("lobby.new"), func(s *setup) { s.opponent = anyone })
	}}, h.joinItem())
}

func (h *hall) liveTables(overview *lobby.Overview) []item {
	items := []item{heading(h.T("lobby.live"))}
	for _, s := range overview.Live {
		items = append(items, item{
			id: strconv.FormatUint(uint64(s.ID), 10), about: h.T("lobby.watch-about"), run: func() { h.visit(s.ID) },
			label: canvas.Truncate(h.seatName(s.Seats[0])+" – "+h.against(s.Game, 0), 32), value: h.gameTitle(s.Name),
		})
	}
	if len(items) == 1 {
		items = append(items, item{label: h.T("lobby.no-games")})
	}
	return items
}

// chooseGame asks for a game of two players, and opens its form as prepare leaves it.
func (a *app) chooseGame(title string, prepare func(*setup)) {
	var items []item
	for _, g := range all.Games() {
		if !g.Traits().Solo {
			form := setupOf(a, g, named)
			prepare(form)
			items = append(items, item{label: a.gameTitle(g.Name()), run: a.show(form.sheet)})
		}
	}
	a.ask(sheet{title: title, items: items})
}

func (a *app) aboutPlayer(p db.Player) {
	items := []item{{label: a.T("player.profile"), run: func() { a.openProfile(p.Name) }}}
	if p.ID != a.session.Me().ID {
		items = slices.Concat([]item{{label: a.T("player.challenge"), run: func() { a.challenge(p.Name) }}}, items, a.silenceItems(p.ID, p.Name))
	}
	a.ask(sheet{title: short(p.Name), items: items})
}

func (a *app) challenge(name string) {
	a.chooseGame(a.T("player.challenge"), func(s *setup) { s.request.Challenge = name })
}

// silenceItems mute and block a player, or undo that.
func (a *app) silenceItems(id db.PlayerID, name string) []item {
	me := a.session.Me()
	muted, blocked := slices.Contains(me.Muted, id), slices.Contains(me.Blocked, id)
	mute := item{label: a.T("player.mute", "Name", short(name)), run: func() { a.failed(a.session.Mute(name, !muted)) }}
	block := item{label: a.T("player.block", "Name", short(name)), run: func() { a.failed(a.session.Block(name, !blocked)) }}
	if muted {
		mute.label = a.T("player.unmute", "Name", short(name))
	}
	if blocked {
		block.label = a.T("player.unblock", "Name", short(name))
	}
	return []item{mute, block}
}

func (h *hall) key(k keys.Key) bool {
	if dx, _, _ := k.Direction(); dx != 0 || k == keys.Tab {
		h.focus = 1 - h.focus
		return true
	}
	return h.menus[h.focus].key(h.app, k)
}

func (h *hall) help() []keys.Help {
	return append(h.menus[h.focus].help(h.app), keys.Help{Label: "←→", Does: h.T("key.column"), Key: keys.Right})
}

func (h *hall) actions() []action {
	return []action{{key: "f", label: h.T("key.find"), run: func() {
		h.input(h.T("player.name"), lobby.MaxName, func(name string) error {
			p, err := h.session.Profile(name)
			if err == nil {
				h.aboutPlayer(p.Player)
			}
			return err
		})
	}}}
}

func (h *hall) draw(c canvas.Area) {
	const playersWidth = 27
	body := h.drawTitle(c, h.T("lobby.title"))
	h.menus[0].draw(h.app, body.Sub(0, 1, body.W-playersWidth-1, body.H-1).Cropped(), h.focus == 0)
	h.menus[1].draw(h.app, body.Sub(body.W-playersWidth, 1, playersWidth, body.H-1).Cropped(), h.focus == 1)
	c.Center(c.H-1, h.menus[h.focus].current().about, h.Muted)
}
