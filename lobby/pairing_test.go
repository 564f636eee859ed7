package lobby

import (
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/games"
)

func TestQuickMatchPairsNearRatingsAndWidens(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		quick := Request{Game: "krot", Quick: true}
		rated := func(name string, rating float64) *Session {
			s := c.connect(name)
			c.ok(c.changePlayer(s.Me().ID, func(p *db.Player) error {
				p.Careers["krot"] = db.Career{Rating: db.Rating{Value: rating, Deviation: 60, Volatility: 0.06, Games: 1, Updated: time.Now()}}
				return nil
			}))
			return s
		}
		weak, strong, stronger := rated("weak", 1200), rated("strong", 1900), rated("stronger", 2000)
		equal(c, "the first", c.request(weak, quick), 0)
		equal(c, "one far above", c.request(strong, quick), 0)
		if id := c.request(stronger, quick); id == 0 || id != paired(strong) {
			t.Fatal("near ratings were not paired")
		}
		c.request(strong, quick)
		time.Sleep(9 * time.Second)
		equal(c, "the game after 9 s", paired(weak), 0)
		time.Sleep(2 * time.Second)
		synctest.Wait()
		if id := paired(weak); id == 0 || id != paired(strong) {
			t.Fatal("the gap did not widen")
		}
	})
}

func TestWhomQuickMatchKeepsApart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob, cat, dan := c.connect("ann"), c.connect("bob"), c.connect("cat"), c.connect("dan")
		small := Request{Game: "krot", Quick: true, Options: board(3, 6)}
		c.ok(bob.Block("ann", true))
		c.request(ann, small)
		c.request(ann, Request{Game: "krot"})
		equal(c, "her second connection", c.request(c.connect("ann"), small), 0)
		equal(c, "one who blocks her", c.request(bob, small), 0)
		equal(c, "another board", c.request(cat, Request{Game: "krot", Quick: true, Options: board(7, 8)}), 0)
		c.refuse(ann, Request{Game: "krot", Challenge: "bob"}, ErrUnavailable)
		c.refuse(ann, Request{Table: bob.Offers()[0].Code}, ErrNoOffer)
		bob.Close()
		cat.Close()
		equal(c, "the board of one who takes any", c.visit(dan, c.request(dan, Request{Game: "krot", Quick: true})).Snapshot().Options, small.Options)
	})
}

func TestTableCodes(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		c.refuse(bob, Request{Table: "den"}, ErrNoOffer)
		c.refuse(bob, Request{Game: "krot", Table: "a b"}, ErrCode)
		c.request(ann, Request{Game: "krot", Table: "Den", Options: board(3, 6)})
		equal(c, "the code that strangers see", bob.Overview().Offers[0].Code, "")
		c.refuse(bob, Request{Game: "domineering", Table: "den"}, ErrOtherGame)
		id := c.request(bob, Request{Game: "krot", Table: "DEN", Options: board(14, 4)})
		equal(c, "the board", c.visit(bob, id).Snapshot().Options, board(3, 6))
		equal(c, "the same command again", c.request(c.connect("bob"), Request{Game: "krot", Table: "den"}), id)
	})
}

func TestCorrespondenceOutlivesItsMaker(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		slow := Request{Game: "domineering", Quick: true, Clock: correspondence.Clock}
		c.refuse(c.connect(""), slow, ErrGuest)
		ann := c.connect("ann")
		c.request(ann, slow)
		ann.Close()
		c.Close()
		c.start()
		id := c.request(c.connect("bob"), slow)
		first, second := c.visit(c.connect("ann"), id), c.visit(c.connect("bob"), id)
		if !first.MyTurn(first.Snapshot()) {
			first, second = second, first
		}
		c.move(first, second)
		second.Leave()
		time.Sleep(2 * time.Hour)
		c.is(first.Claim(), ErrNoClaim)
		c.move(first)
		equal(c, "the event", second.session.Events()[0].Kind, YourTurn)
		equal(c, "the time for the next move", first.Snapshot().Left[first.seat], 3*time.Hour)
		time.Sleep(4 * time.Hour)
		equal(c, "the result", first.Snapshot().Status(first.seat), db.StatusWon)
		c.Close()
		c.start()
		equal(c, "offers left", c.Stats().Offers, 0)
	})
}

func TestLimitsOnTables(t *testing.T) {
	inClub(t, Config{Limits: Limits{Tables: 2, GamesPerPlayer: 2}}, func(c *club) {
		ann, bob, krot := c.connect("ann"), c.connect("bob"), Request{Game: "krot"}
		c.request(ann, krot)
		c.visit(ann, c.request(ann, krot))
		c.refuse(ann, krot, ErrTooManyGames)
		c.request(bob, Request{Game: "krot", Quick: true})
		cat := c.connect("cat")
		c.refuse(cat, krot, ErrFull)
		c.refuse(cat, Request{Game: "krot", Friend: true}, ErrFull)
		c.visit(cat, c.request(cat, Request{Game: "krot", Quick: true}))
	})
}

func TestBadRequests(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		c.connect("bob").Close()
		c.refuse(ann, Request{Game: "krot", Quick: true, Level: "hard"}, ErrOneOpponent)
		c.refuse(ann, Request{Game: "zen", Quick: true}, ErrSolo)
		c.refuse(ann, Request{Game: "zen", Options: board(3, 3)}, games.ErrNoSuchOption)
		c.refuse(ann, Request{Game: "krot", Clock: Clocks()[1]}, ErrNeedsPeople)
		c.refuse(ann, Request{Game: "krot", Challenge: "ann"}, ErrYourself)
		c.refuse(ann, Request{Game: "krot", Challenge: "zed"}, ErrNoPlayer)
	})
}
