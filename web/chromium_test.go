package web_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web"
	"boneyard/web/webtest"
)

// TestInChromium has all that needs a real browser, so that one process serves.
func TestInChromium(t *testing.T) {
	if testing.Short() {
		t.Skip("whole games in a browser are not short")
	}
	chromium := webtest.StartChromium(t)
	for _, test := range []struct {
		name string
		run  func(*club, *webtest.Tab)
	}{
		{"an invited friend plays a Krot match", playKrotWithAFriend},
		{"Domineering against the computer", playDomineering},
		{"a Zen deal", playZen},
		{"a puzzle, with a slip", solveAPuzzle},
		{"by keyboard alone", playByKeyboard},
		{"no mishap loses or doubles a move", surviveMishaps},
		{"a notification comes only once it is allowed", beCalledBack},
		{"the analysis board", tourAnalysis},
		{"every page", tourPages},
		{"the club's pages", tourClub},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.run(openClub(t, web.Config{Limits: web.Limits{MessageRate: 1000}}), chromium.Person(t, webtest.Phone))
		})
	}
}

// await returns the table once it is the visitor's turn, or the game is over.
func (c *club) await(stay *viewer.Stay, seat games.Seat) (t viewer.Table) {
	c.eventually("it is the player's turn", func() bool {
		t = stay.Table()
		return t.Over() || t.Turn == seat
	})
	return t
}

func (c *club) solve(p games.Position) engine.Solution {
	s := c.lobby.Anonymous()
	defer s.Close()
	return engine.NewPool(1, 12<<20).Solve(c.ctx, s.Client(), p, engine.Query{})
}

// quickest is the move that leaves the fewest replies, which keeps a match short.
func quickest(p games.Position) games.Move {
	best, fewest := games.Move(nil), 0
	for _, m := range p.Moves() {
		if replies := len(games.MustPlay(p, m).Moves()); best == nil || replies < fewest {
			best, fewest = m, replies
		}
	}
	return best
}

func playKrotWithAFriend(c *club, tab *webtest.Tab) {
	ann := c.member("ann")
	tab.Open(c.url + c.invite(ann, lobby.Request{Game: "krot"}))
	tab.WaitText("h1", "ann invites you to play Krot")
	tab.Type("[name=name]", "Оля")
	tab.Tap("#accept")
	tab.WaitPath("/g/")
	host := c.sit(ann, tab.Path())

	tab.Type("#say input", "<b>hi</b>")
	c.ok(host.Say("hello"))
	tab.WaitText("#chat ol", "hello")
	tab.Tap("#say button") // what was typed has outlived the redraw
	tab.WaitText("#chat ol", "Оля (guest) <b>hi</b>")

	for t := host.Table(); !t.Over(); t = host.Table() {
		if t.YourTurn() {
			c.ok(host.Play(t.Revision, quickest(t.Position())))
			continue
		}
		tab.WaitFor(fmt.Sprintf(`[data-revision="%d"]`, t.Revision))
		tab.Play(t.Position(), quickest(t.Position()))
	}
	result := map[bool]string{true: "You lose.", false: "You win!"}[host.Table().Winner == host.Table().Seat]
	tab.WaitText("#status", result)

	c.ok(host.Do(c.ctx, viewer.Rematch))
	tab.WaitText("#status", "ann wants a rematch.")
	tab.Tap("#do-rematch")
	tab.WaitPath(fmt.Sprint("/g/", host.Table().Next))
}

func playDomineering(c *club, tab *webtest.Tab) {
	tab.Open(c.url + "/new/domineering")
	tab.Tap(`[name=option-rows][value="4"]`)
	tab.Tap(`[name=option-columns][value="4"]`)
	tab.Tap(".sticky button")
	tab.WaitPath("/g/")
	watcher := c.sit(c.member("ann"), tab.Path())
	dice := rand.New(rand.NewPCG(1, 1))
	for t := c.await(watcher, 0); !t.Over(); t = c.await(watcher, 0) {
		tab.WaitFor(fmt.Sprintf(`[data-revision="%d"]`, t.Revision))
		legal := t.Position().Moves()
		tab.Play(t.Position(), legal[dice.IntN(len(legal))])
	}
	tab.WaitText("#spoken", "Computer: ")
	tab.Tap("#do-review")
	tab.Wait(fmt.Sprintf("document.querySelectorAll('#marks .mark').length === %d", len(watcher.Table().Position().History())))
	tab.Tap("#to-start")
	tab.Press(kb.ArrowRight)
	tab.WaitText("#ply", "1 / ")
}

func playZen(c *club, tab *webtest.Tab) {
	tab.Open(c.url)
	tab.Tap(`[action="/play/zen"] .primary`)
	tab.WaitPath("/g/")
	p := c.table(tab.Path()).Position()
	for _, m := range c.solve(p).Line {
		tab.Play(p, m)
		p = games.MustPlay(p, m)
	}
	tab.WaitText("#status", "Solved!")
}

// duel seats the tab's person at Domineering against ann, with the move.
func (c *club) duel(tab *webtest.Tab) *viewer.Stay {
	ann := c.member("ann")
	tab.Open(c.url + c.invite(ann, lobby.Request{Game: "domineering"}))
	tab.Tap("#accept")
	tab.WaitPath("/g/")
	host := c.sit(ann, tab.Path())
	c.reply(host)
	tab.WaitFor("[data-turn=yours]")
	return host
}

// reply makes a move, if it is the visitor's turn.
func (c *club) reply(stay *viewer.Stay) {
	if t := stay.Table(); t.YourTurn() {
		c.ok(stay.Play(t.Revision, t.Position().Moves()[0]))
	}
}

func playByKeyboard(c *club, tab *webtest.Tab) {
	tab.Resize(webtest.Desktop)
	host := c.duel(tab)
	focused := func() string { return webtest.Eval[string](tab, "document.activeElement.dataset.pick ?? ''") }
	for tabs := 0; focused() == ""; tabs++ {
		if tabs == 20 {
			c.t.Fatal("Tab never reaches the board")
		}
		tab.Press(kb.Tab)
	}
	first := focused()
	tab.Press(kb.ArrowDown + kb.ArrowRight)
	chosen := focused()
	tab.Press(kb.Enter)
	tab.Press(kb.Enter)
	if chosen == first || !host.Table().YourTurn() {
		c.t.Fatalf("the focus went from %s to %s, and no move was made", first, chosen)
	}
	c.reply(host)
	tab.WaitText("#spoken p:last-child", "ann: ")
	if now, said := focused(), tab.Text("#spoken p:last-child"); now != chosen || !strings.HasSuffix(said, "Your move.") {
		c.t.Errorf("after the reply the focus is on %q, want %q, and the screen reader is told %q", now, chosen, said)
	}
}

func surviveMishaps(c *club, tab *webtest.Tab) {
	host := c.duel(tab)
	path := tab.Path()
	// across previews a move, confirms it after the mishap has begun, and sees it made once.
	across := func(begin, end func()) {
		c.t.Helper()
		before := host.Table()
		tab.WaitFor(fmt.Sprintf(`[data-revision="%d"]`, before.Revision))
		move := before.Position().Moves()[0]
		picks := webtest.Picks(before.Position(), move)
		tab.Tap(webtest.Pick(picks[0]))
		begin()
		tab.WaitFor("#offline")
		for range 3 {
			tab.Touch(webtest.Pick(picks[1]))
		}
		end()
		tab.WaitFor("[data-turn=theirs]")
		tab.Wait("document.getElementById('offline').hidden")
		if got, want := host.Table().Position().Record(), games.MustPlay(before.Position(), move).Record(); got != want {
			c.t.Fatalf("the game is %s, want %s", got, want)
		}
		c.reply(host)
	}
	across(func() { tab.SetOffline(true) }, func() { tab.SetOffline(false) })
	across(func() { tab.SetOffline(true) }, func() { // the phone drops the page, and loads it again later
		tab.Open("about:blank")
		tab.SetOffline(false)
		tab.Open(c.url + path)
	})
	across(c.stop, func() {
		c.start()
		host = c.sit(c.member("ann"), path)
	})

	tab.Reload()
	tab.Tap(".brand")
	tab.WaitFor(`#needs [href="` + path + `"]`)
	tab.Back(path)
	second := tab.Another()
	second.Open(c.url + path)
	p := host.Table().Position()
	second.Play(p, p.Moves()[0])
	tab.WaitFor("[data-turn=theirs]")
}
