package lobby

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

const zenDeal = "zen ten classic 22,31,32 31,51,52 62,64,65 54,55,63 22,44,61 11,41,65 33,51,66 11,61,66 42,43,55 21,33,44 53,64"

// toAndFro is a legal record of Zen with that many moves.
func toAndFro(moves int) string {
	return zenDeal + strings.Repeat(" 6:41/8:61 6:61/8:41", moves/2) + strings.Repeat(" 6:41/8:61", moves%2)
}

func TestAGameHasALimitedLength(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		c.refuse(ann, Request{From: c.parse(toAndFro(MaxMoves))}, ErrLongGame)
		v := c.visit(ann, c.request(ann, Request{From: c.parse(toAndFro(MaxMoves - 1))}))
		c.move(v)
		c.is(v.Play(v.Snapshot().Position().Moves()[0]), ErrLongGame)
		c.parse(v.Snapshot().Records[0])
		c.ok(v.Undo())
	})
}

func TestDealingOnCountsEveryDeal(t *testing.T) {
	const twoDealsFromAFind = "guan adjacent 44,33,64,52,66,61 51,51,11,62,22 53,64,65,31,21 55,43,55,42,22 32,63,54,44,33 " +
		"11,41,66,31,61 65 2:1,2,5 5:1,2,3 5:R 3:3,4,5 4:2,3,4 4:R deal 1:4,5,6 deal 1:1,2,4 deal 1:L 2:1,4,5 3:1,4,5 3:L"
	inClub(t, Config{}, func(c *club) {
		ann, from := c.connect("ann"), c.parse(twoDealsFromAFind)
		v := c.visit(ann, c.request(ann, Request{From: from}))
		more, err := from.ParseMove("more")
		c.ok(err)
		c.ok(v.Play(more))
		if s := v.Snapshot(); s.Solitaire.Moves != 2 || s.Records[0] != twoDealsFromAFind+" deal deal" {
			t.Errorf("%d moves are counted in %s", s.Solitaire.Moves, s.Records[0])
		}
	})
}

func BenchmarkZenMove(b *testing.B) {
	for _, moves := range []int{200, 1200, 6000} {
		p, err := all.ParseCanonical(toAndFro(moves))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(strconv.Itoa(moves), func(b *testing.B) {
			for b.Loop() {
				_ = games.Rewind(games.MustPlay(p, p.Moves()[0]), moves).Record()
			}
		})
	}
}

func TestABadGameIsSetAside(t *testing.T) {
	for name, spoil := range map[string]func(*db.Game){
		"an illegal move": func(g *db.Game) { g.Records = []string{"domineering 8x8 V a1a2 a1b1"} },
		"no record":       func(g *db.Game) { g.Records = nil },
		"another game":    func(g *db.Game) { g.Records = []string{zenDeal} },
		"an unknown game": func(g *db.Game) { g.Name = "chess" },
		"a third seat":    func(g *db.Game) { g.Turn = 2 },
		"nobody's seat":   func(g *db.Game) { g.Seats[1].Player = 99 },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				sound, _ := c.meet(c.connect("ann"), c.connect("bob"), Request{Game: "krot"})
				pass(time.Second)
				doomed, _ := c.meet(c.connect("ann"), c.connect("cat"), blitz)
				c.Close()
				row := c.row(doomed.Snapshot().ID)
				spoil(&row)
				c.ok(c.store.Update(func(tx *db.Tx) error { return tx.PutGame(row) }))
				c.start()
				equal(c, "games set aside", c.Stats().SetAside, 1)
				ann := c.connect("ann")
				_, err := ann.Visit(row.ID)
				c.is(err, ErrSetAside)
				id, err := ann.Latest()
				c.ok(err)
				equal(c, "the game to resume", id, sound.Snapshot().ID)
				c.ok(ann.Delete())
			})
		})
	}
}

func TestTheStoreIsNotReadUnderTheLobbysLock(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		c.store.reading.Store(new(func() { c.Stats() })) // which takes the lock, and so would hang
		ann, bob := c.connect("ann"), c.connect("bob")
		slow := correspondence
		slow.Quick = true
		c.request(ann, slow)
		ann.Close()
		c.ok(bob.Rename("rob"))
		equal(c, "the opponent", c.visit(bob, c.request(bob, slow)).Snapshot().Seats[0].Name, "ann")
	})
}

func TestANewGameThatIsRefusedChangesNothing(t *testing.T) {
	inClub(t, Config{Limits: Limits{Tables: 1}}, func(c *club) {
		ann := c.connect("ann")
		v := c.visit(ann, c.request(ann, Request{Game: "domineering"}))
		c.is(v.NewGame(c.t.Context(), "hard"), ErrFull)
		equal(c, "the old game", c.row(v.Snapshot().ID).Ending, db.Unfinished)
	})
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		v := c.visit(ann, c.request(ann, Request{Game: "domineering"}))
		c.is(v.NewGame(c.t.Context(), "clever"), engine.ErrLevel)
		equal(c, "the old game", c.row(v.Snapshot().ID).Ending, db.Unfinished)
	})
}

func TestARematchKeepsToTheLimitOfGames(t *testing.T) {
	inClub(t, Config{Limits: Limits{GamesPerPlayer: 1}}, func(c *club) {
		first, _ := c.meet(c.connect("ann"), c.connect("bob"), Request{Game: "krot"})
		c.ok(first.Resign())
		c.request(first.session, Request{Game: "krot"})
		c.is(first.Rematch(c.t.Context()), ErrTooManyGames)
	})
}

func TestAPanicWhilePublishingLeavesTheLobbyWorking(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		ann.Browse(true)
		pass(time.Second)
		c.locked(func() {
			c.offers["bug"] = nil
			c.outdate()
		})
		pass(time.Millisecond)
		c.locked(func() { delete(c.offers, "bug") })
		<-ann.Changed()
		c.connect("bob")
		<-ann.Changed()
		equal(c, "players", ann.Overview().Online, 2)
	})
}

func TestOthersSeeNoKeys(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), Request{Game: "domineering"})
		c.opening(first, second)
		c.ok(first.Resign())
		top, err := first.session.Top(db.Leaderboard{Measure: db.Wins}, 1)
		c.ok(err)
		equal(c, "keys", len(first.session.Overview().Players[0].Player.Keys)+len(top[0].Player.Keys), 0)
	})
}

func TestALongHistoryIsDeletedWhole(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		v := c.visit(ann, c.request(ann, Request{Game: "krot"}))
		c.ok(v.Resign())
		row := c.row(v.Snapshot().ID)
		c.ok(c.write(func(tx *db.Tx) (err error) {
			for n := 0; n < 450 && err == nil; n++ {
				row.ID, _ = tx.NewGameID()
				err = tx.PutGame(row)
			}
			return err
		}))
		c.ok(ann.Delete())
		left, err := read(c.Lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.LatestGames(9) })
		c.ok(err)
		equal(c, "games left", len(left), 0)
	})
}
