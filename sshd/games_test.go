package sshd

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/sshd/sshtest"
)

func result(status string) string { return sshtest.Text("result." + status) }

// playOne types a move, and waits until the game has it.
func playOne(c *sshtest.Client, term *sshtest.Terminal, g sshtest.Game, r *rand.Rand) (now sshtest.Game) {
	term.PlayUntil(sshtest.AnyMove(g.Position(), r).String(), func() bool {
		now = sshtest.Query[sshtest.Game](c, "games")[0]
		return !slices.Equal(now.Records, g.Records)
	})
	return now
}

func TestTwoKeysPairAndFinishAKrotMatch(t *testing.T) {
	f, r := start(t), engine.NewRand(1)
	clients := [2]*sshtest.Client{f.player("ann"), f.player("bob")}
	terms := [2]*sshtest.Terminal{clients[0].Open("play krot --quick"), clients[1].Open("play krot --quick")}
	terms[0].Await("bob")
	terms[1].Await("ann")

	g := clients[0].Latest("they are paired", sshtest.Game.Playing)
	for g.Playing() {
		mover, rounds := 1, len(g.Records)
		if g.YourTurn {
			mover = 0
		}
		terms[mover].Await(sshtest.YourMoveSign)
		g = playOne(clients[0], terms[mover], g, r)
		if len(g.Records) == rounds {
			// Else this turn's sign could be taken for the next one's, and a move be typed too early.
			terms[mover].Until("the turn has passed", func() bool { return !strings.Contains(terms[mover].Text(), sshtest.YourMoveSign) })
			continue
		}
		for seat, term := range terms {
			term.Await(sshtest.Text("table.score", "Mine", g.Points[seat], "Theirs", g.Points[1-seat], "Target", 15))
			term.Await(sshtest.Text("key.go-on"))
			term.Press(sshtest.Enter)
		}
	}

	winner := map[string]int{"won": 0, "lost": 1}[g.Status]
	terms[winner].Await(result("won"))
	terms[1-winner].Await(result("lost"))
	if g.Points[winner] < 15 || g.Points[1-winner] >= 15 || len(g.Records) < 2 || !g.Rated {
		t.Errorf("the match ended as %+v", g)
	}
}

func TestANewcomerPlaysDomineeringAgainstTheComputer(t *testing.T) {
	f, r := start(t), engine.NewRand(1)
	c := f.player("ann")
	term := atHome(c)
	term.Press(sshtest.Right, sshtest.Enter, sshtest.Enter)
	g := c.Latest("three keys have made a move", func(g sshtest.Game) bool { return len(g.Position().History()) > 0 })
	if g.Opponent != "normal" || !strings.HasPrefix(g.Records[0], "domineering 8x8 V ") {
		t.Fatalf("the game is %+v", g)
	}
	if testing.Short() {
		return // the computer paces its replies for human eyes
	}
	for {
		g = c.Latest("the computer has replied", func(g sshtest.Game) bool { return g.YourTurn || !g.Playing() })
		if !g.Playing() {
			break
		}
		term.Await(sshtest.YourMoveSign)
		playOne(c, term, g, r)
	}
	o := g.Position().Outcome()
	if !o.Over || (o.Winner == games.First) != (g.Status == "won") {
		t.Errorf("the game ended as %+v", g)
	}
	term.Await(result(g.Status))
}

func TestAZenDealIsSolved(t *testing.T) {
	c := start(t).player("ann")
	term := atHome(c)
	term.Press(sshtest.Left, sshtest.Enter)
	term.Await(sshtest.TableSign)
	deal := c.Latest("the tiles are dealt", sshtest.Game.Playing).Records[0]
	line := sshtest.Query[struct{ Line []string }](c, "solve "+deal)[0].Line
	for i, move := range line {
		term.Play(move)
		term.Await(fmt.Sprint(i+1, " move"))
	}
	term.Await("Solved!")
	c.Latest("the deal counts as won", func(g sshtest.Game) bool { return g.Status == "won" })
}

func TestEveryClientPlaysWithEveryKindOfKey(t *testing.T) {
	keys := []sshtest.KeyType{sshtest.NoKey, sshtest.Ed25519, sshtest.ECDSA, sshtest.RSA}
	if testing.Short() {
		keys = keys[:2]
	}
	for _, program := range []sshtest.Program{sshtest.OpenSSH, sshtest.PuTTY, sshtest.Dropbear} {
		for _, key := range keys {
			t.Run(string(program)+"/"+cmp.Or(string(key), "none"), func(t *testing.T) {
				f := start(t)
				login := sshtest.NewLogin(t, program, key, "ann", f.addr, fingerprint(f.config.HostKey.PublicKey()))
				// After a1a2 the computer has two replies, and either leaves no room for an upright domino.
				term := login.Open("play domineering --size 2x3")
				term.Await(sshtest.YourMoveSign)
				term.Play("a1a2")
				term.Await(result("lost"))
				term.Press(sshtest.CtrlC)
				parted(t, term, 0, "thanks for playing")

				r := login.Run("games --json")
				var g sshtest.Game
				if key == sshtest.NoKey {
					if r.Out != "" || r.Status != 0 {
						t.Errorf("a new guest has %+v", r)
					}
				} else if json.Unmarshal([]byte(r.Out), &g) != nil || g.Status != "lost" {
					t.Errorf("the key's games are %+v", r)
				}
			})
		}
	}
}

func TestOpenSSHShowsWhyItIsRefused(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Connections = 1 })
	f.player("ann")
	r := sshtest.NewLogin(t, sshtest.OpenSSH, sshtest.NoKey, "bob", f.addr, "").Run("whoami")
	if r.Status == 0 || !strings.Contains(r.Err, "the server is full") {
		t.Errorf("got %+v", r)
	}
}

func TestAPlayerIsBackInTheirSeatWhileTheOldConnectionIsHalfOpen(t *testing.T) {
	f, r := startWith(t, func(l *Limits) { l.Keepalive = time.Hour }), engine.NewRand(1)
	phone := f.player("ann")
	d := sshtest.NewDuel(sshtest.Standard(), "play domineering --table t", phone, f.player("bob"))
	side := games.Second
	if phone.Latest("the game is on", sshtest.Game.Playing).YourTurn {
		side = games.First
	}
	playOn(t, d, 2+int(side), r)
	phone.Freeze()

	d.Terminals[side] = f.player("ann").Open("")
	d.Terminals[side].Await(sshtest.YourMoveSign)
	playOn(t, d, 2, r)
	if n := f.Stats().Connections; n != 3 {
		t.Errorf("%d connections, so the old one is not half open", n)
	}
}

func playOn(t *testing.T, d *sshtest.Duel, moves int, r *rand.Rand) {
	t.Helper()
	for range moves {
		if !d.Play(sshtest.AnyMove(d.Shown, r)) {
			t.Fatalf("a session has ended:\n%s\n%s", d.Terminals[0].Text(), d.Terminals[1].Text())
		}
	}
}

func TestOneKeyTwiceIsOnePlayerAndEarnsNoRating(t *testing.T) {
	f := start(t)
	first, second := f.player("ann"), f.player("ann")
	for _, c := range []*sshtest.Client{first, second} {
		c.Open("play krot --quick").Await(sshtest.Text("key.back"))
	}
	if list := sshtest.Query[sshtest.Game](first, "games"); len(list) > 0 {
		t.Errorf("a quick match paired a player with herself: %+v", list)
	}
	first.Open("play domineering --table mirror")
	second.Open("play domineering --table mirror")
	if g := first.Latest("she plays herself", sshtest.Game.Playing); g.Rated || f.config.Lobby.Stats().Players != 1 {
		t.Errorf("the game is %+v, and the lobby has %+v", g, f.config.Lobby.Stats())
	}
}
