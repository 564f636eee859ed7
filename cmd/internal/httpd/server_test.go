package httpd

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"boneyard/gate"
	"boneyard/sshd"
)

const (
	patience = 30 * time.Second
	upgrade  = "Upgrade: websocket"
)

// fixture is a server on loopback, in front of a site that does only what the tests need.
type fixture struct {
	*Server
	t    *testing.T
	addr string

	mu  sync.Mutex
	log bytes.Buffer
}

func start(t *testing.T, change func(*Config)) *fixture {
	t.Helper()
	t.Parallel()
	f := &fixture{t: t}
	config := Config{
		Limits: DefaultLimits(), Shared: sshd.DefaultLimits(),
		Log: slog.New(slog.NewTextHandler(f, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	change(&config)
	config.Gate = gate.New(config.Shared.Connections, config.Shared.PerAddress)
	config.Accounts = gate.NewQuota(config.Shared.NewAccounts)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	f.Server, f.addr = New(config), listener.Addr().String()
	f.Start(listener, nil, http.HandlerFunc(f.site))
	t.Cleanup(func() { f.Shutdown(func() {}) })
	return f
}

// behindProxy lets a test speak for any address, with from.
func behindProxy(c *Config) { c.Proxies = Proxies{netip.MustParsePrefix("127.0.0.1/32")} }

func from(address string) string { return "X-Forwarded-For: " + address }

func (f *fixture) Write(p []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.log.Write(p)
}

func (f *fixture) site(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/", "/t/right":
		_, _ = io.Copy(io.Discard, r.Body)
	case "/register":
		if !f.MayRegister(r.RemoteAddr) {
			w.WriteHeader(http.StatusForbidden)
		}
	case "/ws":
		w.WriteHeader(http.StatusSwitchingProtocols)
		c, _, _ := http.NewResponseController(w).Hijack()
		defer c.Close()
		_, _ = io.Copy(c, c)
	case "/endless":
		for err := error(nil); err == nil; {
			_, err = w.Write(make([]byte, 1<<16))
		}
	case "/t/secret":
		panic("broken")
	default:
		http.NotFound(w, r)
	}
}

func (f *fixture) dial() net.Conn {
	f.t.Helper()
	c, err := net.Dial("tcp", f.addr)
	if err != nil {
		f.t.Fatal(err)
	}
	_ = c.SetDeadline(time.Now().Add(patience))
	f.t.Cleanup(func() { _ = c.Close() })
	return c
}

func send(c net.Conn, path string, headers ...string) {
	fmt.Fprintf(c, "GET %s HTTP/1.1\r\n%s\r\n\r\n", path, strings.Join(append(headers, "Host: club.example"), "\r\n"))
}

// ask returns the answer's status and text, or 0 if there is none.
func ask(c net.Conn, path string, headers ...string) (int, string) {
	send(c, path, headers...)
	response, err := http.ReadResponse(bufio.NewReader(c), nil)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

// expect makes a request on a new connection, which stays open.
func (f *fixture) expect(want int, path string, headers ...string) net.Conn {
	f.t.Helper()
	c := f.dial()
	if status, text := ask(c, path, headers...); status != want {
		f.t.Fatalf("%s with %.100q gave %d %q, want %d", path, headers, status, text, want)
	}
	return c
}

func (f *fixture) until(what string, done func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("it never came about that %s: %+v", what, f.Stats())
		}
	}
}

func (f *fixture) counted(limit string, want int) {
	f.t.Helper()
	f.until(fmt.Sprint(limit, " counts ", want), func() bool { return f.Stats().Refusals[limit] == want })
}

func (f *fixture) closedByServer(c net.Conn) {
	f.t.Helper()
	if _, err := io.Copy(io.Discard, c); errors.Is(err, os.ErrDeadlineExceeded) {
		f.t.Fatal("the server keeps the connection")
	}
}

func TestAClassGetsInFromOneAddress(t *testing.T) {
	f := start(t, func(*Config) {})
	for pupil := range 250 {
		f.expect(http.StatusOK, "/t/right")
		f.expect(http.StatusNotFound, "/t/used")
		f.expect(http.StatusNotFound, fmt.Sprint("/t/typo", pupil))
		f.expect(http.StatusOK, "/register")
		for range 3 {
			f.expect(http.StatusOK, "/")
		}
		for range 2 {
			f.expect(http.StatusSwitchingProtocols, "/ws", upgrade)
		}
	}
	f.expect(http.StatusTooManyRequests, "/ws", upgrade)
	f.expect(http.StatusForbidden, "/register")
	f.counted("per-address", 1)
	f.counted("new-accounts", 1)
}

func TestSocketsShareTheGateWithSSH(t *testing.T) {
	f := start(t, func(c *Config) {
		behindProxy(c)
		c.Shared.Connections, c.Shared.PerAddress = 3, 2
	})
	terminal, err := f.config.Gate.Enter(io.NopCloser(nil), f.origin(AddrOf("2001:db8::1")), time.Now())
	if err != nil {
		t.Fatal(err)
	}
	terminal.Settle()
	first := f.expect(http.StatusSwitchingProtocols, "/ws", upgrade, from("2001:db8::2"))
	f.expect(http.StatusSwitchingProtocols, "/ws", upgrade, from("2001:db8:0:ff::3"))
	f.expect(http.StatusTooManyRequests, "/ws", upgrade, from("2001:db8::4"))
	f.expect(http.StatusSwitchingProtocols, "/ws", upgrade, from("192.0.2.1"))
	f.expect(http.StatusSwitchingProtocols, "/ws", upgrade, from("192.0.2.1"))
	f.expect(http.StatusServiceUnavailable, "/ws", upgrade, from("192.0.2.2"))
	f.counted("per-address", 1)
	f.counted("connections", 1)

	_ = first.Close()
	f.until("a closed socket's place is free", func() bool {
		status, _ := ask(f.dial(), "/ws", upgrade, from("192.0.2.2"))
		return status == http.StatusSwitchingProtocols
	})
}

func TestSilentConnectionsCannotKeepPlayersOut(t *testing.T) {
	f := start(t, func(c *Config) { c.Shared.PerAddress, c.Limits.Request = 1, time.Hour })
	socket := f.expect(http.StatusSwitchingProtocols, "/ws", upgrade)
	for _, begun := range []string{"", "GET / HT", "GET / HTTP/1.1\r\nHost: a\r\n", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n"} {
		fmt.Fprint(f.dial(), begun)
	}
	f.until("a player gets in", func() bool {
		status, _ := ask(f.dial(), "/")
		return status == http.StatusOK
	})
	f.until("the limit holds", func() bool { return f.Stats().Connections == connectionsPerPlace+1 })
	fmt.Fprint(socket, "x")
	if _, err := socket.Read(make([]byte, 1)); err != nil {
		t.Errorf("a socket lost its place: %v", err)
	}
}

func TestSlowClientsAreDroppedButNotQuietSockets(t *testing.T) {
	f := start(t, func(c *Config) {
		c.Limits.Request, c.Shared.Idle, c.Shared.Stall = time.Second, time.Second, 100*time.Millisecond
	})
	socket := f.expect(http.StatusSwitchingProtocols, "/ws", upgrade)
	silent, headers, body, idle := f.dial(), f.dial(), f.dial(), f.expect(http.StatusOK, "/")
	fmt.Fprint(headers, "GET / HTTP/1.1\r\n")
	fmt.Fprint(body, "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")
	send(f.dial(), "/endless")
	for _, c := range []net.Conn{silent, headers, body, idle} {
		f.closedByServer(c)
	}
	f.counted("stall", 1)
	fmt.Fprint(socket, "x")
	if _, err := socket.Read(make([]byte, 1)); err != nil {
		t.Errorf("a quiet socket was dropped: %v", err)
	}
}

func TestAFloodOfInputIsSlowedDown(t *testing.T) {
	f := start(t, func(c *Config) { c.Shared.InputRate = 2000 })
	began := time.Now()
	f.expect(http.StatusOK, "/", "Cookie: "+strings.Repeat("x", 2000*(inputBurstSeconds+1)))
	if took := time.Since(began); took < time.Second {
		t.Errorf("a second's worth beyond the burst was read in %v", took)
	}
}

func TestHeadersAreCapped(t *testing.T) {
	f := start(t, func(*Config) {})
	f.expect(http.StatusOK, "/", "Cookie: "+strings.Repeat("x", 15<<10))
	f.expect(http.StatusRequestHeaderFieldsTooLarge, "/", "Cookie: "+strings.Repeat("x", 17<<10))
	f.expect(http.StatusRequestHeaderFieldsTooLarge, "/"+strings.Repeat("x", 40<<10))
}

func TestEachAddressHasItsOwnRateOfRequests(t *testing.T) {
	f := start(t, func(c *Config) {
		behindProxy(c)
		c.Limits.RequestRate = 1
	})
	c := f.dial()
	for i := range 10 * requestBurst {
		status, text := ask(c, "/", from("192.0.2.1"), "Accept-Language: de, uk-UA;q=0.8, en;q=0.5")
		if status == http.StatusOK {
			continue
		}
		if i < requestBurst || status != http.StatusTooManyRequests || !strings.Contains(text, "забагато запитів") {
			t.Fatalf("request %d gave %d %q", i, status, text)
		}
		break
	}
	f.counted("requests", 1)
	f.expect(http.StatusOK, "/", from("192.0.2.2"))
}

func TestAGuesserLearnsNothingOnceItsTurnsAreUsed(t *testing.T) {
	f := start(t, func(c *Config) {
		behindProxy(c)
		c.Limits.WrongCodes = 2
	})
	guesser := from("192.0.2.1")
	for _, wrong := range []string{"/t/wrong", "/t/wrong/cancel", "/t/other"} {
		f.expect(http.StatusNotFound, "/favicon.ico", guesser)
		f.expect(http.StatusOK, "/t/right", guesser)
		f.expect(http.StatusNotFound, wrong, guesser)
	}
	for _, path := range []string{"/t/wrong", "/t/right", "/%74/right", "/e/wrong", "/ws?page=%2Ft%2Fright", "/ws?page=http://a/t/right"} {
		f.expect(http.StatusTooManyRequests, path, guesser)
	}
	f.expect(http.StatusOK, "/", guesser)
	f.expect(http.StatusOK, "/t/right", from("192.0.2.2"))
	f.counted("wrong-codes", 6)
}

func TestAPanicIsLoggedWithoutSecrets(t *testing.T) {
	f := start(t, func(*Config) {})
	f.expect(0, "/t/secret", "Cookie: key=secret")
	f.expect(http.StatusOK, "/")
	f.mu.Lock()
	defer f.mu.Unlock()
	if log := f.log.String(); !strings.Contains(log, "panic=broken") || strings.Contains(log, "secret") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestShutdownCutsWhatDoesNotEnd(t *testing.T) {
	f := start(t, func(c *Config) { c.Shared.Stall = time.Hour })
	socket, silent := f.expect(http.StatusSwitchingProtocols, "/ws", upgrade), f.dial()
	send(f.dial(), "/endless")
	f.until("all are in", func() bool { return f.Stats().Connections == 3 })
	f.Shutdown(func() { f.closedByServer(socket) })
	f.closedByServer(silent)
	f.until("all are gone", func() bool { return f.Stats().Connections == 0 })
}
