package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/sshd/sshtest"
	"boneyard/web/webtest"
)

// crossMatch is a match of Krot between OpenSSH's terminal and a phone.
type crossMatch struct {
	t        *testing.T
	data     string
	flags    []string
	server   *sshtest.Process
	terminal *sshtest.Terminal
	phone    *webtest.Tab
	// ann is a second connection of the terminal's player, which asks how the game stands.
	ann   *sshtest.Client
	kills int
}

func (m *crossMatch) start(command string) {
	m.server = serve(m.t, m.data, m.flags...)
	m.ann = m.server.Player("ann")
	m.terminal = m.server.OpenSSH("ann").Open(command)
}

func TestAPhoneAndATerminalPlayKrotAcrossAKill(t *testing.T) {
	if testing.Short() {
		t.Skip("a whole match in Chromium is not short")
	}
	t.Parallel()
	m := &crossMatch{t: t, data: t.TempDir(), flags: []string{"--web", loopback(freePort(t))}}
	m.phone = webtest.StartChromium(t).Person(t, webtest.Phone)
	m.start("play krot --friend")
	link := regexp.MustCompile(`http://\S+/t/[a-z]{6}`)
	m.terminal.Until("it shows a link", func() bool { return link.MatchString(m.terminal.Text()) })
	m.phone.Open(link.FindString(m.terminal.Text()))
	m.phone.WaitText("h1", "ann")
	m.phone.Type("[name=name]", "Bob")
	m.phone.Tap("#accept")
	m.phone.WaitPath("/g/")

	game := m.playRound(m.ann.Latest("the game is on", sshtest.Game.Playing))
	for game.Playing() {
		m.nextRound()
		game = m.playRound(game)
	}
	if m.kills != 1 || game.Opponent != "Bob" || game.Points[0] != 0 || game.Points[1] < 15 {
		t.Fatalf("after %d kills, the match ended as %+v", m.kills, game)
	}
	m.terminal.Await(sshtest.Text("result.lost"))
	m.phone.WaitText("#status", sshtest.Text("result.won"))
}

// shortRound is the end of a short way to play a round from its start, which a side wins after each has moved twice.
// It opens in a corner, where there is least room.
func shortRound(start games.Position, winner games.Side) (best games.Position) {
	r := engine.NewRand(1)
	for try := 0; try < 1000 || best == nil; try++ {
		p := games.MustPlay(start, start.Moves()[0])
		for !p.Outcome().Over {
			p = games.MustPlay(p, sshtest.AnyMove(p, r))
		}
		if moves := len(p.History()); p.Outcome().Winner == winner && moves >= 4 && (best == nil || moves < len(best.History())) {
			best = p
		}
	}
	return best
}

// playRound lets the phone win a round, and checks the store's records after each move.
func (m *crossMatch) playRound(game sshtest.Game) sshtest.Game {
	round, phone := len(game.Records)-1, game.Position().Turn()
	if game.YourTurn {
		phone = phone.Other()
	}
	for made, move := range shortRound(game.Position(), phone).History() {
		switch {
		case game.YourTurn:
			m.typeMove(move)
		case round == 0 && (made == 1 || made == 2):
			m.tapAcrossAKill(game, move)
		default:
			m.phone.Play(game.Position(), move)
		}
		want := append(slices.Clone(game.Records[:round]), games.MustPlay(game.Position(), move).Record())
		game = m.ann.Latest("the game is "+want[round], func(g sshtest.Game) bool { return slices.Equal(g.Records[:round+1], want) })
	}
	return game
}

func (m *crossMatch) typeMove(move games.Move) {
	m.terminal.Await(sshtest.YourMoveSign)
	m.terminal.Play(move.String())
	m.terminal.Until("the move is made", func() bool { return !strings.Contains(m.terminal.Text(), sshtest.YourMoveSign) })
}

// nextRound has both players leave a round that has ended.
func (m *crossMatch) nextRound() {
	m.terminal.Await(sshtest.Text("key.next-round"))
	m.terminal.Press(sshtest.Enter)
	m.phone.Tap("#next-round")
}

// tapAcrossAKill previews a move, and confirms it while the server is dead. Nobody touches the phone after that.
func (m *crossMatch) tapAcrossAKill(game sshtest.Game, move games.Move) {
	m.phone.WaitFor("[data-turn=yours]")
	picks := webtest.Picks(game.Position(), move)
	last := len(picks) - 1
	for _, token := range picks[:last] {
		m.phone.Tap(webtest.Pick(token))
	}
	m.server.Stop(os.Kill)
	m.kills++
	m.terminal.Wait()
	m.phone.WaitFor("#offline")
	m.phone.Touch(webtest.Pick(picks[last]))
	m.start(fmt.Sprint("resume ", game.ID))
	m.phone.Wait("document.querySelector('#offline').hidden")
}

func TestTheSiteSharesSSHsLimitsAndItsShutdown(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, data, "--max-new-accounts", "2", "--max-connections", "2", "--max-wrong-codes", "1")
	site := "http://" + webAddress(t, server)
	ann := server.Player("ann")
	ann.Run("whoami", "")
	bob, cat := webtest.NewClient(site), webtest.NewClient(site)
	table, err := bob.Post(t.Context(), "/play/domineering", "")
	if err != nil || table.Status != http.StatusOK {
		t.Fatalf("the second account got status %d, %v", table.Status, err)
	}
	if page, _ := cat.Post(t.Context(), "/play/domineering", ""); page.Status < http.StatusBadRequest {
		t.Errorf("the third account got status %d", page.Status)
	}

	// A socket is no way round the limit on guesses.
	for _, want := range []string{"404", "429"} {
		if _, err := cat.Dial(t.Context(), "/t/wrong"+want, ""); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("a wrong code gave %v, want %s", err, want)
		}
	}

	var sockets []*webtest.Socket
	sshtest.Eventually(t, "two sockets take the place that is left", func() bool {
		if socket, err := bob.Dial(t.Context(), table.Path, ""); err == nil {
			sockets = append(sockets, socket)
		}
		return len(sockets) == 2
	})
	if _, err := bob.Dial(t.Context(), table.Path, ""); err == nil {
		t.Error("a third socket got in")
	}
	if _, err := sshtest.TryDial(t, server.Addr, sshtest.Player("ann")); err == nil {
		t.Error("a second terminal got in")
	}

	if status := server.Stop(syscall.SIGTERM); status != 0 {
		t.Errorf("SIGTERM gave status %d", status)
	}
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	for _, socket := range sockets {
		if u, err := socket.Until(ctx, func(u webtest.Update) bool { return u.End != "" || u.Reload }); err == nil || errors.Is(err, ctx.Err()) {
			t.Errorf("a page must be left to reconnect, and got %+v, %v", u, err)
		}
	}
	cookie, _ := http.ParseSetCookie(table.Header.Get("Set-Cookie"))
	if strings.Contains(server.Log(), cookie.Value) {
		t.Error("a cookie is in the log")
	}
}

func TestATakenPortThatWasAskedForStopsTheStart(t *testing.T) {
	t.Parallel()
	taken := sshtest.Listen(t).Addr().String()
	expect(t, 1, "choose another address with --web", "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--web", taken)
}
