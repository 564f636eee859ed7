package home

import (
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

const homeRows = 6

func (h *home) Draw(c canvas.Area) {
	gap, top := 0, 2
	if c.W >= 100 {
		gap = 3
	}
	if c.H >= 32 {
		top = logoHeight + 4
	}
	body := c.Sub(0, 0, c.W, c.H-1).Middle(len(h.games)*(ui.CardWidth+gap)-gap, top+ui.CardHeight+2+homeRows)
	h.drawHeader(body.Sub(0, 0, body.W, top-1))
	for i, g := range h.games {
		card := body.Sub(i*(ui.CardWidth+gap), top, ui.CardWidth, ui.CardHeight)
		ui.DrawCard(h.Env, card, g.Name(), i == h.chosen)
		h.Stack.OnTap(card, func() {
			if i == h.chosen {
				h.menus[0].Items[0].Run()
			}
			h.choose(i)
		})
	}
	below := body.Sub(0, top+ui.CardHeight+1, body.W, homeRows)
	h.menus[0].Draw(h.Env, below.Sub(1, 0, 33, homeRows), h.focus == 0)
	if side := below.Sub(36, 0, below.W-36, homeRows); len(h.menus[1].Items) > 0 {
		h.menus[1].Draw(h.Env, side, h.focus == 1)
	} else {
		h.drawWelcome(side)
	}
	c.Center(c.H-1, h.menus[h.focus].Current().About, h.Muted)
}

func (h *home) drawHeader(c canvas.Area) {
	who := ui.Short(h.Session.Me().Name)
	if h.Online() {
		who = viewer.Dotted(who, h.T("home.online", "Count", h.Hall.Online))
	}
	if c.H > logoHeight {
		drawLogo(c.Middle(logoWidth, c.H))
		c.Center(c.H-2, viewer.Dotted(h.T("home.motto"), who), h.Muted)
		return
	}
	c.Text(c.Text(1, 0, "BONEYARD", h.Title)+2, 0, h.T("home.motto"), h.Muted)
	x := c.Inset(1, 0).Right(0, who, h.Plain)
	if h.Online() {
		h.Stack.OnTap(c.Sub(x, 0, c.W-x, 1), h.Go.Hall)
	}
}

func (h *home) drawWelcome(c canvas.Area) {
	y := 0
	if h.Online() {
		o := h.Hall
		y = c.Paragraph(y, viewer.Dotted(h.N("home.tables", len(o.Offers)-len(h.Challenges)), h.N("home.live", o.Playing)), h.Plain)
		y = c.Paragraph(y, h.whoIsHere(c.W), h.Muted) + 1
		h.Stack.OnTap(c.Sub(0, 0, c.W, y-1), h.Go.Hall)
	}
	switch me := h.Session.Me(); {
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
	for _, p := range h.Hall.Players[:min(enough, len(h.Hall.Players))] {
		if !p.You {
			names = append(names, p.Name)
		}
	}
	if len(names) == 0 {
		return h.T("home.alone")
	}
	return canvas.Truncate(viewer.Dotted(names...), width)
}
