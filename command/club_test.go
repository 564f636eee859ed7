package command

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/lobby"
)

func TestFriendsComeFirst(t *testing.T) {
	onFakeClock(t, func(c club) {
		c.connect("bob")
		c.connect("zoe")
		c.run(exitOK, "dan", "whoami")
		c.expect(exitOK, "ann", "follow zoe --json", `{"ok":true}`)
		c.run(exitOK, "ann", "follow dan")
		c.expect(exitOK, "ann", "follow --json", `{"name":"zoe","online":true,"bot":false}`+"\n"+`{"name":"dan","online":false`)
		c.expect(exitOK, "ann", "who", "zoe, friend\nann\nbob")
		c.run(exitOK, "ann", "unfollow zoe")
		c.expect(exitOK, "ann", "who", "ann\nbob\nzoe\n")
		c.expect(exitBadInput, "ann", "follow nobody", "there is no player")
	})
}

func TestAChallengeWaitsForSomeoneWhoIsAway(t *testing.T) {
	onFakeClock(t, func(c club) {
		c.expect(exitOK, "bob", "inbox", "Nothing needs you.")
		c.expect(exitOK, "ann", "play domineering --challenge bob --clock 5+3", "waits for bob for two weeks, even if you leave")
		c.expect(exitOK, "bob", "inbox --wait --json", `{"kind":"challenge","name":"ann","id":"`)
		c.run(exitOK, "bob", "later ann")
		c.expect(exitOK, "bob", "inbox", "ann challenges you to Domineering · put off")
		c.expect(exitBadInput, "bob", "later cat", "not open")

		c.expect(exitOK, "bob", "accept ann", "the challenge goes back as yours")
		bob := c.start("bob", "accept")
		bob.await("listening")
		ann := c.start("ann", "accept bob")
		if mine, theirs := ann.await("position"), bob.await("position"); mine.ID != theirs.ID || !mine.Rated {
			c.Errorf("%+v and %+v", mine, theirs)
		}
	})
}

func TestInboxWaitsForWhatHasNotBeenPutOff(t *testing.T) {
	onFakeClock(t, func(c club) {
		c.run(exitOK, "bob", "whoami")
		c.run(exitOK, "cat", "play krot --challenge bob")
		c.run(exitOK, "bob", "later cat")
		code := c.newTournament("krot --at 2h --name Cup")
		c.run(exitOK, "bob", "tournament join "+code)

		var out strings.Builder
		bob, exit, began := c.connect("bob"), make(chan int), time.Now()
		bob.Out = &out
		go func() { exit <- bob.Run(c.Context(), []string{"inbox", "--wait", "--json"}) }()
		synctest.Wait()
		if !bob.Session.Busy() {
			c.Error("the wait counts as idleness")
		}
		got, want := <-exit, `{"kind":"tournament","name":"Cup","id":"`+code
		if waited := time.Since(began); got != exitOK || !strings.HasPrefix(out.String(), want) || waited != 2*time.Hour-lobby.Soon {
			c.Errorf("exit status %d after %v: %s", got, waited, &out)
		}
	})
}

func TestTakingAMoveBackInACasualGame(t *testing.T) {
	onFakeClock(t, func(c club) {
		first, second := c.pair("domineering --casual")
		c.expect(exitOK, "cat", "tables --json", `"rated":false`)
		start := first.last()
		first.send(start.Moves[0])
		first.await("position")
		first.send("undo")
		second.await("takeback")
		second.send("grant")
		if again := first.await("position"); again.Record != start.Record || !again.YourTurn || again.Rated {
			c.Errorf("%+v after %+v", again, start)
		}
		first.send(start.Moves[1])
		first.await("position")
		first.send("takeback")
		second.await("takeback")
		second.send("refuse")
		first.await("refused")
	})
}

func TestARatedGameHasNoTakeBacks(t *testing.T) {
	onFakeClock(t, func(c club) {
		first, second := c.pair("domineering")
		c.expect(exitOK, "cat", "tables --json", `"rated":true`)
		begin(first, second)
		if second.send("takeback"); !strings.Contains(second.await("error").Message, "only in an unrated game") {
			c.Errorf("%+v", second.last())
		}
	})
}

func TestAProgramIsMarkedAndTakesRematches(t *testing.T) {
	onFakeClock(t, func(c club) {
		c.expect(exitOK, "bob", "bot on --json", `{"ok":true}`)
		c.expect(exitBadInput, "bob", "bot off", "can't be taken off")
		c.expect(exitFailure, "bob", "play krot --quick", "programs don't play quick matches")
		bob := c.start("bob", "accept")
		bob.await("listening")
		ann := c.start("ann", "play domineering --challenge bob")
		exits := []<-chan int{ann.compete(), bob.compete()}
		<-exits[0]
		<-exits[1]
		for _, words := range []string{"whoami", "who", "profile", "top domineering --by rating --bots"} {
			c.expect(exitOK, "bob", words, "bob (bot)")
			c.expect(exitOK, "bob", words+" --json", `"bot":true`)
		}
		c.expect(exitOK, "ann", "games", "bob (bot)")
		if got := c.run(exitOK, "ann", "top domineering --by rating"); strings.Contains(got, "bob") {
			c.Errorf("people's board is:\n%s", got)
		}

		bob = c.start("bob", "accept")
		bob.await("listening")
		table, err := c.connect("ann").Session.Tables().Visit(1)
		if err != nil {
			c.Fatal(err)
		}
		if err := table.Rematch(c.Context()); err != nil || bob.await("position").ID != 2 {
			c.Errorf("%v, and the program has %+v", err, bob.last())
		}

		c.run(exitOK, "cat", "whoami")
		c.run(exitOK, "bob", "play krot --challenge cat")
		c.expect(exitOK, "cat", "inbox", "bob (bot) challenges you")
	})
}

func TestChatAndReports(t *testing.T) {
	onFakeClock(t, func(c club) {
		c.run(exitOK, "ann", `chat "Anyone for Krot?"`)
		c.run(exitOK, "bob", "chat you're \"no\" \x1b[31mgood")
		c.expect(exitOK, "cat", "chat", "<ann> Anyone for Krot?\n<bob> you're \"no\" [31mgood\n")
		c.run(exitOK, "ann", "report bob so rude")
		c.expect(exitOK, "root", "admin reports", "Report 1: ann about bob · just now · so rude\n    ann: Anyone for Krot?\n  > bob: you're")
		c.expect(exitFailure, "ann", "admin reports", "only admins")
		c.run(exitOK, "root", "admin dismiss 1")
		c.expect(exitBadInput, "root", "admin dismiss 1", "no such report")

		first, second := c.pair("krot")
		first.send("say Boo")
		second.send("report " + second.await("chat").Name + " noisy")
		synctest.Wait()
		c.expect(exitOK, "root", "admin reports --json", `"reason":"noisy","line":"Boo"`)
	})
}

type mute struct{}

func (mute) Call(lobby.Call)             {}
func (mute) Address(topic string) string { return "https://ntfy/" + topic }

func TestNotify(t *testing.T) {
	c := openClub(t, func(cfg *lobby.Config) { cfg.Caller = mute{} })
	c.expect(exitOK, "ann", "notify", "are off")
	if on := c.run(exitOK, "ann", "notify on"); !strings.Contains(on, "https://ntfy/boneyard-") || on != c.run(exitOK, "ann", "notify") {
		t.Error(on)
	}
	c.expect(exitOK, "ann", "notify off --json", `{"on":false,"available":true}`)
	c.expect(exitBadInput, "ann", "notify https://example.org", "choose from on, off")
	newClub(t).expect(exitFailure, "ann", "notify on", "sends no notifications")
}
