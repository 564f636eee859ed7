package web_test

import (
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/web"
	"boneyard/web/webtest"
)

const (
	zenDeal    = "zen ten classic 41,52,66 51,55,62 31,54,65 32,43,51 22,22,63 33,33,44 53,64,65 42,55,61 11,44,66 11,21,61 31,64"
	krotMiddle = "krot 7x8 00,11,21,30,33,41,42,50,53,55,61,62,64,65/10,20,22,31,32,40,43,44,51,52,54,60,63,66 " +
		"21@d4e4 10@f4g4 30@g2g3 31@f2e2 61@c2d2 63@b2b3 53@b5b4 52@b6c6"
)

func analysisOf(record string) string { return "/analyse?record=" + url.QueryEscape(record) }

func tourAnalysis(c *club, tab *webtest.Tab) {
	r := tour{club: c, tab: tab}
	if path := os.Getenv("AXE_CORE"); path != "" {
		r.axe = string(must(os.ReadFile(path)))
	}
	judged := func() { tab.WaitFor(".analysing:not([data-working])") }
	tab.SetLanguage(*language)
	tab.Open(c.url)
	tab.Tap("#analyse")
	tab.WaitPath("/analyse/new")
	r.look("positions")

	const opening = "domineering 8x8 V b1b2 c2d2 g3g4 e7f7 b5b6 d4e4 g7g8 a7b7 e5e6"
	tab.Type("[name=record]", opening+" f1g1")
	tab.Tap("#open")
	judged()
	tab.WaitFor("#board .sign.win, #board .sign.loss")
	tab.Tap("#to-before")
	before := must(all.Parse(opening))
	tab.Play(before, must(before.ParseMove("c8d8")))
	tab.WaitFor("#line .fork")
	judged()
	r.look("analysis-domineering")
	tab.Wait(`location.search.endsWith('e5e6+c8d8')`)
	tab.SetOffline(true)
	tab.WaitFor("#offline")
	tab.SetOffline(false)
	tab.Wait("document.getElementById('offline').hidden")
	tab.Tap("#line .fork")
	tab.WaitText("#line [aria-current]", "f1g1")
	tab.Reload()
	tab.WaitText("#line [aria-current]", "f1g1")

	arrange := func(name string) {
		tab.Tap("#show-menu")
		tab.Tap("#arrange")
		tab.WaitPath("/analyse/arrange")
		r.look(name)
	}
	arrange("arrange-domineering")
	tab.Tap("#clear")
	tab.Tap("#tray-1 button")
	tab.Tap("#done")
	tab.Wait(`location.search.endsWith('8x8+V+holes=a1')`)

	tab.Open(c.url + analysisOf(zenDeal))
	judged()
	r.look("analysis-zen")
	arrange("arrange-zen")
	tab.Tap("#tray-0 button")
	tab.WaitText("#missing", "1")
	r.look("arrange-zen-gap")
	tab.Tap("#tray-1 .standing")
	tab.WaitFor("#done")

	tab.Open(c.url + analysisOf(krotMiddle))
	arrange("arrange-krot")
	tab.Open(c.url + analysisOf(krotMiddle))
	judged()
	r.look("analysis-krot")
	tab.Tap("#best")
	tab.Tap("#to-end")
	tab.WaitFor("[data-turn=over]")
	tab.Tap("#to-before")
	tab.Tap("#show-menu")
	tab.Tap("#show-share")
	r.look("analysis-share")
	tab.Tap("#share .shut")
	tab.Tap("#show-menu")
	tab.Tap("#show-play")
	tab.Tap("#play-on [name=level]")
	tab.WaitPath("/g/")
}

func TestEveryGameHasAnAnalysisBoard(t *testing.T) {
	c := openClub(t, web.Config{})
	ann := c.visitor()
	for _, g := range all.Games() {
		p := g.Deal(must(g.Complete(g.Traits().ToLearnOn)), 0, engine.NewRand(1))
		socket, move := ann.dial(analysisOf(p.Record()), ""), p.Moves()[0].String()
		must(socket.Read(c.ctx))
		if u := must(socket.Do(c.ctx, "play", move)); u.Notice.Text != "" || !strings.Contains(socket.Main, `aria-current="step"`) {
			t.Errorf("%s: %+v", g.Name(), u.Notice)
		}
		if u := must(socket.Do(c.ctx, "play", "<b>")); u.Notice.Text == "" {
			t.Errorf("%s takes junk for a move", g.Name())
		}
		socket.Close()
	}
	c.shows(ann.get(analysisOf("krot 3x6 <i>/11")), http.StatusBadRequest, "&lt;i&gt;")
}

func TestTheAnalysisBoardCountsAsHelpButItsGetDoesNot(t *testing.T) {
	c := openClub(t, web.Config{})
	host, ann := c.member("bob"), c.visitor()
	path := ann.post(c.invite(host, lobby.Request{Game: "krot"}), "name=ann").Path
	id := db.GameID(must(strconv.Atoi(strings.TrimPrefix(path, "/g/"))))
	consulted := func() (marked bool) {
		c.ok(c.store.View(func(tx *db.Tx) error {
			g, err := tx.Game(id)
			marked = g.Seats[0].Consulted || g.Seats[1].Consulted
			return err
		}))
		return marked
	}
	board := analysisOf(c.table(path).Position().Record())
	c.shows(ann.get(board), http.StatusOK)
	if consulted() {
		t.Fatal("a GET has spoilt the game")
	}
	socket := ann.dial(board, "")
	c.until(socket, `id="consent"`)
	must(socket.Do(c.ctx, "step", "0"))
	if consulted() || strings.Contains(socket.Main, "data-working") {
		t.Fatal("the solver has started with no consent")
	}
	must(socket.Do(c.ctx, "consent", ""))
	c.eventually("the game is marked", consulted)
}
