// Package ntfy calls players who are away, through an ntfy server that the operator names.
package ntfy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/viewer"
)

const (
	// queueLength bounds the calls that wait. Any more are dropped.
	queueLength = 1024
	// patience is how long one request may take.
	patience = 10 * time.Second
	// A call that surely was not delivered is tried again after a pause that doubles, until it is stale.
	firstPause, longestPause = time.Second, time.Minute
	stale                    = 10 * time.Minute
	// warnEvery keeps an outage from filling the log.
	warnEvery = time.Minute
)

// Server is an ntfy server, and the token that lets Boneyard publish there, if it needs one.
type Server struct {
	URL   *url.URL
	Token string
}

// ParseServer checks a server's address and token. Its errors repeat neither, since they may hold a secret.
func ParseServer(address, token string) (Server, error) {
	u, err := url.Parse(strings.TrimRight(address, "/"))
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || !validPort(u.Port()):
		return Server{}, errors.New("give the server's address, such as https://ntfy.example.org")
	case u.User != nil || strings.ContainsAny(address, "?#"):
		return Server{}, errors.New("players see this address, so it can't have a user, a password, a query or a fragment")
	case strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return Server{}, errors.New("a token is printable ASCII, with no spaces")
	}
	return Server{u, token}, nil
}

func validPort(port string) bool {
	n, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil && n > 0
}

// Caller is a lobby.Caller. Its calls wait in a queue, from which Run sends each at most once.
type Caller struct {
	server        Server
	log           *slog.Logger
	client        *http.Client
	queue         chan queued
	sent, dropped atomic.Int64
	// warned is when Run last logged a failure.
	warned time.Time
}

type queued struct {
	lobby.Call
	expires time.Time
}

// New returns a caller that sends nothing until it is Run.
func New(server Server, log *slog.Logger) *Caller {
	client := &http.Client{
		// On a connection that was kept, a failure would not show whether the message had arrived.
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       patience,
	}
	return &Caller{server: server, log: log, client: client, queue: make(chan queued, queueLength)}
}

// Address implements lobby.Caller.
func (c *Caller) Address(topic string) string { return c.server.URL.JoinPath(topic).String() }

// Call implements lobby.Caller.
func (c *Caller) Call(call lobby.Call) {
	select {
	case c.queue <- queued{call, time.Now().Add(stale)}:
	default:
		c.dropped.Add(1)
	}
}

// Stats counts the calls that the server has accepted, those that were given up, and those that wait.
type Stats struct{ Sent, Dropped, Queued int }

// Stats is the zero value for a nil Caller.
func (c *Caller) Stats() Stats {
	if c == nil {
		return Stats{}
	}
	return Stats{int(c.sent.Load()), int(c.dropped.Load()), len(c.queue)}
}

// Run sends the calls, one at a time, until the context ends. Join and web are those of a viewer.Voice.
func (c *Caller) Run(ctx context.Context, join, web string) {
	for {
		select {
		case <-ctx.Done():
			return
		case q := <-c.queue:
			say := viewer.Voice{Printer: locale.For(cmp.Or(locale.Language(q.Language), locale.English)), Join: join, Web: web}
			if c.deliver(ctx, q, say) {
				c.sent.Add(1)
			} else {
				c.dropped.Add(1)
			}
		}
	}
}

// deliver reports whether the server has accepted a call.
func (c *Caller) deliver(ctx context.Context, q queued, say viewer.Voice) bool {
	for pause := firstPause; time.Now().Before(q.expires); pause = min(2*pause, longestPause) {
		err := c.publish(ctx, q.Call, say)
		if err == nil || ctx.Err() != nil {
			return err == nil
		}
		c.warn(err)
		refusal, mayRetry := errors.AsType[undelivered](err)
		if !mayRetry {
			return false
		}
		select {
		case <-time.After(max(pause, refusal.wait)):
		case <-ctx.Done():
			return false
		}
	}
	return false
}

func (c *Caller) warn(err error) {
	if time.Since(c.warned) >= warnEvery {
		c.warned = time.Now()
		c.log.Warn("a notification was not sent", "error", err)
	}
}

// undelivered is a failure after which the server surely has no message. It may have asked for a wait.
type undelivered struct {
	error
	wait time.Duration
}

// publish makes one request. What players have written goes only into its body, and its error never has the topic.
func (c *Caller) publish(ctx context.Context, call lobby.Call, say viewer.Voice) error {
	need := viewer.NeedOf(call)
	way := say.NeedWay(need)
	body := say.NeedText(need) + "\n" + cmp.Or(way.Link, way.SSH)

	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.Address(call.Topic), strings.NewReader(body))
	if err != nil {
		return withoutURL(err)
	}
	request.Header.Set("Content-Type", "text/plain; charset=utf-8")
	request.Header.Set("Title", "Boneyard")
	if way.Link != "" {
		request.Header.Set("Click", way.Link)
	}
	if c.server.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.server.Token)
	}

	response, err := c.client.Do(request)
	switch {
	case err != nil && connected.Load():
		return withoutURL(err)
	case err != nil:
		return undelivered{error: withoutURL(err)}
	}
	defer response.Body.Close()
	return refusalIn(response)
}

func refusalIn(response *http.Response) error {
	if response.StatusCode/100 == 2 {
		return nil
	}
	err := fmt.Errorf("the ntfy server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	if response.StatusCode != http.StatusTooManyRequests {
		return err
	}
	seconds, _ := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16) // it is optional
	return undelivered{err, min(time.Duration(seconds)*time.Second, stale)}
}

func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}
