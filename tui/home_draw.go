package tui

import (
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
)

const (
	homeRows              = 6
	cardWidth, cardHeight = board.PictureWidth + 2, board.PictureHeight + 5
)

func (h *home) draw(c canvas.Area) {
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

func (a *app) drawCard(c canvas.Area, game games.Name, chosen bool) {
	line, border, title, text := canvas.Round, a.Border, a.Plain, a.Muted
	if chosen {
		line, border, title, text = canvas.Double, a.Accent, a.Selected, a.Plain
	}
	c.Box(line, border)
	c.Center(0, " "+a.gameTitle(game)+" ", title)
	inner := c.Inset(1, 1)
	board.For(game).Picture(inner.Sub(0, 0, inner.W, board.PictureHeight))
	about := a.T("game." + string(game) + "-about")
	lines := canvas.Wrap(about, inner.W-2)
	if board.PictureHeight+len(lines) > inner.H {
		lines = canvas.Wrap(about, inner.W)
	}
	for i, words := range lines {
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
