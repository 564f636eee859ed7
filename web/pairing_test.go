package web_test

import (
	"strings"
	"testing"
	"time"

	"boneyard/lobby"
	"boneyard/web"
	"boneyard/web/webtest"
)

func TestAQuickMatchTakesTheWaitingBrowserToItsTable(t *testing.T) {
	c := openClub(t, web.Config{})
	first, second := c.visitor(), c.visitor()
	socket := first.dial(first.post("/play/domineering", "against=anyone&name=Olena").Path, "")
	path := second.post("/play/domineering", "against=anyone&name=Taras").Path
	if players := c.table(path).Players; players[0].Name+players[1].Name != "OlenaTaras" && players[1].Name+players[0].Name != "OlenaTaras" {
		t.Fatalf("%s seats %v", path, players)
	}
	must(socket.Until(c.ctx, func(u webtest.Update) bool { return u.Go == path || u.Visit == path }))
}

func TestTheStakesThatAreChosenHoldAndShow(t *testing.T) {
	for fields, stakes := range map[string]string{"": "rated", "&casual=on": "casual"} {
		c := openClub(t, web.Config{})
		v := c.visitor()
		v.post("/me/keep", "name=Olena")
		invitation := v.post("/play/domineering", "against=friend"+fields).Path
		must(c.member("ann").Pairing().Play(c.ctx, lobby.Request{Game: "domineering", Table: strings.TrimPrefix(invitation, "/t/")}))
		page := v.get(invitation)
		c.shows(page, 200, stakes)
		if rated := c.table(page.Path).Rated; rated != (stakes == "rated") {
			t.Errorf("in a %s game, Rated is %v", stakes, rated)
		}
	}
}

func TestABrowserClaimsTheGameOfSomeoneWhoHasLeft(t *testing.T) {
	c := openClub(t, web.Config{})
	c.stop()
	c.grace = 10 * time.Millisecond
	c.start()
	v, path, host := c.match(lobby.Request{Game: "domineering"})
	socket := v.dial(path, "")
	for range 6 {
		position := host.Table().Position()
		c.play(socket, position, position.Moves()[0])
		c.reply(host)
	}
	position := host.Table().Position()
	c.play(socket, position, position.Moves()[0])
	host.Leave()
	c.until(socket, `id="do-claim"`)
	must(socket.Do(c.ctx, "claim", ""))
	c.until(socket, "You win!")
}
