// Package sshtest drives a server on loopback with real SSH clients, and reads their screens through a terminal
// emulator. Its functions wait for conditions, and fail the test if those don't come about.
package sshtest

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// Patience is how long anything may take. It is reached only by a test that fails.
const Patience = 60 * time.Second

// Key returns a private key that depends on the name alone.
func Key(name string) gossh.Signer {
	signer, err := gossh.NewSignerFromKey(privateKey(name))
	if err != nil {
		panic(err)
	}
	return signer
}

func privateKey(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

// Player returns the settings of a client whose key is Key(name).
func Player(name string) *gossh.ClientConfig { return config(name, gossh.PublicKeys(Key(name))) }

// Guest returns the settings of a client with no key, which would fail if it were asked a question.
func Guest(name string) *gossh.ClientConfig {
	return config(name, gossh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) {
		return nil, nil
	}))
}

func config(user string, auth gossh.AuthMethod) *gossh.ClientConfig {
	return &gossh.ClientConfig{User: user, Auth: []gossh.AuthMethod{auth}, HostKeyCallback: gossh.InsecureIgnoreHostKey()}
}

// Client is one SSH connection. It is closed when its test ends.
type Client struct {
	*gossh.Client
	t    *testing.T
	link *Link
}

// Dial connects, and fails the test if it can't.
func Dial(t *testing.T, addr string, config *gossh.ClientConfig) *Client {
	t.Helper()
	c, err := TryDial(t, addr, config)
	if err != nil {
		t.Fatalf("%s can't connect: %v", config.User, err)
	}
	return c
}

// TryDial connects, or returns the server's refusal.
func TryDial(t *testing.T, addr string, config *gossh.ClientConfig) (*Client, error) {
	t.Helper()
	link := DialLink(t, addr)
	_ = link.SetDeadline(time.Now().Add(Patience))
	conn, channels, requests, err := gossh.NewClientConn(link, addr, config)
	if err != nil {
		return nil, err
	}
	_ = link.SetDeadline(time.Time{})
	return &Client{gossh.NewClient(conn, channels, requests), t, link}, nil
}

// Freeze leaves the connection half open, as a phone does that has lost its network.
func (c *Client) Freeze() { c.link.frozen.Store(true) }

// Result is what a command left behind.
type Result struct {
	Out, Err string
	Status   int
}

// Run runs a command with no terminal.
func (c *Client) Run(command, input string) Result {
	c.t.Helper()
	session := c.Session()
	defer session.Close()
	var out, errOut bytes.Buffer
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &errOut
	defer time.AfterFunc(Patience, func() { _ = c.Close() }).Stop()
	status := exitStatus(session.Run(command))
	return Result{out.String(), errOut.String(), status}
}

// Session opens a session in which nothing runs yet.
func (c *Client) Session() *gossh.Session {
	c.t.Helper()
	session, err := c.NewSession()
	if err != nil {
		c.t.Fatalf("opening a session: %v", err)
	}
	return session
}

// Query runs a command with --json, and returns the objects that it prints.
func Query[T any](c *Client, command string) []T {
	c.t.Helper()
	r := c.Run(command+" --json", "")
	if r.Status != 0 {
		c.t.Fatalf("%s: %+v", command, r)
	}
	var objects []T
	for line := range strings.Lines(r.Out) {
		var object T
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			c.t.Fatalf("%s printed %q: %v", command, line, err)
		}
		objects = append(objects, object)
	}
	return objects
}

// Dropped stands for the exit status of a session that ended with none.
const Dropped = -1

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	if err != nil {
		return Dropped
	}
	return 0
}

// Eventually polls for a condition that gives no signal of its own.
func Eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if !poll(holds) {
		t.Fatalf("waited in vain until %s", what)
	}
}

// poll reports whether a condition comes to hold within Patience.
func poll(holds func() bool) bool {
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; !holds(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Listen returns a listener on a free port of loopback.
func Listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}
