// Package web is the browser client: pages that the server draws, kept live over a WebSocket. It draws what the viewer
// package says, and nothing more. Listening, TLS and limits on connections are the caller's.
package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"time"

	"boneyard/lobby"
	"boneyard/web/internal/browser"
	"boneyard/web/internal/frame"
	"boneyard/web/internal/pages"
)

// Config is what a site is made of. Only Lobby is required.
type Config struct {
	Lobby *lobby.Lobby
	Log   *slog.Logger
	// URL is the address that people see, such as https://example.org. Without it, links use the host of each request.
	// The site counts as https if URL says so, or if the request came over TLS.
	URL string
	// Links, if set, gives what to show the client at an address: the base of links, and the ssh command that reaches
	// this server. With no site, links are as if there were no Links. With no join, no ssh line is shown.
	Links func(address string) (site, join string)
	// MayRegister, if set, is asked before a client gets a new player. The address is the request's RemoteAddr.
	MayRegister func(address string) bool
	Limits      Limits
}

// Limits bound what a browser may cost. A zero field takes its default.
type Limits struct {
	// Body and Message are the most bytes in a form, and in a message on a WebSocket.
	Body, Message int
	// MessageRate is the forms and messages a second at which one browser is served, after a burst.
	MessageRate int
	// Sockets is the most WebSockets that one browser may have open. A further one closes the oldest.
	Sockets int
	// Keepalive is the time between pings, and how long a browser has to answer one.
	Keepalive time.Duration
	// Stall is how long a write may wait for a browser that does not read.
	Stall time.Duration
	// Idle is how long a page that neither plays, watches nor waits stays live with no input.
	Idle time.Duration
	// Linger is how long a browser with no page open stays in the lobby, and LingerOffer that time while it has an offer.
	Linger, LingerOffer time.Duration
}

// DefaultLimits is the default of each limit.
func DefaultLimits() Limits {
	return Limits{
		Body: 8 << 10, Message: 8 << 10, MessageRate: 20, Sockets: 8,
		Keepalive: 20 * time.Second, Stall: 10 * time.Second, Idle: 30 * time.Minute,
		Linger: time.Minute, LingerOffer: 30 * time.Minute,
	}
}

// Stats counts what is going on.
type Stats struct {
	// Browsers counts those that have a session in the lobby, and Sockets the open WebSockets.
	Browsers, Sockets int
	// Requests and Refused count since the start. A request is refused for its origin, its size or its rate.
	Requests, Refused uint64
}

// Site is the http.Handler of all pages. Its WebSockets are at /ws.
type Site struct {
	frame    *frame.Site
	browsers *browser.Registry
}

// New makes a site. The caller must Close it.
func New(cfg Config) (*Site, error) {
	l, d := cfg.Limits, DefaultLimits()
	browsers := browser.NewRegistry(browser.Config{
		Lobby: cfg.Lobby, MayRegister: cfg.MayRegister,
		MessageRate: cmp.Or(l.MessageRate, d.MessageRate), Tabs: cmp.Or(l.Sockets, d.Sockets),
		Linger: cmp.Or(l.Linger, d.Linger), LingerOffer: cmp.Or(l.LingerOffer, d.LingerOffer),
	})
	site, err := frame.New(frame.Config{
		Browsers: browsers, Log: cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)), URL: cfg.URL, Links: cfg.Links,
		Body: cmp.Or(l.Body, d.Body), Message: cmp.Or(l.Message, d.Message),
		Keepalive: cmp.Or(l.Keepalive, d.Keepalive), Stall: cmp.Or(l.Stall, d.Stall), Idle: cmp.Or(l.Idle, d.Idle),
	}, pages.Content())
	if err != nil {
		browsers.Close()
		return nil, err
	}
	return &Site{site, browsers}, nil
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.frame.ServeHTTP(w, r) }

// Close ends every WebSocket and every browser's session, and waits for them. Open pages keep trying to reconnect.
func (s *Site) Close() { s.frame.Close() }

// Stats counts what is going on.
func (s *Site) Stats() Stats {
	return Stats{s.browsers.Count(), int(s.frame.Sockets.Load()), s.frame.Requests.Load(), s.frame.Refused.Load()}
}
