package lobby

import (
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/vectors"
)

func TestPanicEndsOneTable(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		doomed, witness := c.meet(ann, bob, Request{Game: "domineering"})
		other, _ := c.meet(ann, bob, Request{Game: "krot"})
		c.store.panicking.Store(true)
		c.is(doomed.Play(doomed.Snapshot().Position().Moves()[0]), ErrBroken)
		c.is(witness.Snapshot().Trouble, ErrBroken)
		c.move(other, c.visit(doomed.session, doomed.Snapshot().ID))
	})
}

func TestFirstMoveAlternatesBetweenVisits(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		var starters []string
		for n := range 4 {
			ann := c.connect("ann")
			s := c.visit(ann, c.request(ann, Request{Game: "domineering"})).Snapshot()
			equal(c, "the starter against the computer", s.Starter, games.Seat(n%2))
			equal(c, "the player's side", s.Position().SideName(s.Side(0)), "V")
			pair := []*Session{ann, c.connect("bob")}
			first, _ := c.meet(pair[n/2], pair[1-n/2], Request{Game: "domineering"})
			starters = append(starters, first.session.Me().Name)
			if n > 0 && starters[n] == starters[n-1] {
				t.Fatalf("the starters were %v", starters)
			}
			c.Close()
			c.start()
		}
	})
}

func TestComputerWaitsForThePlayer(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		ann.SetPace(time.Second)
		v := c.visit(ann, c.request(ann, Request{Game: "domineering"}))
		c.move(v)
		ann.Close()
		time.Sleep(time.Hour)
		equal(c, "open tables", c.Stats().Tables, 0)
		equal(c, "moves while the player is away", c.Stats().Moves, 1)
		ann = c.connect("ann")
		id, err := ann.Latest()
		c.ok(err)
		v = c.visit(ann, id)
		synctest.Wait()
		equal(c, "moves after the return", len(v.Snapshot().Position().History()), 2)
	})
}

func TestAidKeepsAGameOffTheLeaderboards(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		v := c.visit(ann, c.request(ann, Request{Game: "domineering", Options: board(6, 2), Level: engine.Hard}))
		c.is(v.Undo(), ErrNoUndo)
		c.move(v)
		c.ok(v.Undo())
		equal(c, "the record after a take-back", v.Snapshot().Records[0], "domineering 6x2 V")
		c.move(v)
		c.ok(v.Resign())
		career := ann.Me().Careers["domineering"]
		equal(c, "the tally", career.Tallies["hard"], db.Tally{Lost: 1})
		equal(c, "the unaided tally", career.Unaided, db.Tally{})

		first, _ := c.meet(ann, c.connect("bob"), Request{Game: "domineering"})
		_, err := first.Hint(c.t.Context())
		c.is(err, ErrNoHelp)
		c.is(first.Undo(), ErrNoHelp)
	})
}

func TestChangingTheLevelStartsANewGame(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		v := c.visit(ann, c.request(ann, Request{Game: "domineering"}))
		c.move(v)
		c.ok(v.NewGame(c.t.Context(), engine.Hard))
		equal(c, "the old game", v.Snapshot().Ending, db.Abandoned)
		v = c.visit(ann, v.Snapshot().Next)
		equal(c, "the new level", v.Snapshot().Level(), engine.Hard)
		equal(c, "who starts after a game with no result", v.Snapshot().Starter, 0)

		c.move(v, v, v)
		c.ok(v.Restart()) // taking the moves back must not make it an opening again
		c.ok(v.NewGame(c.t.Context(), engine.Normal))
		equal(c, "a game left after the opening", v.Snapshot().Status(0), db.StatusLost)
	})
}

func TestOutlookIsAnnouncedOnlyAgainstTheComputer(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		p, err := all.Parse("domineering 4x3 V b1b2 b3c3 a3a4 b4c4")
		c.ok(err)
		v := c.visit(ann, c.request(ann, Request{From: p}))
		first, _ := c.meet(ann, c.connect("bob"), Request{Game: "domineering", Options: board(2, 2)})
		c.move(first)
		equal(c, "the outlook with two safe places", v.Snapshot().Outlook, engine.Win)
		equal(c, "the outlook between people", first.Snapshot().Outlook, engine.Unknown)
	})
}

func TestDeadEndOffersTheWayBack(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		deal, slip := findSlip(c)
		ann := c.connect("ann")
		v := c.visit(ann, c.request(ann, Request{From: deal}))
		c.is(v.GoBack(), ErrNoUndo)
		c.ok(v.Play(slip))
		synctest.Wait()
		equal(c, "the outlook", v.Snapshot().Outlook, engine.Loss)
		time.Sleep(time.Minute)
		c.ok(v.GoBack())
		equal(c, "the record", v.Snapshot().Records[0], deal.Record())
		v.Leave()
		time.Sleep(time.Hour)
		s := c.visit(ann, v.Snapshot().ID).Snapshot()
		equal(c, "the counts", [2]int{s.Solitaire.Moves, s.Solitaire.Undos}, [2]int{1, 1})
		equal(c, "the time at the table", s.Elapsed(time.Now()), time.Minute)
	})
}

// findSlip returns a solvable deal, and a move that loses it.
func findSlip(c *club) (games.Position, games.Move) {
	e := engine.New(4 << 20)
	for _, row := range vectors.Rows("zen-deals") {
		p, err := all.Parse(row[0])
		c.ok(err)
		for _, m := range p.Moves() {
			if row[1] == "win" && e.Solve(c.t.Context(), games.MustPlay(p, m), engine.Query{MaxNodes: 2000}).Verdict == engine.Loss {
				return p, m
			}
		}
	}
	c.t.Fatal("no deal can be lost in a move")
	return nil, nil
}

func TestWhatIsRated(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		for _, game := range []struct {
			opponent string
			options  games.Options
			gain     int
		}{{"", games.Options{}, 0}, {"ann", games.Options{}, 0}, {"bob", board(7, 7), 0}, {"bob", board(8, 8), 162}} {
			first, second := c.meet(ann, c.connect(game.opponent), Request{Game: "domineering", Options: game.options})
			c.move(first, second)
			c.ok(second.Resign())
			seats := first.Snapshot().Seats
			equal(c, "the gains against "+game.opponent, [2]int{seats[first.seat].Gain, -seats[second.seat].Gain}, [2]int{game.gain, game.gain})
		}
		_, provisional := RatingOf(ann.Me(), "domineering")
		equal(c, "provisional after one game", provisional, true)
	})
}

func TestChat(t *testing.T) {
	inClub(t, Config{Limits: Limits{ChatLength: 30}}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), Request{Game: "krot"})
		fan := c.visit(c.connect("fan"), first.Snapshot().ID)
		c.is(fan.Resign(), ErrSpectator)
		c.ok(fan.Say("play 66"))
		c.ok(first.Say("\x1b]0;x\a hi\u202e\r\nthere"))
		equal(c, "what is heard", second.Chat()[0].Text, "]0;x hi there")
		equal(c, "lines heard", [2]int{len(second.Chat()), len(fan.Chat())}, [2]int{1, 1})
		c.is(first.Say("thirty-one characters are many."), ErrLongChat)
		for range 4 {
			c.ok(first.Say("again"))
		}
		c.is(first.Say("again"), ErrSlowDown)
		time.Sleep(3 * time.Second)
		c.ok(first.Say("again"))
		c.ok(second.session.Mute(first.session.Me().Name, true))
		equal(c, "lines heard when muted", len(second.Chat()), 0)
	})
}
