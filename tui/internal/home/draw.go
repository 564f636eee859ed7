package home

import (
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

const homeRows = 6

// small reports whether the window has no room for a row of cards above two menus.
func (h *home) small() bool { return h.Narrow() || h.Height < 24 }

func (h *home) Draw(c canvas.Area) {
	if h.small() {
		h.drawSmall(c)
	} else {
		h.drawLarge(c)
	}
	h.menus[h.focus].DrawAbout(h.Env, c)
}

func (h *home) drawLarge(c canvas.Area) {
	const waysWidth = 33
	cards, top := h.shelf.Fits(c.W), 2
	pitch := min(c.W/cards, ui.CardWidth+3)
	if c.H >= 32 {
		top = logoHeight + 4
	}
	const leastPanels, mostPanels = 6, 12
	height := top + ui.CardHeight + 2 + homeRows
	panels := min(c.H-2-height, mostPanels)
	if panels < leastPanels || !h.Online() {
		panels = 0
	}
	body := c.Sub(0, 0, c.W, c.H-1).Middle(cards*pitch, height+panels)
	h.drawHeader(body.Sub(0, 0, body.W, top-1))
	if cards < len(h.games) {
		h.shelf.DrawTabs(h.Env, body.Row(top-1), h.choose)
	}
	h.shelf.DrawCards(body.Sub(0, top, body.W, ui.CardHeight), h.drawCard)
	below := body.Sub(0, top+ui.CardHeight+1, body.W, homeRows+1)
	h.menus[0].Draw(h.Env, below.Sub(1, 0, waysWidth, below.H), h.focus == 0)
	side := below.Sub(waysWidth+3, 0, min(below.W-waysWidth-3, 56), below.H)
	h.menus[1].Draw(h.Env, side, h.focus == 1)
	y := h.menus[1].Height(side.W)
	if y > 0 && side.H-y > 3 {
		y++
	}
	h.drawLife(side.Sub(0, y, side.W, side.H-y), panels == 0)
	if panels > 0 {
		h.drawPanels(body.Sub(1, height+1, body.W-2, panels-1))
	}
}

// drawSmall shows one game under a row of tabs: its card beside or above the menu, or as much of it as there is room for.
func (h *home) drawSmall(c canvas.Area) {
	menu := &h.menus[0]
	h.drawHeader(c.Row(0))
	h.shelf.DrawTabs(h.Env, c.Row(1), h.choose)
	body := menu.AboveAbout(h.Env, c.Sub(1, 2, c.W-2, c.H-3))
	motto := canvas.Wrap(h.T("game."+string(h.game())+"-about"), body.W)
	y := 0
	switch spare := body.H - menu.Height(body.W); {
	case body.W >= 2*ui.CardWidth+10:
		body = body.Middle(min(body.W, 76), body.H)
		h.drawCard(body.Sub(0, 1, ui.CardWidth, ui.CardHeight), h.shelf.Chosen)
		body, y = body.Sub(ui.CardWidth+2, 0, body.W-ui.CardWidth-2, body.H), 1
	case spare >= ui.CardHeight:
		h.drawCard(body.Sub(0, min(1, spare-ui.CardHeight), body.W, ui.CardHeight), h.shelf.Chosen)
		y = min(ui.CardHeight+2, spare)
	default:
		if spare >= board.PictureHeight+len(motto) {
			board.For(h.game()).Picture(body.Sub(0, 0, body.W, board.PictureHeight).Middle(board.PictureWidth, board.PictureHeight))
			y = board.PictureHeight
		}
		for _, line := range motto {
			body.Center(y, line, h.Muted)
			y++
		}
		if y < spare {
			y++
		}
	}
	menu.Draw(h.Env, body.Sub(0, y, body.W, body.H-y), true)
}

// drawCard draws a game's card. A tap chooses the game, and one on the chosen game starts it.
func (h *home) drawCard(place canvas.Area, game int) {
	card := place.Middle(ui.CardWidth, ui.CardHeight)
	ui.DrawCard(h.Env, card, h.shelf.Games[game], game == h.shelf.Chosen)
	h.Stack.OnTap(card, func() {
		if game == h.shelf.Chosen {
			h.ways(h.games[game])[0].Run()
		}
		h.choose(game)
	})
}

func (h *home) drawHeader(c canvas.Area) {
	who := h.Tagged(viewer.PlayerOf(h.Session.Me()))
	const title = " BONEYARD  "
	if more := viewer.Dotted(who, h.T("home.online", "Count", h.life.Online)); h.Online() && canvas.Width(title+more) < c.W {
		who = more
	}
	if c.H > logoHeight {
		drawLogo(c.Middle(logoWidth, c.H))
		c.Center(c.H-2, viewer.Dotted(h.T("home.motto"), who), h.Muted)
		return
	}
	end, x := c.Text(0, 0, title, h.Title), c.Inset(1, 0).Right(0, who, h.Plain)
	if motto := h.T("home.motto"); end+canvas.Width(motto) < x {
		c.Text(end, 0, motto, h.Muted)
	}
	if h.Online() {
		h.Stack.OnTap(c.Sub(x, 0, c.W-x, 1), h.Go.Hall)
	}
}
