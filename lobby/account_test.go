package lobby

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

func TestNamesAreSafeAndUnique(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		for i, names := range [][2]string{
			{"ann", "ann"}, {"ANN", "ANN2"}, {"ａｎｎ", "ａｎｎ3"}, {"\x1b[2Jbob\u202e", "2Jbob"}, {"--json", "json"}, {"Олена", "Олена"},
			{"\u3164", "player"}, {"guest7", "player2"}, {"Master", "player3"},
			{"abcdefghijklmnopqrs", "abcdefghijklmnop"}, {"abcdefghijklmnop", "abcdefghijklmno2"},
		} {
			s, err := c.Connect(Identity{Key: db.Fingerprint(fmt.Sprint(i)), User: names[0]})
			c.ok(err)
			equal(c, "the name", s.Me().Name, names[1])
		}
		cat := c.connect("cat")
		c.is(cat.Rename("Ann"), ErrNameTaken)
		c.is(cat.Rename("c a t"), ErrName)
		c.ok(cat.Rename("Cat"))
		equal(c, "the name on the next visit", c.connect("cat").Me().Name, "Cat")
		_, err := c.Connect(Identity{Key: "new", MayRegister: func() bool { return false }})
		c.is(err, ErrNoSignUp)
	})
}

func TestLinkAndRemoveKeys(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, laptop := c.connect("ann"), c.connect("laptop")
		c.is(ann.RemoveKey("ann"), ErrLastKey)
		stale, err := ann.LinkCode()
		c.ok(err)
		time.Sleep(LinkLifetime + time.Second)
		c.is(laptop.Link(stale, false), ErrLinkCode)

		code, err := ann.LinkCode()
		c.ok(err)
		c.request(laptop, Request{Game: "krot"})
		c.is(laptop.Link(code, false), ErrLinkLoses)
		c.ok(laptop.Link(strings.ToUpper(code), true))
		c.is(laptop.Err(), ErrLinked)
		c.is(c.connect("thief").Link(code, false), ErrLinkCode)

		laptop = c.connect("laptop")
		equal(c, "the second key's player", laptop.Me().ID, ann.Me().ID)
		c.ok(ann.RemoveKey("laptop"))
		c.is(laptop.Err(), ErrKeyRemoved)
		c.ok(ann.Err())
		equal(c, "the removed key's player", c.connect("laptop").Me().Name, "laptop")
	})
}

func TestExportAndDelete(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		c.move(c.meet(ann, bob, Request{Game: "domineering"}))
		own := c.request(ann, Request{Game: "krot"})
		var export strings.Builder
		c.ok(ann.Export(&export))
		equal(c, "lines for a player, a rivalry and two games", strings.Count(export.String(), "\n"), 4)

		c.ok(ann.Delete())
		c.is(ann.Err(), ErrDeleted)
		_, err := bob.Game(own)
		c.is(err, ErrNoGame)
		played, err := bob.Games(bob.Me().ID, 0, 9)
		c.ok(err)
		equal(c, "the opponent's game", fmt.Sprint(played[0].Status(1), played[0].Seats[0].Name), "won")
		equal(c, "the key's careers afterwards", len(c.connect("ann").Me().Careers), 0)
	})
}

func TestAdmin(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		_, err := ann.Admin()
		c.is(err, ErrNotAdmin)
		admin, err := c.connect("root").Admin()
		c.ok(err)
		equal(c, "connections", len(admin.Connections()), 3)
		c.ok(admin.Announce("back\x1b soon"))
		equal(c, "the announcement", ann.Events()[0], Event{Kind: Announced, Text: "back soon"})
		v := c.visit(ann, c.request(ann, Request{Game: "krot"}))
		c.ok(admin.Rename("ann", "anna"))
		equal(c, "the name at the table", v.Snapshot().Seats[0].Name, "anna")
		c.ok(admin.Kick("anna"))
		c.is(v.Resign(), ErrKicked)
		c.ok(admin.Ban("bob"))
		c.is(bob.Err(), ErrBanned)
		_, err = c.Connect(Identity{Key: "bob"})
		c.is(err, ErrBanned)
		c.ok(admin.Unban("bob"))
		c.connect("bob")
	})
}

func TestDailyChallengesAndStreaks(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob, cat := c.connect("ann"), c.connect("bob"), c.connect("cat")
		solve := func(s *Session, slips int, thought time.Duration) string {
			id, err := s.DailyDeal(c.t.Context(), "zen")
			c.ok(err)
			v := c.visit(s, id)
			deal := v.Snapshot().Position()
			for range slips {
				c.move(v)
				c.ok(v.Undo())
			}
			time.Sleep(thought)
			for _, m := range engine.New(4<<20).Solve(c.t.Context(), deal, engine.Query{Shortest: true}).Line {
				c.ok(v.Play(m))
			}
			return deal.Record()
		}
		deal := solve(ann, 1, time.Second)
		equal(c, "the second player's deal", solve(bob, 0, time.Minute), deal)
		solve(cat, 0, time.Second)
		results, err := ann.DailyResults(9)
		c.ok(err)
		equal(c, "the ranking", results[0].Seats[0].Name+results[1].Seats[0].Name+results[2].Seats[0].Name, "catbobann")
		again, err := ann.DailyDeal(c.t.Context(), "zen")
		c.ok(err)
		equal(c, "a second go", again, results[2].ID)

		c.nextDay()
		ann, bob = c.connect("ann"), c.connect("bob")
		hers, err := ann.DailyPuzzle(c.t.Context(), "domineering")
		c.ok(err)
		his, err := bob.DailyPuzzle(c.t.Context(), "domineering")
		c.ok(err)
		answer, err := his.Reveal()
		c.ok(err)
		for _, p := range []*Puzzle{hers, his} {
			wins, err := p.Try(answer)
			c.ok(err)
			equal(c, "the answer wins", wins, true)
		}
		equal(c, "the streaks", [2]int{Streak(ann.Me()), Streak(bob.Me())}, [2]int{2, 1})
		c.nextDay()
		equal(c, "the streaks a day later", [2]int{Streak(ann.Me()), Streak(bob.Me())}, [2]int{2, 0})
		equal(c, "the attempt on a new day", AttemptOf(ann.Me(), games.Name("domineering")), db.Attempt{})
	})
}
