package sshd

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"boneyard/sshd/sshtest"
)

func TestConnectionsAreCountedBeforeTheHandshake(t *testing.T) {
	for name, c := range map[string]struct {
		limit func(*Limits)
		why   string
	}{
		"connections": {func(l *Limits) { l.Connections = 2 }, "the server is full"},
		"per-address": {func(l *Limits) { l.PerAddress = 2 }, "too many connections from your address"},
	} {
		t.Run(name, func(t *testing.T) {
			f := startWith(t, c.limit)
			first := f.player("ann")
			f.player("bob")
			silent := sshtest.DialLink(t, f.addr)
			if said, _ := io.ReadAll(silent); !strings.Contains(string(said), c.why) {
				t.Errorf("a client that sent nothing was told %q", said)
			}
			if _, err := sshtest.TryDial(t, f.addr, sshtest.Player("cat")); err == nil || !strings.Contains(err.Error(), c.why) {
				t.Errorf("an SSH client got %v", err)
			}
			f.awaitRefusal(name)
			_ = first.Close()
			f.awaitConnections(1)
			who(f.player("cat"))
		})
	}
}

func TestSilentConnectionsDoNotKeepAPlayerOut(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Connections, l.Handshake = 20, time.Hour })
	playing := f.player("ann")
	for range 19 {
		sshtest.DialLink(t, f.addr)
	}
	f.awaitConnections(20)
	sshtest.Eventually(t, "a real login works", func() bool {
		c, err := sshtest.TryDial(t, f.addr, sshtest.Player("bob"))
		return err == nil && who(c).Name == "bob"
	})
	who(playing)
}

func TestAHandshakeThatTakesTooLongIsEnded(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Handshake = 50 * time.Millisecond })
	for _, said := range []string{"", "SSH-2.0-slow\r\n"} {
		link := sshtest.DialLink(t, f.addr)
		_, _ = io.WriteString(link, said)
		closedByServer(t, link)
	}
	f.awaitConnections(0)
}

func TestAClassroomGetsInWithTheDefaults(t *testing.T) {
	f := start(t)
	pupils := 100
	if testing.Short() {
		pupils = 30
	}
	var class sync.WaitGroup
	for i := range pupils {
		class.Go(func() {
			c, err := sshtest.TryDial(t, f.addr, sshtest.Player(fmt.Sprint("pupil", i)))
			if err != nil {
				t.Error(err)
			} else if r := c.Run("whoami", ""); r.Status != 0 {
				t.Errorf("%+v", r)
			}
		})
	}
	class.Wait()
}

func TestNewAccountsAreLimited(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.NewAccounts = 1 })
	who(f.player("ann"))
	if r := f.player("bob").Run("whoami", ""); r.Status != 1 || !strings.Contains(r.Err, "too many new accounts") {
		t.Errorf("a second new key got %+v", r)
	}
	f.awaitRefusal("new-accounts")
	who(f.player("ann"))
	who(f.player("root"))
	who(sshtest.Dial(t, f.addr, sshtest.Guest("bob")))
}

func TestChannelsAreLimited(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Channels = 2 })
	c := f.player("ann")
	first := c.Session()
	c.Session()
	if _, err := c.NewSession(); err == nil || !strings.Contains(err.Error(), "at most 2 sessions") {
		t.Errorf("a third channel gave %v", err)
	}
	_ = first.Close()
	sshtest.Eventually(t, "there is room again", func() bool {
		_, err := c.NewSession()
		return err == nil
	})
}

func TestFurtherChannelsCountAsConnections(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.PerAddress = 2 })
	c := f.player("ann")
	first := c.Session()
	c.Session()
	if _, err := c.NewSession(); err == nil || !strings.Contains(err.Error(), "from your address") {
		t.Errorf("a third channel gave %v", err)
	}
	_ = first.Close()
	sshtest.Eventually(t, "its place is free", func() bool {
		_, err := sshtest.TryDial(t, f.addr, sshtest.Player("bob"))
		return err == nil
	})
}

// unread is a request for a channel whose answer the client does not read.
type unread struct {
	gossh.NewChannel
	wait func() error
}

func (u unread) Reject(gossh.RejectionReason, string) error { return u.wait() }

func TestRefusalsThatGoUnreadDoNotPileUp(t *testing.T) {
	f := start(t)
	client := f.player("ann")
	f.eachConn(func(c *conn) {
		for range mostUnreadRejections + 1 {
			go c.reject(unread{wait: client.Wait}, gossh.Prohibited, "no")
		}
	})
	f.awaitRefusal("channels")
	f.awaitConnections(0)
}

func TestThereIsNoShellForwardingAgentOrSubsystem(t *testing.T) {
	f := start(t)
	c := f.player("ann")
	if r := c.Run("echo $((6*7))", ""); r.Status != 2 || strings.Contains(r.Out, "42") {
		t.Errorf("a shell command gave %+v", r)
	}
	_, err := c.Dial("tcp", f.addr)
	if refusal, ok := errors.AsType[*gossh.OpenChannelError](err); !ok || refusal.Reason != gossh.Prohibited {
		t.Errorf("local forwarding gave %v", err)
	}
	if _, err := c.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding is allowed")
	}
	session := c.Session()
	for request, payload := range map[string][]byte{
		"subsystem":                  gossh.Marshal(struct{ Name string }{"sftp"}),
		"auth-agent-req@openssh.com": nil,
		"x11-req":                    nil,
		"env":                        gossh.Marshal(struct{ Name, Value string }{"TMUX", "1"}),
	} {
		if ok, err := session.SendRequest(request, true, payload); ok || err != nil {
			t.Errorf("%s gave %v, %v", request, ok, err)
		}
	}
}

func TestTheEnvironmentIsBounded(t *testing.T) {
	session := start(t).player("ann").Session()
	if session.Setenv("LANG", strings.Repeat("x", longestRequest)) == nil {
		t.Error("a huge value is kept")
	}
	if session.Setenv("LANG", "uk") != nil || session.Setenv("LANG", "ru") == nil {
		t.Error("a variable must be kept exactly once")
	}
}

func TestTheIdleAreSentAwayButNotThoseAtATable(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Idle = 1500 * time.Millisecond })
	thinker := f.player("ann").Open("play domineering")
	thinker.Await(sshtest.YourMoveSign)
	spectator := f.player("bob").Open("watch")
	spectator.Await("ann")
	unused := f.player("cat")

	// All the while the idler is sent output, which is no sign of life.
	idler := atHome(f.player("dan"))
	for width := 81; !idler.Ended(); width = 161 - width {
		shown := len(idler.Raw())
		idler.Resize(width, 24)
		idler.UntilEnd("it repaints", func() bool { return len(idler.Raw()) > shown })
	}
	parted(t, idler, 1, "with no input")
	_ = unused.Wait()
	sshtest.Eventually(t, "the idler's connection, with no session left, is dropped too", func() bool { return f.Stats().Connections == 2 })
	if thinker.Ended() || spectator.Ended() {
		t.Errorf("sent away:\n%s\n%s", thinker.Text(), spectator.Text())
	}
}

func TestKeepalivesClearAGhostFromTheQueue(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Keepalive = time.Second })
	offers := func(n int) func() bool { return func() bool { return f.config.Lobby.Stats().Offers == n } }
	quiet := f.player("ann")
	atHome(quiet)
	phone := f.player("bob")
	phone.Open("play krot --quick")
	sshtest.Eventually(t, "the phone waits in the queue", offers(1))
	phone.Freeze()
	sshtest.Eventually(t, "the queue is empty", offers(0))
	who(quiet) // it has been silent for longer, but answers
}

func TestAHugePasteEndsOnlyItsSession(t *testing.T) {
	f := start(t)
	other := atHome(f.player("ann"))
	for i, start := range []string{"\x1b[200~", ""} {
		term := atHome(f.player(fmt.Sprint("paster", i)))
		term.Press(start, strings.Repeat("-", 2*f.limits.Paste))
		parted(t, term, 1, "bytes of input came at once")
	}
	other.Press(sshtest.Enter)
	other.Await(sshtest.TableSign)
}

func TestAFloodOfPacketsIsReadSlowly(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.InputRate = 16 << 10 })
	c, began := f.player("ann"), time.Now()
	if _, _, err := c.SendRequest("flood", true, make([]byte, (inputBurstSeconds+1)*f.limits.InputRate)); err != nil {
		t.Fatal(err)
	}
	if took := time.Since(began); took < 900*time.Millisecond {
		t.Errorf("a second's worth beyond the burst was read in %v", took)
	}
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Stall = 500 * time.Millisecond })
	session := f.player("ann").Session()
	session.Stdin = strings.NewReader(strings.Repeat("krot 14x8 full/full\n", 200)) // megabytes of moves
	if _, err := session.StdoutPipe(); err != nil {
		t.Fatal(err)
	}
	if err := session.Start("show --json -"); err != nil {
		t.Fatal(err)
	}
	f.awaitRefusal("stall")
	sshtest.Eventually(t, "its session is over", func() bool { return f.Stats().Sessions == 0 })
}

func TestSolveIsLimited(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Solve = 20 * time.Millisecond })
	got := sshtest.Query[struct{ Result string }](f.player("ann"), "solve --no-book domineering 11x11")
	if got[0].Result != "unknown" {
		t.Errorf("got %+v", got)
	}
}
