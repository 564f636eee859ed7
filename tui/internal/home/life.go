package home

import (
	"strings"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// drawLife fills what room the menus leave with who is here, the news and the end of the chat.
func (h *home) drawLife(c canvas.Area, feed bool) {
	y := 0
	if h.Online() && c.H > 0 {
		for i, line := range []string{viewer.Dotted(h.N("home.tables", h.life.Waiting), h.N("home.live", h.life.Playing)), h.whoIsHere()} {
			if i == 0 || c.H > 4 && len(h.life.Friends) == 0 {
				c.Text(0, y, canvas.Truncate(line, c.W), h.Muted)
				y++
			}
		}
		h.Stack.OnTap(c.Sub(0, 0, c.W, y), h.Go.Hall)
	}
	if tip := h.tip(); tip.Text != "" && y+len(canvas.Wrap(tip.Text, c.W)) <= c.H {
		y = c.Paragraph(y, tip.Text, h.Style(tip.Tone))
	}
	if !feed || !h.Online() {
		return
	}
	chat := min(len(h.life.Chat), (c.H-y+1)/2)
	news := c.H - y - chat
	h.drawNews(c.Sub(0, y, c.W, news))
	h.drawChat(c.Sub(0, y+news, c.W, chat))
}

// drawPanels gives the news and the chat a panel each.
func (h *home) drawPanels(c canvas.Area) {
	news, chat := c.Sub(0, 0, c.W/2, c.H), c.Sub(c.W/2, 0, c.W-c.W/2, c.H)
	h.Stack.OnTap(news, h.Go.News)
	h.Stack.OnTap(chat, h.openChat)
	news, chat = news.Panel(h.T("talk.news")), chat.Panel(h.T("talk.club"))
	h.drawNews(news)
	ui.DrawLatest(h.Env, chat, h.life.Chat)
	if len(h.life.News) == 0 {
		news.Paragraph(0, h.T("talk.no-news"), h.Muted)
	}
	if len(h.life.Chat) == 0 {
		chat.Paragraph(0, h.T("talk.silent"), h.Muted)
	}
}

// drawNews wraps the latest news to fill an area, and cuts short the last piece if need be.
func (h *home) drawNews(c canvas.Area) {
	y := 0
	for _, n := range h.life.News {
		if y == c.H {
			break
		}
		c.Text(0, y, "•", h.Muted)
		lines := canvas.Wrap(h.NewsText(n), c.W-2)
		if room := c.H - y; len(lines) > room {
			lines = append(lines[:room-1], canvas.Truncate(strings.Join(lines[room-1:], " "), c.W-2))
		}
		for _, line := range lines {
			c.Text(2, y, line, h.Plain)
			y++
		}
	}
	h.Stack.OnTap(c.Sub(0, 0, c.W, y), h.Go.News)
}

func (h *home) drawChat(c canvas.Area) {
	for y, line := range h.life.Chat[len(h.life.Chat)-c.H:] {
		c.Text(0, y, canvas.Truncate(h.Said(line), c.W), h.Accent)
	}
	h.Stack.OnTap(c, h.openChat)
}

func (h *home) openChat() { ui.OpenChat(h.Env, h.T("talk.club"), h.life.Room) }

// newsItem stands for the feed where there is no room for it.
func (h *home) newsItem() ui.Item {
	it := ui.Item{ID: "news", Label: h.T("talk.news"), About: h.T("talk.news-about"), Run: h.Go.News}
	if len(h.life.News) > 0 {
		it.About = canvas.Truncate(h.NewsText(h.life.News[0]), h.Width)
	}
	return it
}

// tip is a word for a newcomer, or the player's streak. A guest has a menu of their own instead.
func (h *home) tip() viewer.Line {
	switch me := h.Session.Me(); {
	case me.Guest:
	case lobby.Streak(me) > 0:
		return viewer.Line{Text: h.N("daily.streak", lobby.Streak(me)), Tone: viewer.Good}
	case len(me.Learning.Lessons) == 0 && len(me.Careers) == 0 && h.Agenda.Latest == "":
		return viewer.Line{Text: h.T("home.new"), Tone: viewer.Quiet}
	}
	return viewer.Line{}
}

func (h *home) whoIsHere() string {
	if len(h.life.Some) == 0 {
		return h.T("home.alone")
	}
	return strings.Join(h.names(h.life.Some), ", ")
}

func (h *home) names(players []viewer.Player) (names []string) {
	for _, p := range players {
		names = append(names, h.Marked(p))
	}
	return names
}
