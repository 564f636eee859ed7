package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web"
	"boneyard/web/webtest"
)

// match seats a visitor called Olena against ann, with the move.
func (c *club) match(r lobby.Request) (v visitor, path string, host *viewer.Stay) {
	ann := c.member("ann")
	v = c.visitor()
	path = v.post(c.invite(ann, r), "name=Olena").Path
	host = c.sit(ann, path)
	c.reply(host)
	return v, path, host
}

// until reads a socket until its page has some text.
func (c *club) until(s *webtest.Socket, text string) {
	c.t.Helper()
	for !strings.Contains(s.Main, text) {
		if _, err := s.Read(c.ctx); err != nil {
			c.t.Fatalf("waiting for %q: %v", text, err)
		}
	}
}

func (c *club) play(s *webtest.Socket, p games.Position, m games.Move) {
	for _, token := range webtest.Picks(p, m) {
		must(s.Do(c.ctx, "pick", token))
	}
}

func TestTapsThatAreSentAgainMakeOneMove(t *testing.T) {
	c := openClub(t, web.Config{})
	v, path, host := c.match(lobby.Request{Game: "domineering"})
	socket, before := v.dial(path, ""), host.Table()
	state := socket.State
	legal := before.Position().Moves()
	picks := webtest.Picks(before.Position(), legal[len(legal)-1])
	c.play(socket, before.Position(), legal[len(legal)-1])
	c.reply(host)
	want := host.Table().Position().Record()

	socket = v.dial(path, state)
	for _, token := range append(picks, webtest.Picks(before.Position(), legal[len(legal)/2])...) {
		id := must(socket.Send(c.ctx, "pick", token, before.Revision))
		must(socket.Until(c.ctx, func(u webtest.Update) bool { return u.Ack == id }))
	}
	if got := host.Table().Position().Record(); got != want {
		t.Errorf("the game is %s, want %s", got, want)
	}
}

func TestAnUndoThatIsSentAgainTakesBackOneMove(t *testing.T) {
	c := openClub(t, web.Config{})
	v := c.visitor()
	path := v.post("/play/zen", "first=on").Path
	socket := v.dial(path, "")
	for _, m := range c.solve(c.table(path).Position()).Line[:2] {
		c.play(socket, c.table(path).Position(), m)
	}
	must(socket.Send(c.ctx, "undo", "", socket.Revision()))
	must(socket.Do(c.ctx, "undo", ""))
	if made := len(c.table(path).Position().History()); made != 1 {
		t.Errorf("%d moves are left of two", made)
	}
}

func TestAFinishedRoundStaysUntilATap(t *testing.T) {
	c := openClub(t, web.Config{})
	v, path, host := c.match(lobby.Request{Game: "krot", Options: games.Options{Size: games.Size{Rows: 3, Cols: 6}}})
	socket := v.dial(path, "")
	for t := host.Table(); t.Round() == 0; t = host.Table() {
		if t.YourTurn() {
			c.reply(host)
			continue
		}
		c.until(socket, fmt.Sprintf(`data-revision="%d"`, t.Revision))
		c.play(socket, t.Position(), t.Position().Moves()[0])
	}
	c.until(socket, `data-turn="held"`)
	socket = v.dial(path, socket.State)
	c.until(socket, " the round, and score")
	must(socket.Do(c.ctx, "next-round", ""))
	if strings.Contains(socket.Main, "next-round") {
		t.Error("the round is still on show")
	}
}

func TestAReplayIsRestoredWhereItWas(t *testing.T) {
	c := openClub(t, web.Config{})
	v, path, host := c.match(lobby.Request{Game: "krot", Options: games.Options{Size: games.Size{Rows: 3, Cols: 6}}})
	guest := c.sit(must(c.lobby.Connect(lobby.Identity{Key: v.key()})), path)
	for !host.Table().Over() {
		c.reply(host)
		c.reply(guest)
	}
	socket := v.dial(path, `{"replay":true,"round":0,"ply":1,"next":99}`)
	c.until(socket, `value="0" aria-pressed="true"`)
	c.until(socket, `value="1" aria-current="step"`)
}

func TestAPuzzleOutlastsAReload(t *testing.T) {
	c := openClub(t, web.Config{})
	v := c.visitor()
	path := v.post("/puzzle/domineering", "").Path
	socket := v.dial(path, "")
	c.until(socket, `data-turn="yours"`)
	_, record, _ := strings.Cut(socket.State, `"record":"`)
	record, _, _ = strings.Cut(record, `"`)
	p := must(all.Parse(record))
	answer := c.solve(p).Move
	wrong := p.Moves()[0]
	if wrong == answer {
		wrong = p.Moves()[1]
	}
	c.play(socket, p, wrong)
	c.until(socket, "That move loses")
	socket = v.dial(path, "")
	c.until(socket, "That move loses")
	must(socket.Do(c.ctx, "retry", ""))
	for _, token := range webtest.Picks(p, wrong) { // as they are sent again after reconnecting
		id := must(socket.Send(c.ctx, "pick", token, 0))
		must(socket.Until(c.ctx, func(u webtest.Update) bool { return u.Ack == id }))
	}
	c.play(socket, p, answer)
	c.until(socket, "Right!")
	c.until(v.dial(v.post("/puzzle/krot/mistakes", "").Path, ""), "no mistake left")
	c.shows(v.get("/puzzle/krot/spoiler"), 404)
}

func TestAChallengeFollowsThePlayerAndABlockHolds(t *testing.T) {
	c := openClub(t, web.Config{})
	ann, v := c.member("ann"), c.visitor()
	v.post("/me/name", "name=Olena")
	socket := v.dial("/top", "")
	must(ann.Pairing().Play(c.ctx, lobby.Request{Game: "krot", Challenge: "Olena"}))
	must(socket.Until(c.ctx, func(u webtest.Update) bool { return strings.Contains(u.Banners, "ann challenges you.") }))
	c.shows(c.visitor().get("/t/"+ann.Pairing().Offers()[0].Code), 404)

	v.post("/p/ann", "do=block")
	invitation := c.invite(ann, lobby.Request{Game: "krot"})
	c.shows(v.get(invitation), 404)
	c.shows(v.post(invitation, ""), 404)
	c.shows(v.post("/play/krot", "challenge=ann"), 400, "play against ann")
}

func TestKicksAndBansReachTheBrowser(t *testing.T) {
	c := openClub(t, web.Config{})
	admin := must(c.member("root").Admin())
	v, path, _ := c.match(lobby.Request{Game: "krot"})
	for _, step := range []struct {
		expel func(string) error
		told  string
	}{{admin.Kick, "An admin has disconnected you."}, {admin.Ban, "This account is banned."}} {
		socket := v.dial(path, "")
		c.ok(step.expel("Olena"))
		must(socket.Until(c.ctx, func(u webtest.Update) bool { return u.End == step.told }))
	}
	c.shows(v.get("/"), 403, "banned")
	c.shows(v.post("/play/krot", ""), 403, "banned")
	if _, err := v.Dial(c.ctx, path, ""); err == nil {
		t.Error("a banned browser has got a socket")
	}
}

func TestAnOnlookerCanNeitherMoveNorTalk(t *testing.T) {
	c := openClub(t, web.Config{})
	_, path, host := c.match(lobby.Request{Game: "domineering"})
	socket, before := c.visitor().dial(path, ""), host.Table()
	c.play(socket, before.Position(), before.Position().Moves()[0])
	for _, do := range []string{"resign", "chat", "level", "nonsense"} {
		if u := must(socket.Do(c.ctx, do, "hard")); u.Notice.Text == "" {
			t.Errorf("%s is not refused", do)
		}
	}
	if now := host.Table(); now.Revision != before.Revision || now.Spectators != 1 {
		t.Errorf("the table has gone from revision %d to %d, with %d watching", before.Revision, now.Revision, now.Spectators)
	}
}

func TestLimitsOnSockets(t *testing.T) {
	c := openClub(t, web.Config{Limits: web.Limits{Sockets: 2}})
	v := c.visitor()
	v.post("/me/name", "name=Olena")
	oldest, long := v.dial("/", ""), v.dial("/", "")
	v.dial("/", "")
	must(oldest.Until(c.ctx, func(u webtest.Update) bool { return strings.Contains(u.End, "Too many tabs") }))
	if _, err := long.Do(c.ctx, "chat", strings.Repeat("x", 9000)); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a long message gets %v", err)
	}
	if _, err := v.Dial(c.ctx, "/t/nothing", ""); err == nil || !strings.Contains(err.Error(), "404") {
		t.Errorf("a socket for an unknown code gets %v", err)
	}
}

func TestABrowserThatIsGoneLeavesTheLobby(t *testing.T) {
	const soon = 20 * time.Millisecond
	c := openClub(t, web.Config{Limits: web.Limits{Keepalive: soon, Linger: soon}})
	maker, player := c.visitor(), c.visitor()
	invitation := maker.post("/play/krot", "against=friend").Path
	player.dial(player.post("/play/krot", "").Path, "") // it is not read, so it answers no ping
	c.eventually("only the maker of the offer is left", func() bool {
		stats := c.site.Load().Stats()
		return stats.Sockets == 0 && stats.Browsers == 1
	})
	c.shows(c.visitor().get(invitation), 200)
}

func TestAnIdlePageIsToldToRest(t *testing.T) {
	c := openClub(t, web.Config{Limits: web.Limits{Keepalive: 300 * time.Millisecond, Idle: time.Millisecond}})
	must(c.visitor().dial("/", "").Until(c.ctx, func(u webtest.Update) bool { return u.Rest }))
}
