package command

import (
	"strings"
	"testing"

	"boneyard/lobby"
)

func TestAGuestIsMarkedAndComesBack(t *testing.T) {
	c := openClub(t)
	zed := c.start("guest zed", "play domineering --table t1")
	zed.await("waiting")
	ann := c.start("ann", "play --table t1")
	code := zed.await("guest").Code
	ann.await("position")
	c.expect(exitOK, "cat", "who", "zed (guest)")
	c.expect(exitOK, "cat", "tables", "zed (guest)")
	c.expect(exitOK, "cat", "tables --json", `"guests":["zed"]`)
	c.expect(exitOK, "ann", "games", "zed (guest)")
	c.expect(exitOK, "ann", "games --json", `"opponent":"zed"`)
	c.expect(exitOK, "ann", "resume", "against zed (guest).")

	zed.send("quit")
	<-zed.exit
	c.expect(exitBadInput, "guest", "resume aaaa-aaaa", "code is wrong")
	c.expect(exitOK, "guest", "resume "+strings.ToUpper(code), "To go on: ssh host resume "+code)
	if at := c.query("guest", "resume "+code); at[0].Code != code || at[1].Opponent != "ann" {
		t.Errorf("the guest comes back to %+v", at)
	}

	c.run(exitOK, "laptop", "link "+code)
	c.expect(exitOK, "laptop", "whoami --json", `{"name":"zed","guest":false,"key":"key-laptop","bot":false}`)
	c.expect(exitOK, "laptop", "resume", "against ann.")
	c.expect(exitBadInput, "guest", "resume "+code, "code is wrong")
}

func TestAGuestWithNoGame(t *testing.T) {
	c := openClub(t)
	if me := c.query("guest", "whoami")[0]; len(me.Code) != len("abcd-efgh") {
		t.Errorf("whoami gives %+v", me)
	}
	c.expect(exitFailure, "guest", "link", "ssh-keygen")
}

func TestLinksForABrowser(t *testing.T) {
	c := openClub(t)
	if text := c.run(exitOK, "ann", "play krot --table t1") + c.run(exitOK, "ann", "link"); strings.Contains(text, "browser") {
		t.Errorf("a server with no pages prints:\n%s", text)
	}
	c.web = "https://example.org"
	c.expect(exitOK, "ann", "play krot --table t2", "in a browser: https://example.org/t/t2")
	c.expect(exitOK, "ann", "play krot --table t3 --json", `"url":"https://example.org/t/t3"`)
	c.expect(exitOK, "ann", "link", "in a browser: https://example.org/k/")

	browser, err := c.lobby.Connect(lobby.Identity{Key: lobby.BrowserKey("cookie")})
	if err != nil {
		t.Fatal(err)
	}
	defer browser.Close()
	if err := browser.Account().Link(c.query("ann", "link")[0].Code, false); err != nil {
		t.Fatal(err)
	}
	c.expect(exitOK, "ann", "keys", string(lobby.BrowserKey("cookie"))+" (a browser)")
	c.run(exitOK, "ann", "keys remove "+string(lobby.BrowserKey("cookie")))
}
