package web_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/webtest"
)

var (
	pictures = flag.String("pictures", "", "save every page in this folder, at both sizes, light and dark")
	language = flag.String("language", "uk", "the language of the tour of pages")
)

// tour looks at pages as a designer would, and as a screen reader does.
type tour struct {
	*club
	tab *webtest.Tab
	// axe is the source of axe-core, if there is one.
	axe string
}

// faults lists what makes a page hard to use on a phone.
const faults = `[
	...(document.documentElement.scrollWidth > 360 ? ['it scrolls sideways'] : []),
	...[...document.querySelectorAll('.button, .masthead nav a, input:not([type=checkbox]), .rows a, .chips a')]
		.filter(el => el.checkVisibility() && Math.min(el.offsetWidth, el.offsetHeight) < 44)
		.map(el => 'a thumb would miss ' + el.outerHTML.slice(0, 80)),
	...[...document.querySelectorAll('.button')].filter(el => el.scrollWidth > el.clientWidth + 1).map(el => 'no room for ' + el.innerText),
]`

const accessibility = `axe.run({resultTypes: ['violations']}).then(r => r.violations.map(v =>
	v.impact + ' ' + v.id + ': ' + v.nodes[0].html.slice(0, 100) + ' ' + v.nodes[0].failureSummary))`

func (r tour) look(name string) {
	r.t.Helper()
	found := webtest.Eval[[]string](r.tab, faults)
	found = append(found, r.audit()...)
	for _, fault := range found {
		r.t.Errorf("%s: %s", name, fault)
	}
	if *pictures == "" {
		return
	}
	for _, screen := range []webtest.Screen{webtest.Desktop, webtest.Phone} {
		screen.Sharp = screen.Touch
		r.tab.Resize(screen)
		for _, dark := range []bool{true, false} {
			r.tab.SetDark(dark)
			file := fmt.Sprintf("%s-%d-%s.png", name, screen.Width, map[bool]string{false: "light", true: "dark"}[dark])
			r.ok(os.WriteFile(filepath.Join(*pictures, file), r.tab.Screenshot(screen.Touch && !r.tab.Has("dialog[open]")), 0o600))
		}
	}
}

// audit runs axe-core in light, and its check of contrast in the dark too.
func (r tour) audit() []string {
	if r.axe == "" {
		return nil
	}
	if !webtest.Eval[bool](r.tab, "'axe' in window") {
		webtest.Eval[bool](r.tab, r.axe+"; true")
	}
	r.tab.SetDark(true)
	found := webtest.Eval[[]string](r.tab, `axe.run({runOnly: ['color-contrast']}).then(r => r.violations.map(v => 'in the dark: ' + v.nodes[0].html))`)
	r.tab.SetDark(false)
	return append(found, webtest.Eval[[]string](r.tab, accessibility)...)
}

func (r tour) visit(name, path string) {
	r.t.Helper()
	r.tab.Open(r.url + path)
	r.look(name)
}

// newTour is in Ukrainian by default, whose words are the longest.
func newTour(c *club, tab *webtest.Tab) tour {
	r := tour{club: c, tab: tab}
	c.t.Run("axe-core", func(t *testing.T) {
		if os.Getenv("AXE_CORE") == "" {
			t.Skip("set AXE_CORE to the path of axe.min.js, from npm, to run it on every page")
		}
		r.axe = string(must(os.ReadFile(os.Getenv("AXE_CORE"))))
	})
	tab.SetLanguage(*language)
	tab.SetDark(false)
	return r
}

func tourPages(c *club, tab *webtest.Tab) {
	r := newTour(c, tab)
	ann, boris := c.member("ann"), c.member("Борис")
	past := r.playOut(ann, boris)
	must(boris.Pairing().Play(c.ctx, lobby.Request{Game: "domineering", Quick: true}))

	r.visit("home", "/")
	r.visit("missing", "/t/nothing")
	r.visit("rules", "/rules/zen")
	r.visit("setup", "/new/krot")
	r.visit("top", "/top")
	r.visit("profile", "/p/ann")
	tab.Open(c.url + past)
	tab.Wait("!document.getElementById('judging')")
	tab.Tap("#marks button:has(.blunder), #marks li:last-child button")
	r.look("replay")

	r.visit("invitation", c.invite(ann, lobby.Request{Game: "krot", Clock: db.Clock{Base: 10 * time.Minute, Increment: 5 * time.Second}}))
	tab.Type("[name=name]", "Olena")
	tab.Tap("#accept")
	tab.WaitPath("/g/")
	r.tables(c.sit(ann, tab.Path()))
	r.ownPages(ann)
}

// playOut plays a small game between two members, and returns its path.
func (r tour) playOut(a, b *lobby.Session) string {
	offer := r.invite(a, lobby.Request{Game: "domineering", Options: games.Options{Size: games.Size{Rows: 4, Cols: 5}}})
	path := fmt.Sprint("/g/", must(b.Pairing().Play(r.ctx, lobby.Request{Table: offer[len("/t/"):]})))
	stays := []*viewer.Stay{r.sit(a, path), r.sit(b, path)}
	for i := 0; !stays[0].Table().Over(); i++ {
		r.reply(stays[i%2])
	}
	return path
}

// roomiest is a move after which the round goes on for as long as may be.
func roomiest(p games.Position, dice *rand.Rand) (best games.Move) {
	most := -1
	for _, m := range p.Moves() {
		if replies := len(games.MustPlay(p, m).Moves()) + dice.IntN(3); replies > most {
			best, most = m, replies
		}
	}
	return best
}

func (r tour) tables(host *viewer.Stay) {
	tab, dice := r.tab, rand.New(rand.NewPCG(3, 4))
	t := host.Table()
	for ; len(t.Position().History()) < 7 || t.YourTurn(); t = host.Table() {
		if t.YourTurn() {
			r.ok(host.Play(t.Revision, roomiest(t.Position(), dice)))
		} else {
			tab.Play(t.Position(), roomiest(t.Position(), dice))
		}
	}
	r.ok(host.Say("Good luck!"))
	tab.WaitFor("#chat li")
	picks := webtest.Picks(t.Position(), roomiest(t.Position(), dice))
	for _, token := range picks[:len(picks)-1] {
		tab.Tap(webtest.Pick(token))
	}
	r.look("krot")
	tab.Tap("#show-rules")
	r.look("krot-rules")
	tab.Tap("#rules .shut")
	tab.Tap("#show-menu")
	r.look("menu")
	tab.Tap("#do-resign")
	tab.Tap("#ask-resign .primary")
	r.look("result")

	for _, game := range []string{"domineering", "zen"} {
		tab.Open(r.url + "/rules/" + game)
		tab.Tap("form .primary")
		tab.WaitFor("[data-turn=yours]")
		tab.Settle()
		tab.Tap("#do-hint")
		tab.WaitFor("#board :is(.hinted, .hint)")
		r.look(game)
	}
}

func (r tour) ownPages(ann *lobby.Session) {
	tab := r.tab
	tab.Open(r.url + "/daily")
	tab.Tap(`[action="/daily/domineering"] .primary`)
	tab.WaitFor("#do-reveal")
	r.look("puzzle")
	p := must(ann.Study().DailyPuzzle(r.ctx, "domineering")).Position
	tab.Play(p, r.losing(p))
	tab.Tap("#to-end")
	r.look("puzzle-refuted")
	tab.Tap("#do-reveal")
	tab.Tap("#ask-reveal .primary")
	tab.Wait("parseInt(document.querySelector('#side:has(#more) #ply')?.innerText) > 0") // it plays by itself
	r.look("puzzle-revealed")
	tab.Tap(`[formaction$=mistakes]`)
	tab.WaitFor("#board .cover")
	r.look("puzzle-none")
	r.visit("daily", "/daily")

	tab.Open(r.url)
	tab.Tap(`[action="/play/krot"] [value=friend]`)
	tab.WaitPath("/t/")
	r.look("waiting")
	must(ann.Pairing().Play(r.ctx, lobby.Request{Game: "krot", Challenge: "Olena"}))
	r.visit("home-busy", "/")
	tab.Tap(`#banners [formaction$=cancel]`)
	tab.Wait("!document.querySelector('.urgent')")

	tab.Open(r.url + "/me")
	tab.Tap("#add")
	tab.WaitPath("/me/link")
	r.look("link")
	r.ok(r.member("laptop").Account().Link(tab.Text("#code"), false))
	tab.WaitFor(".key")
	r.look("account")
	r.visit("link-confirm", "/k/abcd-efgh-ijkl")
}
