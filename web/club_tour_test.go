package web_test

import (
	"fmt"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/webtest"
)

func tourClub(c *club, tab *webtest.Tab) {
	r := newTour(c, tab)
	ann, boris, robot := c.member("ann"), c.member("Борис"), c.member("deepmole")
	c.ok(robot.Account().DeclareBot())
	r.playOut(ann, boris)
	weekly := c.host(ann, db.Plan{Name: "Friday night", Game: "krot", Format: db.Arena, At: time.Now().Add(2 * time.Hour), Weekly: true})
	tab.SetZone("Asia/Tokyo")
	r.visit("event-invitation", weekly)
	tab.WaitText("#when", "JST")

	r.visit("plan", "/tournaments/new")
	tab.Tap("[name=when][value=weekly]")
	tab.WaitText("#zone", "Asia/Tokyo")
	r.look("plan-weekly")
	tab.Tap("[name=when][value=now]")
	tab.Tap("[name=game][value=domineering]")
	tab.Type("#name", "Olena")
	tab.Tap("#make")
	tab.WaitPath("/e/")
	r.tournament(tab.Path(), ann, boris, robot)
	r.visit("tournaments", "/tournaments")
	r.visit("trophies", "/p/Olena")

	tab.Open(c.url + "/p/ann")
	tab.Tap("#follow")
	tab.WaitFor("#unfollow")
	r.look("friend")
	must(boris.Pairing().Play(c.ctx, lobby.Request{Game: "krot", Challenge: "Olena"}))
	c.ok(ann.Club().Room("").Say("Anyone for Krot tonight?"))
	c.ok(robot.Club().Room("").Say("I am always free."))
	tab.Open(c.url)
	r.look("challenged")
	tab.Tap("#banners [formaction$=later]")
	tab.WaitFor("#needs")
	tab.Settle()
	tab.Tap("#line-2 button")
	r.look("club")
	tab.Tap("#friends .button")
	tab.WaitPath("/new/")
	r.look("challenge")

	tab.Open(c.url + "/me")
	tab.Tap("#topic-on")
	tab.WaitFor("#topic")
	r.look("calls")
}

// tournament goes through a round robin whose maker is at the tab. The members resign a game, and withdraw.
func (r tour) tournament(path string, members ...*lobby.Session) {
	tab, code := r.tab, r.club.tournament(members[0], path).Code
	for _, s := range members {
		s.Tournaments().Attend("")
		r.ok(s.Tournaments().Join(code))
	}
	r.ok(members[1].Club().Room(code).Say("Усім привіт!"))
	tab.WaitFor("#line-1")
	r.look("event-coming")
	tab.Tap("#do-start")
	tab.WaitPath("/g/")
	for _, s := range members { // so that the standings stay on show
		s.Tournaments().StopAttending()
	}
	resign := func(wanted func(db.GameID) bool) {
		for _, s := range members {
			if game := viewer.DueAt(s); game != 0 && wanted(game) {
				r.ok(must(viewer.Sit(s, game)).Do(r.ctx, viewer.Resign))
				return
			}
		}
	}
	resign(func(game db.GameID) bool { return fmt.Sprint("/g/", game) == tab.Path() })
	tab.WaitFor("#to-tournament")
	tab.WaitPath("/e/")
	r.look("event-running")
	resign(func(db.GameID) bool { return true })
	for _, s := range members {
		r.ok(s.Tournaments().Leave(code))
	}
	tab.WaitFor("#podium")
	r.look("event-podium")
}

// notifications stands for the browser's own, which a browser with no screen neither asks about nor shows.
const notifications = `window.raised = []; document.hasFocus = () => false; window.Notification = class {
	static permission = 'default'
	static async requestPermission() { this.permission = 'granted' }
	constructor(title, {body}) { raised.push(body) }
}; true`

func beCalledBack(c *club, tab *webtest.Tab) {
	tab.Open(c.url + "/me")
	tab.Type("#name", "bob")
	tab.Tap(`[action="/me/name"] button`)
	tab.WaitFor("#calls")
	tab.Settle()
	webtest.Eval[bool](tab, notifications)
	challenge := func(name string) {
		must(c.member(name).Pairing().Play(c.ctx, lobby.Request{Game: "krot", Challenge: "bob"}))
		tab.WaitText("#banners", name)
	}
	challenge("ann")
	tab.Wait("document.title.startsWith('A challenge') && Notification.permission === 'default'")
	tab.Tap("#allow-calls")
	tab.WaitFor("#stop-calls")
	challenge("cat")
	tab.Tap("#stop-calls")
	challenge("dan")
	if raised := webtest.Eval[[]string](tab, "raised"); len(raised) != 1 || raised[0] != "cat challenges you to Krot" {
		c.t.Errorf("the notifications were %q", raised)
	}
}
