package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// beat has a winner and a loser play Domineering on the standard board, until the loser resigns after some moves each.
func (c *club) beat(winner, loser *Session, moves int) *Snapshot {
	c.t.Helper()
	first, second := c.meet(winner, loser, Request{Game: "domineering"})
	defer first.Leave()
	defer second.Leave()
	for range moves {
		c.move(first, second)
	}
	if first.session != loser {
		first = second
	}
	c.ok(first.Resign())
	return first.Snapshot()
}

// top is a leaderboard of Domineering, as "ann 2, bob 0".
func (c *club) top(measure db.Measure, against string) string {
	c.t.Helper()
	rows, err := c.connect("root").Top(db.Leaderboard{Game: "domineering", Measure: measure, Against: against}, 3)
	c.ok(err)
	var words []string
	for _, row := range rows {
		words = append(words, fmt.Sprint(row.Player.Name, " ", row.Score))
	}
	return strings.Join(words, ", ")
}

func TestWhatEarnsAPlace(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		tiny := c.visit(ann, c.request(ann, Request{Game: "domineering", Options: board(2, 2), Level: engine.Master}))
		c.move(tiny)
		equal(c, "the game on 2x2", tiny.Snapshot().Status(0), db.StatusWon)
		c.beat(ann, c.connect(""), 5)
		c.beat(ann, bob, db.OpeningMoves-1)
		equal(c, "the board after wins that were not earned", c.top(db.Wins, ""), "")

		c.beat(ann, bob, db.OpeningMoves)
		v := c.visit(bob, c.request(bob, Request{Game: "domineering", Level: engine.Hard}))
		c.move(v, v, v)
		c.ok(v.Resign())
		equal(c, "against people", c.top(db.Wins, db.People), "ann 1, bob 0")
		equal(c, "against Hard", c.top(db.Wins, "hard"), "bob 0")

		admin, err := c.connect("root").Admin()
		c.ok(err)
		c.ok(admin.Unrank("ann"))
		equal(c, "the boards without her", c.top(db.Wins, db.People)+"; "+c.top(db.Ratings, "")[:3], "bob 0; bob")
		c.ok(admin.Rank("ann"))
		equal(c, "the board with her back", c.top(db.Wins, db.People), "ann 1, bob 0")
	})
}

func TestNewAccountsCannotEstablishARating(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob, cheat := c.connect("ann"), c.connect("bob"), c.connect("cheat")
		for range 10 {
			c.beat(ann, bob, db.OpeningMoves)
			c.beat(bob, ann, db.OpeningMoves)
		}
		for n := range 20 {
			c.beat(cheat, c.connect(fmt.Sprint("puppet", n)), db.OpeningMoves)
		}
		rating, provisional := RatingOf(cheat.Me(), "domineering")
		equal(c, "the cheat's rating is high and provisional", rating > 2000 && provisional, true)
		equal(c, "the cheat's place", strings.HasSuffix(c.top(db.Ratings, ""), fmt.Sprint("cheat ", rating)), true)
		equal(c, "the trust in a rating won from a new account", trustIn(ann.Me(), "domineering"), db.Settled)

		for _, s := range []*Session{ann, bob} {
			c.ok(c.changePlayer(s.Me().ID, func(p *db.Player) error {
				p.Created = p.Created.Add(-db.NewAccountAge)
				return nil
			}))
		}
		for range db.ProvingGames {
			c.beat(ann, bob, db.OpeningMoves)
		}
		before, provisional := RatingOf(ann.Me(), "domineering")
		equal(c, "provisional after games against an older account", provisional, false)
		c.beat(ann, c.connect("newcomer"), db.OpeningMoves)
		after, _ := RatingOf(ann.Me(), "domineering")
		equal(c, "an established rating after a new account's gift", after, before)
	})
}

func TestConsultingCostsTheWinButNotTheLoss(t *testing.T) {
	mirrored := strings.NewReplacer("a1a2", "h1h2", "b1c1", "f1g1")
	for name, ask := range map[string]func(c *club, s *Session, p games.Position){
		"solve": func(c *club, s *Session, p games.Position) { s.Solve(c.t.Context(), p, engine.Query{MaxNodes: 10}) },
		"review": func(c *club, s *Session, p games.Position) {
			s.Review(c.t.Context(), p)
		},
		"analyse":    func(c *club, s *Session, p games.Position) { s.Study().Analyse(c.t.Context(), p, engine.Query{}) },
		"playing on": func(c *club, s *Session, p games.Position) { c.request(s, Request{From: p}) },
		"a move ahead": func(c *club, s *Session, p games.Position) {
			c.ok(s.Study().Consult(games.MustPlay(p, p.Moves()[5])))
		},
		"a mirror image": func(c *club, s *Session, p games.Position) {
			c.ok(s.Study().Consult(c.parse(mirrored.Replace(p.Record()))))
		},
		"holes": func(c *club, s *Session, _ games.Position) {
			c.ok(s.Study().Consult(c.parse("domineering 8x8 V holes=a1,a2,b1,c1")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				for _, askerWins := range []bool{true, false} {
					asker, other := c.meet(c.connect("ann"), c.connect("bob"), Request{Game: "domineering"})
					opening := c.parse([]string{"domineering 8x8 V a1a2 b1c1", "domineering 8x8 H b1c1 a1a2"}[asker.seat]).History()
					c.ok(asker.Play(opening[0]))
					c.ok(other.Play(opening[1]))
					ask(c, asker.session, asker.Snapshot().Position())
					equal(c, "the asker is told", slices.ContainsFunc(asker.session.Events(), func(e Event) bool { return e.Kind == Consulted }), true)
					c.opening(asker, other)
					c.ok(map[bool]*Visit{true: other, false: asker}[askerWins].Resign())
					s := asker.Snapshot()
					equal(c, "whether the game counts", [3]bool{s.Earned(), s.Rated, s.Seats[other.seat].Gain != 0}, [3]bool{!askerWins, !askerWins, !askerWins})
				}
			})
		})
	}
}

func TestOtherQuestionsCostNothing(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		first, second := c.meet(ann, c.connect("bob"), Request{Game: "domineering"})
		c.move(first, second)
		krot, _ := c.meet(ann, c.connect("bob"), Request{Game: "krot"})
		yesterday := first.Snapshot().Position() // a whole game with the same opening
		for !yesterday.Outcome().Over {
			yesterday = games.MustPlay(yesterday, yesterday.Moves()[0])
		}
		for _, p := range []games.Position{yesterday, yesterday.Start(), c.parse("krot 3x6 00,10,22/11,20,21")} {
			c.ok(ann.Study().Consult(p))
		}
		equal(c, "events", len(ann.Events()), 2) // the two pairings
		c.ok(ann.Study().Consult(krot.Snapshot().Position()))
		equal(c, "the game that is marked", ann.Events()[0].Game, krot.Snapshot().ID)
	})
}

func TestADailyIsHiddenAndItsRankEarned(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		solve := func(s *Session) *Snapshot {
			id, err := s.DailyDeal(c.t.Context(), "zen")
			c.ok(err)
			v := c.visit(s, id)
			for _, m := range engine.New(4<<20).Solve(c.t.Context(), v.Snapshot().Position(), engine.Query{}).Line {
				c.ok(v.Play(m))
			}
			return v.Snapshot()
		}
		hers := solve(ann)
		records := func(s *Session) int {
			played, err := s.Games(ann.Me().ID, 0, 1)
			c.ok(err)
			ranking, err := s.DailyResults(1)
			c.ok(err)
			return len(played[0].Records) + len(ranking[0].Records)
		}
		_, err := bob.Game(hers.ID)
		c.is(err, ErrSpoiler)
		_, err = bob.Visit(hers.ID)
		c.is(err, ErrSpoiler)
		equal(c, "records that he sees before his own go", records(bob), 0)

		bob.Solve(c.t.Context(), hers.Position().Start(), engine.Query{})
		solve(bob)
		equal(c, "records that he sees after it", records(bob), 2)
		ranking, err := bob.DailyResults(9)
		c.ok(err)
		equal(c, "solves that are ranked, and his streak", [2]int{len(ranking), Streak(bob.Me())}, [2]int{1, 0})

		c.nextDay()
		_, err = c.connect("cat").Game(hers.ID)
		c.ok(err)
	})
}

func TestAbortingGainsNothing(t *testing.T) {
	for _, game := range []games.Name{"domineering", "krot"} {
		inClub(t, Config{}, func(c *club) {
			ann, bob := c.connect("ann"), c.connect("bob")
			_, second := c.meet(ann, bob, Request{Game: game})
			dodger := second.session
			c.ok(second.Resign())
			for _, opponent := range []string{"ann", "bob", "cat", "dan"} {
				if opponent != dodger.Me().Name {
					_, second = c.meet(c.connect(opponent), dodger, Request{Game: game})
					equal(c, "who is second against "+opponent, second.session, dodger)
					c.ok(second.Resign())
				}
			}
			eve, quick := c.connect("eve"), Request{Game: game, Quick: true}
			c.request(eve, quick)
			c.refuse(dodger, Request{Table: eve.Offers()[0].Code}, ErrAborted)
			equal(c, "a quick match after four aborts", c.request(dodger, quick), 0)
			pass(2*firstAbortWait - time.Second)
			equal(c, "the game before the wait is over", paired(eve), 0)
			pass(2 * time.Second)
			equal(c, "whether they are paired after it", paired(eve) != 0, true)
		})
	}
}

func TestABanEndsGamesAtNoCost(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		first, second := c.meet(c.connect("ann"), c.connect("bob"), blitz)
		c.opening(first, second)
		admin, err := c.connect("root").Admin()
		c.ok(err)
		c.ok(admin.Ban(second.session.Me().Name))
		equal(c, "the ending", first.Snapshot().Ending, db.Abandoned)
		equal(c, "the opponent's rated games", first.session.Me().Careers["domineering"].Rating.Games, 0)
	})
}

func TestNamesThatLookAlikeAreRefused(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		c.connect("Olga")
		c.connect("Ivan")
		ann := c.connect("ann")
		for name, reason := range map[string]error{
			"\u041elga": errNameAlike, "OIga": errNameAlike, "0lga": errNameAlike, "\u041eLGA": errNameAlike, "olg\u0430": errNameAlike,
			"lvan": errNameAlike, "\u0456van": errNameAlike, "\u0410dmin": errNameReserved, "adrnin": errNameReserved, "ADMlN": errNameReserved, "gu\u0435st7": errNameReserved,
			"a" + strings.Repeat("\u0301", 15): errNameMarks, "x\u0300\u0301\u0302\u0303": errNameMarks,
		} {
			c.is(ann.Rename(name), reason)
		}
		for _, name := range []string{"Ольга", "Иван", "Їжак", "Євгенія", "Андрій_2", "王小明", "Nguyễn", "हिन्दी", "Olga2", "0lga2"} {
			c.ok(ann.Rename(name))
		}
		equal(c, "a newcomer's name", c.connect("\u041elga").Me().Name, "\u041elga3")

		c.ok(c.changePlayer(ann.Me().ID, func(p *db.Player) error { // as an earlier version allowed
			p.Name = "OIga"
			return nil
		}))
		c.ok(ann.Rename("OIGA"))
	})
}

func TestABlockHoldsWhereverAGameCanStart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, bob := c.connect("ann"), c.connect("bob")
		first, second := c.meet(ann, bob, Request{Game: "krot"})
		c.ok(first.Resign())
		c.ok(first.Rematch(c.t.Context()))
		slow := correspondence
		slow.Challenge = "ann"
		c.request(bob, slow)
		c.ok(ann.Block("bob", true))
		equal(c, "challenges", len(ann.Challenges()), 0)
		c.is(second.Rematch(c.t.Context()), ErrUnavailable)
		for _, pair := range [][2]*Session{{ann, bob}, {bob, ann}} {
			me, them := pair[0], pair[1]
			c.request(them, Request{Game: "krot", Quick: true})
			v := c.visit(them, c.request(them, Request{Game: "domineering"}))
			_, err := me.Visit(v.Snapshot().ID)
			c.is(err, ErrNoGame)
			o := me.Overview()
			equal(c, "players on show", len(o.Players), 1)
			equal(c, "their offers and games on show", slices.ContainsFunc(o.Offers, func(o Offer) bool { return o.Maker == them.Me().ID }) ||
				slices.ContainsFunc(o.Live, func(s *Snapshot) bool { return s.Seats[0].Player == them.Me().ID }), false)
			c.refuse(me, Request{Table: them.Offers()[0].Code}, ErrNoOffer)
		}
		c.restart(false)
		equal(c, "challenges after a restart", len(c.connect("ann").Challenges()), 0)
	})
}

func TestAnOfferIsWithdrawnFromAnotherConnection(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, phone := c.connect("ann"), c.connect("ann")
		c.request(ann, Request{Game: "krot", Friend: true})
		c.ok(phone.Cancel(phone.Pairing().AllOffers()[0].Code))
		equal(c, "the first connection hears", ann.Events()[0].Kind, Withdrawn)
	})
}

func TestANewKeyIsToldOfItsNamesake(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		equal(c, "the usual key", c.connect("ann").Account().Namesake(), "")
		stray, err := c.Connect(Identity{Key: "new", User: "Ann"})
		c.ok(err)
		equal(c, "a new key", stray.Account().Namesake(), "ann")
		c.request(stray, Request{Game: "krot"})
		equal(c, "a new key that has played", stray.Account().Namesake(), "")
	})
}
