package main

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

// patience is how long the server may take over anything before the run fails.
const patience = time.Minute

// client is a terminal of 80x24. To stay light it only counts what it is sent, unless it is given an emulator.
type client struct {
	tcp     *net.TCPConn
	ssh     *gossh.Client
	channel gossh.Channel

	presses  int
	received atomic.Int64
	// frames holds the time of the first output since it was last emptied.
	frames chan time.Time
	gone   chan struct{}
}

// dial opens a TCP connection that will end with a reset, as a client that crashes does.
func dial(s *server) (*client, error) {
	conn, err := net.DialTimeout("tcp", s.addr, patience)
	if err != nil {
		return nil, err
	}
	c := &client{tcp: conn.(*net.TCPConn), frames: make(chan time.Time, 1), gone: make(chan struct{})}
	return c, errors.Join(c.tcp.SetLinger(0), c.tcp.SetKeepAlive(false), c.tcp.SetDeadline(time.Now().Add(patience)))
}

// logIn proves the key of the player with that number, unless they come as a guest.
func (c *client) logIn(player int, guest bool) error {
	name := fmt.Sprint("player", player)
	seed := sha256.Sum256([]byte(name))
	key, err := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	if err != nil {
		return err
	}
	auth := gossh.PublicKeys(key)
	if guest {
		auth = gossh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })
	}
	conn, channels, requests, err := gossh.NewClientConn(c.tcp, "", &gossh.ClientConfig{
		User: name, Auth: []gossh.AuthMethod{auth}, HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
	if err == nil {
		c.ssh = gossh.NewClient(conn, channels, requests)
	}
	return err
}

// open goes to a place, and returns once that is on the screen. All output is copied to screen.
func (c *client) open(p place, screen io.Writer) error {
	channel, requests, err := c.ssh.OpenChannel("session", nil)
	if err != nil {
		return err
	}
	go gossh.DiscardRequests(requests)
	c.channel = channel
	ask := func(request string, payload []byte) {
		_, failure := channel.SendRequest(request, false, payload)
		err = errors.Join(err, failure)
	}
	ask("env", gossh.Marshal(struct{ Name, Value string }{"LANG", "en_US.UTF-8"}))
	ask("pty-req", gossh.Marshal(struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}{Term: "xterm-256color", Columns: 80, Rows: 24}))
	if p.command == "" {
		ask("shell", nil)
	} else {
		ask("exec", gossh.Marshal(struct{ Command string }{p.command}))
	}
	var seen []byte
	buf := make([]byte, 4096)
	for err == nil && !bytes.Contains(seen, []byte(p.sign)) {
		var n int
		n, err = channel.Read(buf)
		seen = append(seen, buf[:n]...)
	}
	if err != nil {
		return fmt.Errorf("waiting for %q after %q: %w", p.sign, ansi.Strip(string(seen)), err)
	}
	_, _ = screen.Write(seen)
	go c.drain(buf, screen)
	return c.tcp.SetDeadline(time.Time{})
}

func (c *client) drain(buf []byte, screen io.Writer) {
	defer close(c.gone)
	for {
		n, err := c.channel.Read(buf)
		if err != nil {
			return
		}
		now := time.Now()
		c.received.Add(int64(n))
		_, _ = screen.Write(buf[:n])
		select {
		case c.frames <- now:
		default:
		}
	}
}

// press sends keys, and returns the time until the screen next changes.
func (c *client) press(ctx context.Context, keys string) (time.Duration, error) {
	select {
	case <-c.frames:
	default:
	}
	start := time.Now()
	if _, err := io.WriteString(c.channel, keys); err != nil {
		return 0, err
	}
	at, err := c.nextFrame(ctx)
	return at.Sub(start), err
}

func (c *client) nextFrame(ctx context.Context) (time.Time, error) {
	select {
	case at := <-c.frames:
		return at, nil
	case <-c.gone:
		return time.Time{}, errors.New("the server ended a session")
	case <-time.After(patience):
		return time.Time{}, errors.New("a screen did not change")
	case <-ctx.Done():
		return time.Time{}, ctx.Err()
	}
}

func (c *client) drop() { _ = c.tcp.Close() }

// join connects a player and takes them to a place.
func join(s *server, player int, p place, screen io.Writer) (*client, error) {
	c, err := dial(s)
	if err != nil {
		return nil, err
	}
	err = c.logIn(player, false)
	if err == nil {
		err = c.open(p, screen)
	}
	if err != nil {
		c.drop()
		return nil, fmt.Errorf("%s, player %d: %w", s.name, player, err)
	}
	return c, nil
}

// crowd is clients who are connected at once.
type crowd []*client

// gather connects n players to a place, numbered from first on. They stay until they are dropped or the server stops.
func gather(ctx context.Context, s *server, first, n int, p place) (crowd, error) {
	clients := make(crowd, n)
	return clients, inParallel(ctx, n, func(i int) (err error) {
		clients[i], err = join(s, first+i, p, io.Discard)
		return err
	})
}

// inParallel does n things, a few at a time.
func inParallel(ctx context.Context, n int, do func(i int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return do(i) })
	}
	return errors.Join(group.Wait(), ctx.Err())
}

func (cr crowd) received() (total int64) {
	for _, c := range cr {
		total += c.received.Load()
	}
	return total
}

// present fails if anyone has been cut off, which would flatter the figures.
func (cr crowd) present() error {
	for _, c := range cr {
		select {
		case <-c.gone:
			return errors.New("the server ended a session")
		default:
		}
	}
	return nil
}

// series collects measurements from many goroutines.
type series[T ~int64] struct {
	mu     sync.Mutex
	values []T
}

func (s *series[T]) add(value T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.values = append(s.values, value)
}

// percentile returns the least value that p percent of the values do not exceed.
func (s *series[T]) percentile(p int) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.values) == 0 {
		return 0
	}
	slices.Sort(s.values)
	return s.values[(len(s.values)*p+99)/100-1]
}
