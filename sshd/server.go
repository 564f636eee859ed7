// Package sshd is Boneyard's SSH server. It finds out who a client is, holds it to the limits, and gives it the
// TUI or a command. It offers no shell, forwarding, agent or subsystem.
//
// A connection is counted by the gate, wrapped in a conn, and carries channels, each of which runs one session.
package sshd

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"boneyard/engine"
	"boneyard/gate"
	"boneyard/lobby"
	"boneyard/tui"
)

const (
	version = "Boneyard"
	// drainTime is how long clients get to read their parting lines at shutdown.
	drainTime = 3 * time.Second
)

// Config is what a server is made of. Only FallbackHostKeys, Admins, Web, Gate and Accounts may be left out.
type Config struct {
	Lobby   *lobby.Lobby
	Pool    *engine.Pool
	HostKey gossh.Signer
	// FallbackHostKeys are of other types than HostKey, for clients that lack its type.
	FallbackHostKeys []gossh.Signer
	Admins           []gossh.PublicKey
	Limits           Limits
	// Public is where players find the server.
	Public Address
	// Web returns the address of the server's pages for a client, or "" if they are out of that client's reach.
	Web func(client netip.Addr) string
	// Gate and Accounts stand in for the limits on connections and on new accounts, so that the web can share them.
	Gate     *gate.Gate
	Accounts *gate.Quota
	Log      *slog.Logger
}

// Server serves one listener, once.
type Server struct {
	config   Config
	limits   Limits
	admins   atomic.Pointer[map[string]bool] // by fingerprint
	gate     *gate.Gate
	accounts *gate.Quota
	counters counters
	newModel func(context.Context, tui.Config) tea.Model
	// closing ends when the server starts to shut down.
	closing context.Context
	close   context.CancelFunc

	mu    sync.Mutex // guards conns, and orders additions to work before the end of closing
	conns map[*conn]struct{}
	work  sync.WaitGroup // connections and sessions
}

// New returns a server that is not yet listening.
func New(config Config) *Server {
	s := &Server{
		config:   config,
		limits:   config.Limits,
		gate:     cmp.Or(config.Gate, gate.New(config.Limits.Connections, config.Limits.PerAddress)),
		accounts: cmp.Or(config.Accounts, gate.NewQuota(config.Limits.NewAccounts)),
		newModel: tui.New,
		conns:    map[*conn]struct{}{},
		counters: counters{refusals: gate.NewTally(limitNames...)},
	}
	s.closing, s.close = context.WithCancel(context.Background())
	s.SetAdmins(config.Admins)
	return s
}

// Serve accepts clients until the context ends. Then it closes the listener and the lobby, tells every client why
// it must go, and returns once they have gone.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer s.shutDown()
	srv, err := wish.NewServer(s.configure)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	if err := srv.Serve(listener); ctx.Err() == nil {
		return fmt.Errorf("accepting connections: %w", err)
	}
	return nil
}

func (s *Server) configure(srv *ssh.Server) error {
	srv.Version = version
	srv.AddHostKey(s.config.HostKey)
	srv.ConnCallback = s.admit
	srv.ConnectionFailedCallback = func(c net.Conn, err error) {
		s.config.Log.Debug("handshake failed", "address", c.RemoteAddr().String(), "error", safeText(err.Error()))
	}
	srv.PublicKeyHandler = welcomeKey
	// Guests come in these two ways. If the method "none" let them in, no client would get as far as offering its
	// key. Most try keyboard-interactive first, which asks nothing. A password is never looked at.
	srv.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
	srv.PasswordHandler = func(ssh.Context, string) bool { return true }
	srv.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig { return connOf(ctx).handshakeConfig() }
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel, "default": refuseChannel}
	srv.Handler = s.serveSession
	return nil
}

type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

// admit counts a new connection, or else refuses it and returns nil.
func (s *Server) admit(ctx ssh.Context, raw net.Conn) net.Conn {
	remote, _ := netip.ParseAddrPort(raw.RemoteAddr().String())
	c := &conn{
		Conn: raw, server: s, input: raw,
		log:     s.config.Log.With("address", remote.String()),
		address: remote.Addr().Unmap(),
		origin:  gate.Origin(remote.Addr(), s.limits.IPv6Prefix),
		inflow:  rate.NewLimiter(rate.Limit(s.limits.InputRate), s.limits.InputRate*inputBurstSeconds),
	}
	var err error
	c.pass, err = s.gate.Enter(raw, c.origin, time.Now())
	if err != nil {
		s.refused(c.log, gate.LimitOf(err))
		turnAway(raw, err)
		return nil
	}
	c.vacancy = time.AfterFunc(s.limits.Idle, func() { c.drop("idle") })
	c.login = time.AfterFunc(s.limits.Handshake, func() { _ = c.Close() })
	if !s.begin(func() { s.conns[c] = struct{}{} }) {
		c.release()
		return nil
	}
	s.counters.accepted.Add(1)
	ctx.SetValue(connKey{}, c)
	context.AfterFunc(ctx, func() {
		defer s.work.Done()
		c.release()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.conns, c)
	})
	c.greet()
	return c
}

// begin adds one to the work that shutdown waits for, and runs note under the lock, unless it is too late.
func (s *Server) begin(note func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing.Err() != nil {
		return false
	}
	s.work.Add(1)
	note()
	return true
}

func (s *Server) eachConn(do func(*conn)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for c := range s.conns {
		do(c)
	}
}

func (s *Server) shutDown() {
	s.mu.Lock()
	s.close()
	s.mu.Unlock()
	// Closing the lobby ends every session, without the games taking that for players who walk away.
	s.config.Lobby.Close()
	s.eachConn((*conn).closeIfDrained)
	stragglers := time.AfterFunc(drainTime, func() { s.eachConn(func(c *conn) { _ = c.Close() }) })
	defer stragglers.Stop()
	s.work.Wait()
}
