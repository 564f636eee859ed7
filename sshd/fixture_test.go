package sshd

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/lobby"
	"boneyard/sshd/sshtest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // most tests wait for a timeout of the server's, and need no core
	goleak.VerifyTestMain(m)
}

// fixture is a server on loopback, whose admin is "root". Its store is checked when the test ends.
type fixture struct {
	*Server
	t    *testing.T
	addr string
	log  *logBuffer
	// stop shuts the server down, and returns when that is done.
	stop func()
}

// start runs a test in parallel, on a server that the changes have been made to.
func start(t *testing.T, changes ...func(*Server)) *fixture {
	t.Helper()
	return startWith(t, func(*Limits) {}, changes...)
}

func startWith(t *testing.T, limit func(*Limits), changes ...func(*Server)) *fixture {
	t.Helper()
	t.Parallel()
	path, listener := filepath.Join(t.TempDir(), "store"), sshtest.Listen(t)
	store, err := db.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{t: t, addr: listener.Addr().String(), log: &logBuffer{}}
	config := Config{
		Pool: engine.NewPool(1, 16<<20), HostKey: sshtest.Key("host"), Admins: []gossh.PublicKey{sshtest.Key("root").PublicKey()},
		Limits: DefaultLimits(), Public: Address{"club.example", 22}, Log: slog.New(slog.NewJSONHandler(f.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	limit(&config.Limits)
	config.Lobby, err = lobby.New(lobby.Config{Store: store, Pool: config.Pool, Log: config.Log, Seed: 1, Thought: 10 * time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	f.Server = New(config)
	for _, change := range changes {
		change(f.Server)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- f.Serve(ctx, listener) }()
	f.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(func() {
		f.stop()
		if err := store.Close(); err != nil {
			t.Error(err)
		}
		if _, err := db.Check(path); err != nil {
			t.Error(err)
		}
	})
	return f
}

func (f *fixture) player(name string) *sshtest.Client {
	f.t.Helper()
	return sshtest.Dial(f.t, f.addr, sshtest.Player(name))
}

// atHome returns a terminal that shows the home screen.
func atHome(c *sshtest.Client) *sshtest.Terminal {
	term := c.Open("")
	term.Await(sshtest.HomeSign)
	return term
}

func (f *fixture) awaitRefusal(limit string) {
	f.t.Helper()
	sshtest.Eventually(f.t, "a client hits the limit "+limit, func() bool { return f.Stats().Refusals[limit] > 0 })
}

func (f *fixture) awaitConnections(n int) {
	f.t.Helper()
	sshtest.Eventually(f.t, "the count of connections is right", func() bool { return f.Stats().Connections == n })
}

// parted checks that a session has ended on a restored terminal, with that status and a line that says why.
func parted(t *testing.T, term *sshtest.Terminal, status int, why string) {
	t.Helper()
	if got := term.Wait(); got != status {
		t.Errorf("exit status %d, want %d", got, status)
	}
	if text := term.Text(); strings.Count(text, why) != 1 {
		t.Errorf("want %q once in:\n%s", why, text)
	}
	if left := term.Leftovers(); len(left) > 0 {
		t.Errorf("the terminal is left with %q", left)
	}
}

type whoami struct {
	Name  string
	Guest bool
}

func who(c *sshtest.Client) whoami { return sshtest.Query[whoami](c, "whoami")[0] }

// closedByServer waits until the server closes a connection.
func closedByServer(t *testing.T, conn net.Conn) {
	t.Helper()
	_ = conn.SetDeadline(time.Now().Add(sshtest.Patience))
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatal("the server keeps the connection")
	}
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
