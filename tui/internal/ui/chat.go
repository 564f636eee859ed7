package ui

import (
	"strconv"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/viewer"
)

// LongestChat bounds a field for a line of chat. The lobby holds the server's own limit.
const LongestChat = 1000

// Said is a line of chat with its speaker.
func (e *Env) Said(line lobby.Line) string { return e.Tagged(viewer.Speaker(line)) + ": " + line.Text }

// ChatLines wraps a chat to a width.
func (e *Env) ChatLines(chat []lobby.Line, width int) (lines []string) {
	for _, line := range chat {
		lines = append(lines, canvas.Wrap(e.Said(line), width)...)
	}
	return lines
}

// DrawLatest draws as much of the end of a chat as fits.
func DrawLatest(e *Env, c canvas.Area, chat []lobby.Line) {
	lines := e.ChatLines(chat[max(0, len(chat)-c.H):], c.W)
	for y, line := range lines[max(0, len(lines)-c.H):] {
		c.Text(0, y, line, e.Plain)
	}
}

// chat is the screen of a room. The way to say something lies under its last line, and has the cursor at first.
type chat struct {
	*Env
	title string
	room  lobby.Room
	menu  Menu
}

// OpenChat opens a room's screen.
func OpenChat(e *Env, title string, room lobby.Room) {
	c := &chat{Env: e, title: title, room: room}
	c.menu.Items, c.menu.follow = []Item{c.sayItem()}, true
	e.Stack.Push(c)
}

func (*chat) Browses() {}

func (c *chat) Refresh() {
	var items []Item
	for _, line := range c.room.Lines() {
		it := Item{ID: strconv.Itoa(line.Number), Label: c.Said(line), About: c.T("talk.line-about")}
		if line.From != c.Session.Me().ID {
			it.Run = func() { c.aboutLine(line) }
		}
		items = append(items, it)
	}
	if len(items) == 0 {
		items = append(items, Item{Label: c.T("talk.silent")})
	}
	c.menu.Set(append(items, Item{}, c.sayItem()))
}

func (c *chat) sayItem() Item {
	return Item{ID: "say", Label: viewer.Capital(c.T("talk.say")), About: c.T("talk.line-about"), Run: c.say}
}

func (c *chat) say() {
	c.Prompt.Input(Field{Label: viewer.Capital(c.T("talk.say")), Limit: LongestChat, Stays: true, Submit: func(text string) {
		c.Do(func(*lobby.Session) error { return c.room.Say(text) })
	}})
}

func (c *chat) aboutLine(line lobby.Line) {
	items := []Item{{Label: c.T("player.profile"), Run: func() { c.Go.Profile(line.Name) }}}
	items = append(items, SilenceItems(c.Env, line.From, line.Name)...)
	items = append(items, reportItem(c.Env, c.T("talk.report-line"), func(_ *lobby.Session, reason string) error {
		return c.room.Report(line.Number, reason)
	}))
	c.Prompt.Ask(Sheet{Title: c.Tagged(viewer.Speaker(line)), Text: line.Text, Items: items})
}

func (c *chat) Draw(area canvas.Area) {
	c.menu.Draw(c.Env, c.menu.AboveAbout(c.Env, DrawTitle(c.Env, area, c.title)), true)
	c.menu.DrawAbout(c.Env, area)
}

func (c *chat) Press(k keys.Key) bool { return c.menu.Press(c.Env, k) }

func (c *chat) Help() []keys.Help { return c.menu.Help(c.Env) }

func (c *chat) Actions() []Action {
	return []Action{{Key: "c", Label: c.T("talk.say"), Pinned: true, Run: c.say}}
}

// ReportItem tells the admins of a player.
func ReportItem(e *Env, name string) Item {
	return reportItem(e, e.T("talk.report", "Name", Short(name)), func(s *lobby.Session, reason string) error {
		return s.Club().Report(name, reason)
	})
}

// reportItem asks before it reports, and offers to add a reason.
func reportItem(e *Env, label string, report func(s *lobby.Session, reason string) error) Item {
	send := func(reason string) {
		e.DoThen(func(s *lobby.Session) error { return report(s, reason) }, func() { e.Prompt.Say(viewer.Good, e.T("talk.reported")) })
	}
	explain := func() {
		e.Prompt.Input(Field{Label: e.T("talk.reason"), Limit: LongestChat, Stays: true, Submit: send})
	}
	return Item{Label: label, Run: func() {
		e.Prompt.Ask(Sheet{Title: label, Text: e.T("talk.report-about"), Items: []Item{
			{Label: e.T("talk.report-explain"), Run: explain},
			{Label: e.T("talk.report-send"), Run: func() { send("") }},
		}})
	}}
}
