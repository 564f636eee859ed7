// Package httpd stands between the network and the site of package web, as sshd does for terminals. It finds out
// where a request comes from, holds it to the limits, and gets the certificates.
//
// A connection is counted as it is accepted (conn.go), and each request on it passes the guard (guard.go). Only
// HTTP/1.1 is spoken, so a connection carries one request at a time.
package httpd

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"boneyard/gate"
	"boneyard/sshd"
)

const (
	// connectionsPerPlace is how many plain connections are allowed for each that SSH is: a browser opens several.
	connectionsPerPlace = 4
	// requestBurst is how many seconds' worth of Limits.RequestRate may come at once.
	requestBurst = 20
	// headerSlack is what net/http adds to the limit on headers that it is given.
	headerSlack = 4096
	// keptOpen is how long a connection may wait for its next request.
	keptOpen = time.Minute
	// drainTime is how long requests and sockets get to end at shutdown.
	drainTime = 2 * time.Second
)

// Limits are those that only the web has. Every field must be positive; docs/limits.md says what each is for.
type Limits struct {
	// Header is the most bytes in a request's line and headers. It must be more than 4096.
	Header int
	// Request is the time that a client has to send a whole request.
	Request time.Duration
	// RequestRate is the requests a second from one address, after a burst.
	RequestRate int
	// WrongCodes is how many unknown codes one address may try in an hour.
	WrongCodes int
}

// DefaultLimits lets a large class in from one address.
func DefaultLimits() Limits {
	return Limits{Header: 16 << 10, Request: 20 * time.Second, RequestRate: 250, WrongCodes: 300}
}

// Config is what a server is made of. Only Proxies may be left out.
type Config struct {
	Limits Limits
	// Shared are the limits that hold for SSH too.
	Shared sshd.Limits
	// Gate and Accounts are the ones that SSH draws on.
	Gate     *gate.Gate
	Accounts *gate.Quota
	Proxies  Proxies
	Log      *slog.Logger
}

// Server serves any number of listeners under one set of limits.
type Server struct {
	config Config
	// plain counts the connections that are not WebSockets.
	plain          *gate.Gate
	requests       *gate.Quota
	guesses        *guesses
	refusals       *gate.Tally
	served, panics atomic.Int64
	proxyWarning   sync.Once

	mu      sync.Mutex // guards the fields below
	conns   map[*conn]struct{}
	servers []*http.Server
}

// New returns a server that is not yet listening.
func New(config Config) *Server {
	return &Server{
		config:   config,
		plain:    gate.New(config.Shared.Connections*connectionsPerPlace, config.Shared.PerAddress*connectionsPerPlace),
		requests: gate.NewQuotaPer(config.Limits.RequestRate*requestBurst, requestBurst*time.Second),
		guesses:  newGuesses(config.Limits.WrongCodes),
		refusals: gate.NewTally("connections", "per-address", "new-accounts", "requests", "wrong-codes", "stall"),
		conns:    map[*conn]struct{}{},
	}
}

// Start serves a listener until Shutdown, with TLS if there are settings for it.
func (s *Server) Start(raw net.Listener, secure *tls.Config, handler http.Handler) {
	var listener net.Listener = door{raw, s, secure != nil}
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	server := &http.Server{
		Handler: s.guard(handler), ConnState: noteState, Protocols: new(http.Protocols),
		MaxHeaderBytes: s.config.Limits.Header - headerSlack, ReadTimeout: s.config.Limits.Request, IdleTimeout: min(keptOpen, s.config.Shared.Idle),
		DisableGeneralOptionsHandler: true, // it would answer without asking the guard
		ErrorLog:                     slog.NewLogLogger(s.config.Log.Handler(), slog.LevelDebug),
	}
	server.Protocols.SetHTTP1(true)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.servers = append(s.servers, server)
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.config.Log.Error("the web stopped", "error", err)
		}
	}()
}

// Shutdown closes the listeners, and calls closeSockets. It cuts the connections that have not ended after drainTime.
func (s *Server) Shutdown(closeSockets func()) {
	ctx, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	context.AfterFunc(ctx, s.cutAll)
	s.mu.Lock()
	servers := s.servers
	s.mu.Unlock()
	var work sync.WaitGroup
	for _, server := range servers {
		work.Go(func() { _ = server.Shutdown(ctx) })
	}
	work.Go(closeSockets)
	work.Wait()
}

// MayRegister reports whether the client at a request's RemoteAddr may have a new player, and counts it if so.
func (s *Server) MayRegister(address string) bool {
	client := AddrOf(address)
	allowed := s.config.Accounts.Take(s.origin(client), time.Now())
	if !allowed {
		s.refused(client, "new-accounts")
	}
	return allowed
}

// Stats is what a server is doing, and what it has done since it started.
type Stats struct {
	// Connections includes the WebSockets.
	Connections      int
	Requests, Panics int
	// Refusals counts, by the limit's name, what was refused or dropped. Every limit is there from the start.
	Refusals map[string]int
}

// Stats returns the present figures.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Stats{Connections: len(s.conns), Requests: int(s.served.Load()), Panics: int(s.panics.Load()), Refusals: s.refusals.Counts()}
}

func (s *Server) origin(client netip.Addr) netip.Prefix {
	return gate.Origin(client, s.config.Shared.IPv6Prefix)
}

func (s *Server) refused(client netip.Addr, limit string) {
	s.refusals.Add(s.config.Log.With("address", client.String(), "via", "web"), limit)
}
