package web_test

import (
	"net/http"
	"strings"
	"testing"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web"
	"boneyard/web/webtest"
)

// account is a browser that has kept its games.
func (c *club) account(name string) visitor {
	v := c.visitor()
	v.post("/me/keep", "name="+name)
	return v
}

func TestEveryChatCanMuteBlockAndReport(t *testing.T) {
	t.Parallel()
	for _, place := range []string{"club", "tournament", "table"} {
		c := openClub(t, web.Config{})
		ann, bob, root := c.member("ann"), c.account("bob"), c.member("root")
		admin, _ := root.Admin()
		path, room, silence := "/", ann.Club().Room(""), "mute"
		switch place {
		case "tournament":
			path = c.host(ann, db.Plan{Game: "krot"})
			room = ann.Club().Room(c.tournament(ann, path).Code)
		case "table":
			path, silence = bob.post(c.invite(ann, lobby.Request{Game: "krot"}), "").Path, "block"
			room = c.sit(ann, path).Room()
		}
		s := bob.dial(path, "")
		c.ok(room.Say("<i>rude</i>"))
		c.until(s, "&lt;i&gt;rude")
		must(s.Do(c.ctx, "chat", "please stop"))
		must(s.Do(c.ctx, "line", "1"))
		c.until(s, `data-do="report"`)
		must(s.Do(c.ctx, "report", "manners"))
		if got := must(admin.Reports()); len(got) != 1 || got[0].Line != "<i>rude</i>" || got[0].Reason != "manners" || len(got[0].Context) != 2 {
			t.Errorf("%s: the reports are %+v", place, got)
		}
		must(s.Do(c.ctx, silence, "ann"))
		if strings.Contains(s.Main, "rude") || !strings.Contains(s.Main, "please stop") {
			t.Errorf("%s: after %s the chat is wrong", place, silence)
		}
		c.shows(bob.post("/p/ann", "do=report&reason=again"), http.StatusOK, "has gone to the admins")
	}
}

func TestAChallengeWaitsAndCallsBack(t *testing.T) {
	t.Parallel()
	c := openClub(t, web.Config{})
	c.member("ann").Close()
	bob := c.account("bob")
	bob.post("/p/ann", "do=follow")
	c.shows(bob.get("/"), http.StatusOK, "friend · away", "?challenge=ann")
	waiting := bob.post("/play/krot", "challenge=ann&clock=correspondence&casual=on")
	c.shows(waiting, http.StatusOK, "waits for ann for two weeks", "casual")

	elsewhere, ann := bob.dial("/top", ""), c.member("ann")
	must(ann.Pairing().Play(c.ctx, lobby.Request{Table: strings.TrimPrefix(waiting.Path, "/t/")}))
	game := c.next(elsewhere, func(u webtest.Update) bool { return u.Visit != "" }).Visit
	table, seat := bob.dial(game, ""), c.sit(ann, game)
	c.reply(seat)
	c.until(table, `data-turn="yours"`)
	c.shows(bob.get("/"), http.StatusOK, "<title>Your move · Boneyard", "Your move against ann in Krot", "friend · online")

	still := bob.dial("/rules/zen", "")
	must(ann.Pairing().Play(c.ctx, lobby.Request{Game: "domineering", Clock: lobby.Clocks()[3], Challenge: "bob"}))
	if u := c.next(still, func(u webtest.Update) bool { return u.Call.Text != "" }); u.Call.Text != "ann challenges you to Domineering" || !strings.Contains(u.Banners, "rated") {
		t.Errorf("the challenge comes as %+v", u)
	}
	challenge := "/t/" + ann.Pairing().Offers()[0].Code
	c.shows(bob.post(challenge+"/later", ""), http.StatusOK, "Put off")
	ann.Close()
	c.shows(bob.get(challenge), http.StatusOK, "it goes back to them", "no clock runs before")
	c.shows(bob.post(challenge, ""), http.StatusOK, "waits for ann")
}

func TestProgramsHaveTheirOwnBoards(t *testing.T) {
	t.Parallel()
	c := openClub(t, web.Config{})
	one, two, anyone := c.member("one"), c.member("two"), c.visitor()
	c.ok(one.Account().DeclareBot())
	c.ok(two.Account().DeclareBot())
	game := c.invite(one, lobby.Request{Game: "domineering"})
	must(two.Pairing().Play(c.ctx, lobby.Request{Table: strings.TrimPrefix(game, "/t/")}))
	first, second := c.sit(one, "/g/1"), c.sit(two, "/g/1")
	for !first.Table().Over() {
		c.reply(first)
		c.reply(second)
	}
	const board = "/top?game=domineering&by=" + string(db.Ratings)
	c.shows(anyone.get(board+"&of=bots"), http.StatusOK, "one (bot)", "two (bot)")
	if strings.Contains(anyone.get(board).Body, "(bot)") {
		t.Error("programs are on the people's board")
	}
}

func TestACasualMoveMayBeTakenBack(t *testing.T) {
	t.Parallel()
	c := openClub(t, web.Config{})
	ann, bob := c.member("ann"), c.account("bob")
	offer := c.invite(ann, lobby.Request{Game: "domineering", Casual: true})
	c.shows(bob.get(offer), http.StatusOK, "· casual")
	game := bob.post(offer, "").Path
	seat, own := c.sit(ann, game), c.sit(must(c.lobby.Connect(lobby.Identity{Key: bob.key()})), game)
	c.reply(own)
	c.reply(seat)
	s, made := bob.dial(game, ""), len(seat.Table().Position().History())
	c.ok(seat.Do(c.ctx, viewer.TakeBack))
	c.until(s, `id="do-grant"`)
	must(s.Do(c.ctx, "refuse", ""))
	c.reply(own)
	c.until(s, `data-turn="theirs"`)
	must(s.Do(c.ctx, "take-back", ""))
	c.ok(seat.Do(c.ctx, viewer.Grant))
	c.ok(seat.Do(c.ctx, viewer.TakeBack))
	c.until(s, `id="do-grant"`)
	must(s.Do(c.ctx, "grant", ""))
	if left := len(seat.Table().Position().History()); left != made-1 {
		t.Errorf("%d moves of %d are left", left, made)
	}
}
