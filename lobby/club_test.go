package lobby

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
)

func TestFriends(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		c.connect("bob").Close()
		cat := c.connect("cat")
		c.ok(ann.Club().Follow("bob", true))
		c.ok(ann.Club().Follow("CAT", true))
		c.is(ann.Club().Follow("ann", true), ErrYourself)
		list := func() (text string) {
			friends, err := ann.Club().Friends()
			c.ok(err)
			for _, f := range friends {
				text += fmt.Sprint(f.Name, ":", f.Online, " ")
			}
			return text
		}
		equal(c, "friends", list(), "cat:true bob:false ")
		c.ok(cat.Block("ann", true))
		c.ok(ann.Club().Follow("bob", false))
		equal(c, "a friend who has blocked her", list(), "cat:false ")
	})
}

func TestAChallengeWaitsForSomeoneWhoIsAway(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		c.connect("bob").Close()
		ann, challenge := c.connect("ann"), blitz
		challenge.Challenge = "bob"
		c.request(ann, challenge)
		c.refuse(ann, challenge, ErrChallenged)
		c.restart(false)

		bob := c.connect("bob")
		code := bob.Challenges()[0].Code
		equal(c, "the game while its maker is away", c.request(bob, Request{Table: code}), 0)
		bob.Close()
		c.restart(false)
		bob, ann = c.connect("bob"), c.connect("ann")
		equal(c, "her challenges and her offers", [2]int{len(ann.Challenges()), len(ann.Offers())}, [2]int{1, 0})
		id := c.request(ann, Request{Table: code})
		equal(c, "his game once both are here", paired(bob), id)
		equal(c, "its clock", c.row(id).Clock, blitz.Clock)
		c.restart(false)
		equal(c, "offers left", c.Stats().Offers, 0)
	})
}

func TestAChallengeCanBePutOff(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		c.request(ann, Request{Game: "krot", Challenge: "bob"})
		c.ok(bob.Pairing().Later(bob.Challenges()[0].Code))
		equal(c, "what she hears", ann.Events()[0], Event{Kind: Deferred, Name: "bob"})
		c.restart(false)
		bob = c.connect("bob")
		equal(c, "whether it still waits, put off", bob.Challenges()[0].Deferred, true)
		c.Close()
		time.Sleep(challengeLifetime)
		c.start()
		pass(sweepEvery)
		equal(c, "offers two weeks later", c.Stats().Offers, 0)
	})
}

func TestACasualGameCountsForNothingAndAllowsATakeBack(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob, casual := c.connect("ann"), c.connect("bob"), blitz
		casual.Casual = true
		rated, _ := c.meet(ann, bob, blitz)
		c.is(rated.AskTakeBack(), ErrNoTakeBack)
		c.request(ann, Request{Game: "krot", Quick: true, Casual: true})
		equal(c, "a quick match of casual and rated", c.request(bob, Request{Game: "krot", Quick: true}), 0)

		first, second := c.meet(ann, bob, casual)
		c.is(first.AskTakeBack(), ErrNoUndo)
		c.opening(first, second)
		c.ok(first.AskTakeBack())
		c.is(first.AnswerTakeBack(true), ErrNoUndo)
		c.ok(second.AnswerTakeBack(false))
		c.is(first.AskTakeBack(), ErrAskedAlready)
		c.move(first)
		before := timeLeft(first)
		pass(5 * time.Second)
		c.ok(first.AskTakeBack())
		c.ok(second.AnswerTakeBack(true))
		equal(c, "moves, and whose turn it is", fmt.Sprint(len(first.Snapshot().Position().History()), first.MyTurn(first.Snapshot())), "6 true")
		equal(c, "the asker's time", timeLeft(first), before)
		c.ok(first.Resign())
		equal(c, "the boards", c.top(db.Wins, "")+c.top(db.Ratings, ""), "")
	})
}

func TestProgramsAreLabelledAndKeptApart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bot := c.connect("ann"), c.connect("robot")
		c.request(bot, Request{Game: "krot", Quick: true})
		c.ok(bot.Account().DeclareBot())
		equal(c, "its offers", len(bot.Offers()), 0)
		c.refuse(bot, Request{Game: "krot", Quick: true}, ErrBot)
		last := c.beat(bot, ann, db.OpeningMoves)
		c.beat(ann, bot, db.OpeningMoves)
		equal(c, "people's wins", c.top(db.Wins, ""), "")
		equal(c, "people's ratings", strings.Contains(c.top(db.Ratings, ""), "robot"), false)
		own, err := ann.Top(db.Leaderboard{Game: "domineering", Measure: db.Wins, Bots: true}, 9)
		c.ok(err)
		equal(c, "its own board", fmt.Sprint(len(own), own[0].Player.Name, own[0].Score), "1robot1")

		ann.Events()
		c.ok(c.visit(ann, last.ID).Rematch(c.t.Context()))
		id := c.request(bot, Request{Table: bot.Challenges()[0].Code})
		equal(c, "the rematch", paired(ann), id)
	})
}

func TestNewsChatAndReports(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob, cat := c.connect("ann"), c.connect("bob"), c.connect("cat")
		c.beat(ann, bob, 1)
		c.beat(ann, bob, db.OpeningMoves)
		c.ok(ann.Rename("anna"))
		synctest.Wait()
		news := cat.Club().News()
		equal(c, "the news", fmt.Sprint(len(news), news[0].Who.Name, news[0].Whom.Name), "1annabob")

		c.ok(ann.Club().Room("").Say("hello"))
		c.ok(bob.Club().Room("").Say("boo\x1b"))
		c.ok(cat.Club().Report("bob", "rude"))
		c.is(cat.Club().Room("").Report(9, ""), ErrNoLine)
		c.ok(bob.Block("cat", true))
		equal(c, "news and lines across a block", [2]int{len(cat.Club().News()), len(cat.Club().Room("").Lines())}, [2]int{0, 1})

		c.restart(false)
		admin, err := c.connect("root").Admin()
		c.ok(err)
		reports, err := admin.Reports()
		c.ok(err)
		r := reports[0]
		equal(c, "the report", fmt.Sprint(r.From, r.About, r.Reason, r.Line, r.Context), "catbobrudeboo[anna: hello bob: boo]")
		c.ok(admin.Dismiss(r.ID))
		c.is(admin.Dismiss(r.ID), ErrNoReport)
		c.ok(c.connect("bob").Delete())
		equal(c, "news of a deleted player", len(c.connect("ann").Club().News()), 0)
	})
}

func TestAPlayerWhoIsAwayIsCalledOnceATurn(t *testing.T) {
	heard := make(calls, 9)
	inClub(t, Config{Caller: heard}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), correspondence)
		c.ok(second.session.Account().SetCalls(true))
		c.move(first, second)
		equal(c, "calls while they are at the table", len(heard), 0)
		second.Leave()
		c.move(first)
		c.ok(first.Say("hello"))
		first.Leave()
		c.restart(false)
		equal(c, "calls", len(heard), 1)
		me := second.session.Me()
		equal(c, "the call", <-heard, Call{Kind: MoveCall, Topic: me.Topic, Name: first.session.Me().Name, Game: "domineering", ID: first.Snapshot().ID})
		equal(c, "their address", c.connect(me.Name).Account().CallAddress(), "calls/"+me.Topic)
		equal(c, "the address of one who has not asked", c.connect("cat").Account().CallAddress(), "")
		profile, err := c.connect("cat").Profile(me.Name)
		c.ok(err)
		equal(c, "the topic that others see", profile.Player.Topic, "")
	})
}
