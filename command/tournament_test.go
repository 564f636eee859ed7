package command

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// onFakeClock runs a test in which waiting costs nothing.
func onFakeClock(t *testing.T, test func(club)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(newClub(t)) })
}

func (c club) newTournament(words string) string {
	c.Helper()
	return c.query("ann", "tournament new "+words)[0].Code
}

func (c club) enter(user, code string) *bot {
	c.Helper()
	b := c.start(user, "tournament join "+code)
	if b.await("joined"); len(b.seen) != 1 {
		c.Fatalf("joined is not the first of %+v", b.seen)
	}
	return b
}

// compete plays the first legal move until the command ends, and then gives its exit status.
func (b *bot) compete() <-chan int {
	exit := make(chan int, 1)
	go func() {
		for e := range b.events {
			b.seen = append(b.seen, e)
			if e.YourTurn {
				b.send(e.Moves[0])
			}
		}
		exit <- <-b.exit
	}()
	return exit
}

func (b *bot) last() object { return b.seen[len(b.seen)-1] }

// meet starts a tournament of two, and returns first the one who is to move in its first game.
func (c club) meet(words string) (first, second *bot, code string) {
	c.Helper()
	code = c.newTournament(words)
	first, second = c.enter("ann", code), c.enter("bob", code)
	c.run(exitOK, "ann", "tournament start "+code)
	if _, bobStarts := first.await("position"), second.await("position").YourTurn; bobStarts {
		return second, first, code
	}
	return first, second, code
}

func TestARoundRobinInLineMode(t *testing.T) {
	onFakeClock(t, func(c club) {
		code := c.newTournament("domineering 4x4 --format round-robin --name Friday cup")
		players := []*bot{c.enter("ann", code), c.enter("bob", code), c.enter("guest cat", code)}
		c.expect(exitFailure, "bob", "tournament start "+code, "only the tournament's maker")
		c.run(exitOK, "ann", "tournament start "+code)
		var exits []<-chan int
		for _, b := range players {
			exits = append(exits, b.compete())
		}
		for i, b := range players {
			exit, told := <-exits[i], kinds(b.seen, "result", "standings", "error")
			if exit != exitOK || !strings.HasPrefix(told, "result standings result standings") || !b.last().Final {
				c.Fatalf("exit status %d after %s, and then %+v", exit, told, b.last())
			}
			played := 0
			for _, e := range b.seen {
				if e.Event == "result" {
					played++
				}
				if e.Event == "standings" && !slices.ContainsFunc(e.Rows, func(r standing) bool { return r.You && r.Games >= played }) {
					c.Errorf("after %d games the standings are %+v", played, e.Rows)
				}
			}
		}
		rows, wins := decodeLines[standing](c.T, c.run(exitOK, "dan", "tournament show "+code+" --json")), 0
		for _, row := range rows {
			wins += row.Wins
		}
		if len(rows) != 3 || wins != 3 || rows[0].Rank != 1 {
			c.Errorf("the standings are %+v", rows)
		}
		c.expect(exitOK, "dan", "tournament list --json", `"name":"Friday cup","state":"finished"`)
		c.expect(exitOK, "ann", "tournament join "+code, "Final standings:")
		c.expect(exitOK, "guest", "resume "+players[2].seen[1].Code, "Final standings:")
		c.expect(exitOK, "dan", "profile "+rows[0].Name, "Place 1 of 3 · Friday cup")
		c.expect(exitOK, "dan", "feed", "won Friday cup")
	})
}

func TestALeftoverMoveIsNotPlayedInTheNextGame(t *testing.T) {
	for name, leave := range map[string]func(mover, other *bot){
		"sent out of turn": func(mover, other *bot) {
			other.send("a1a2", "a1b1")
			synctest.Wait()
			mover.send("resign")
		},
		"more than are read ahead": func(mover, other *bot) {
			other.send(slices.Repeat([]string{"a1a2", "a1b1"}, 40)...)
			synctest.Wait()
			mover.send("resign")
		},
		"sent late": func(mover, other *bot) {
			other.send("resign")
			mover.await("result")
			time.Sleep(time.Second)
			mover.send("a1b1")
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(c club) {
				first, second, _ := c.meet("domineering --double")
				leave(first, second)
				for _, b := range []*bot{first, second} {
					b.await("standings")
					b.await("position")
				}
				second.send("h7h8")
				time.Sleep(10 * time.Second)
				if got := c.query("ann", "record 2")[0].Record; got != "domineering 8x8 V h7h8" {
					c.Errorf("the second game is %s", got)
				}
			})
		})
	}
}

func TestBetweenTheGamesOfAnArena(t *testing.T) {
	onFakeClock(t, func(c club) {
		first, second, code := c.meet("domineering --format arena --minutes 5")
		first.send("pause", "resign")
		first.await("paused")
		second.await("standings")
		first.send("say Back soon")
		if e := second.await("chat"); e.Text != "Back soon" {
			c.Errorf("the chat is %+v", e)
		}
		second.send("a1a2")
		second.await("error")
		second.send("standings")
		if rows := second.await("standings").Rows; !rows[0].You || rows[0].Points != 2 || rows[1].State != "paused" {
			c.Errorf("the standings are %+v", rows)
		}
		first.send("resume")
		first.await("position")
		first.send("leave")
		synctest.Wait()
		first.send("resign")
		first.ends("abandoned")
		c.run(exitOK, "root", "tournament cancel "+code)
		if exit := <-second.compete(); exit != exitFailure || !strings.Contains(second.last().Message, "called off") {
			c.Errorf("exit status %d after %+v", exit, second.last())
		}
	})
}

func TestAGuestComesBackToTheirTournament(t *testing.T) {
	onFakeClock(t, func(c club) {
		code := c.newTournament("domineering")
		way := c.query("guest cat", "tournament join "+code)[1].Code
		cat, ann := c.start("guest", "resume "+way), c.enter("ann", code)
		cat.await("joined")
		c.run(exitOK, "ann", "tournament start "+code)
		game := cat.await("position").ID
		cat.send("quit")
		<-cat.exit
		cat = c.start("guest", "resume "+way)
		if again := cat.await("position").ID; again != game || ann.await("position").Opponent != "cat" {
			c.Errorf("game %d after game %d, and ann has %+v", again, game, ann.last())
		}
	})
}

func TestWhoeverSitsOutIsToldOfTheComputer(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := &scene{club: newClub(t)}
		code := s.newTournament("krot --format arena --at now")
		s.enter("ann", "tournament join "+code)
		s.pass(10 * time.Second)
		if got := s.log.String(); strings.Count(got, "another window: ssh host play krot 7x8") != 1 {
			t.Error(got)
		}
	})
}

// The fake clock starts on Saturday, 2000-01-01, at 00:00 UTC.
func TestANewTournamentsNameAndTime(t *testing.T) {
	onFakeClock(t, func(c club) {
		c.web = "https://host"
		for words, want := range map[string]string{
			"krot --name Friday krot night --casual":          `"name":"Friday krot night"`,
			`--name "The krot -- cup" domineering`:            `"name":"The krot -- cup"`,
			"--name=Ann's krot cup domineering 4x4":           `"name":"Ann's krot cup"`,
			"--at in 2h krot":                                 `"at":"2000-01-01T02:00:00Z"`,
			"krot --at fri 19:00 Europe/Kyiv --weekly --to 5": `"at":"2000-01-07T17:00:00Z","weekly":true`,
			"krot --at '2000-02-03 10:00'":                    `"at":"2000-02-03T10:00:00Z"`,
			"krot":                                            `"url":"https://host/e/`,
		} {
			got := c.run(exitOK, "ann", "tournament new "+words+" --json")
			if !strings.Contains(got, want) {
				c.Errorf("%s: want %s in %s", words, want, got)
			}
			c.run(exitOK, "ann", "tournament cancel "+decodeLines[object](c.T, got)[0].Code)
		}
		for words, want := range map[string]string{
			"zen": "for one player", "krot --format swiss": "the formats are", "krot --at soon": "give a time such as",
			"krot --weekly": "needs a time", "krot --minutes 5": "--minutes", "domineering --to 5": "--to",
			"krot --clock correspondence": "live clock", "krot --at 1999-01-01 10:00": "between now and", "krot --name": "needs an argument",
		} {
			c.expect(exitBadInput, "ann", "tournament new "+words, want)
		}
		c.expect(exitBadInput, "ann", "tournament join nothing", "there is no tournament")

		var out strings.Builder
		bob := c.connect("bob")
		bob.Env, bob.Out = []string{"TZ=Asia/Tokyo"}, &out
		if c.finish(bob, "tournament new krot --at 11:00"); !strings.Contains(out.String(), "Sat 2000-01-01 11:00 JST, in 2 h") {
			c.Error(&out)
		}
		c.expect(exitBadInput, "ann", "settings zone Mars/Base", "a time zone is")
		c.run(exitOK, "ann", "settings zone Europe/Kyiv")
		c.expect(exitOK, "ann", "tournament list", "04:00 EET, in 2 h")
	})
}
