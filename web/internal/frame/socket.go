package frame

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"runtime/debug"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/browser"
)

// hallPace is the least time between two drawings of a Hall page.
const hallPace = 400 * time.Millisecond

type stateKey struct{}

// routeSocket serves /ws?page=PATH&state=JSON as the route of that path.
func (s *Site) routeSocket(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	page, err := url.ParseRequestURI(query.Get("page"))
	if err != nil {
		http.Error(w, "the socket names no page", http.StatusBadRequest)
		return
	}
	r = r.WithContext(context.WithValue(r.Context(), stateKey{}, query.Get("state")))
	r.URL = page
	s.live.ServeHTTP(w, r)
}

// socket keeps one page live. Only the goroutine of run touches the page, or writes.
type socket struct {
	site  *Site
	route Route
	conn  *websocket.Conn
	c     *Context
	page  Page
	tab   *browser.Tab

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	posts   chan func()

	// shown is what the browser has, and next is what it is about to be sent.
	shown, next update
	// view is the last look at the page. While current is set, there is no need for another.
	view    View
	current bool
	// needs is what needed the player at the last drawing.
	needs []viewer.Need
	// active is when the person last did something.
	active time.Time
}

// serveSocket refuses a page that can't be opened with the status that its GET would have.
func (s *Site) serveSocket(w http.ResponseWriter, r *http.Request, route Route) {
	s.serving.RLock()
	defer s.serving.RUnlock()
	k := &socket{site: s, route: route, posts: make(chan func()), active: time.Now()}
	defer k.workers.Wait()
	k.ctx, k.cancel = context.WithCancel(s.ctx)
	defer k.cancel()
	if err := k.serve(w, r); err != nil {
		http.Error(w, s.explain(s.context(r, nil), err), s.statusOf(err))
	}
}

// serve returns an error only if it has not answered the handshake.
func (k *socket) serve(w http.ResponseWriter, r *http.Request) error {
	s := k.site
	if !s.ownOrigin(r) {
		s.Refused.Add(1)
		return errOrigin
	}
	b, err := s.cfg.Browsers.Look(s.secret(r), r.RemoteAddr)
	if err != nil {
		return err
	}
	defer b.Release()
	if !b.Rate.Allow() {
		s.Refused.Add(1)
		return lobby.ErrSlowDown
	}
	k.c = s.context(r.WithContext(k.ctx), b)
	k.c.socket = k
	k.c.state, _ = r.Context().Value(stateKey{}).(string)
	k.page, err = k.route.Open(k.c)
	if err != nil {
		return err
	}
	defer closePage(k.page)

	k.conn, err = websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // ownOrigin has checked
	if err != nil {
		return nil // Accept has answered
	}
	defer k.conn.CloseNow() //nolint:errcheck // there is nobody left to tell
	k.conn.SetReadLimit(int64(s.cfg.Message))
	s.Sockets.Add(1)
	defer s.Sockets.Add(-1)
	k.tab = b.OpenTab(k.route.Live == Hall)
	defer k.tab.Close()
	messages := make(chan Message)
	k.workers.Go(func() { k.read(messages) })
	k.workers.Go(k.ping)
	k.part(k.run(messages))
	return nil
}

// ownOrigin reports whether a handshake is from one of the site's pages, or from no page at all.
func (s *Site) ownOrigin(r *http.Request) bool {
	header := r.Header.Get("Origin")
	origin, err := url.Parse(header)
	return header == "" || header == s.cfg.URL || err == nil && origin.Host == r.Host
}

var (
	errEvicted = errors.New("too many tabs")
	errIdle    = errors.New("idle")
)

// run returns why the page can't go on, or nil if the connection has ended.
func (k *socket) run(messages <-chan Message) error {
	heartbeat := time.NewTicker(k.site.cfg.Keepalive)
	defer heartbeat.Stop()
	k.leadToBout()
	for k.ctx.Err() == nil {
		if err := k.draw(); err != nil {
			return err
		}
		if err := k.wait(messages, heartbeat.C); err != nil {
			return err
		}
	}
	return nil
}

// wait returns when there may be something new to draw.
func (k *socket) wait(messages <-chan Message, heartbeat <-chan time.Time) error {
	var expired <-chan time.Time
	if !k.view.Expires.IsZero() {
		expired = time.After(time.Until(k.view.Expires))
	}
	for {
		select {
		case <-heartbeat:
			if time.Since(k.active) > k.site.cfg.Idle && !k.view.Waits && !k.c.Session.Busy() {
				return errIdle
			}
			k.send(update{Beat: k.site.cfg.Keepalive.Milliseconds()}) // a script can't see pings
			continue
		case m := <-messages:
			k.active = time.Now()
			k.act(m)
		case apply := <-k.posts:
			apply()
		case <-k.tab.Changed():
			if k.route.Live == Hall {
				k.sleep(hallPace)
			}
			checker, checks := k.page.(Checker)
			k.current = checks && checker.Unchanged()
		case <-expired:
		case <-k.tab.Evicted():
			return errEvicted
		case <-k.c.Session.Done():
			return cmp.Or[error](k.c.Session.Err(), lobby.ErrShutdown)
		case <-k.ctx.Done():
		}
		return nil
	}
}

func (k *socket) act(m Message) {
	actor, acts := k.page.(Actor)
	if !acts || m.Do == "" {
		k.next.Ack = m.ID
		return
	}
	err := actor.Act(m)
	switch {
	case errors.Is(err, lobby.ErrShutdown) || k.ctx.Err() != nil:
		k.cancel() // with no answer, the browser sends the message again to the next server
	case err != nil:
		k.next.Ack, k.next.Refused = m.ID, true
		k.next.Notice = &notice{Text: k.site.explain(k.c, err), Tone: "bad"}
	default:
		k.next.Ack = m.ID
	}
}

// part tells the browser why its page has ended. With no word, the browser reconnects.
func (k *socket) part(reason error) {
	switch {
	case reason == nil, errors.Is(reason, lobby.ErrShutdown):
	case errors.Is(reason, errIdle):
		k.send(update{Rest: true})
	case errors.Is(reason, errEvicted):
		k.send(update{End: k.c.T("web.evicted")})
	case errors.Is(reason, lobby.ErrKicked), errors.Is(reason, lobby.ErrBanned), k.site.statusOf(reason) == http.StatusInternalServerError:
		k.send(update{End: k.site.explain(k.c, reason)})
	default:
		k.send(update{Reload: true}) // the page's own GET says what has become of it
	}
}

func (k *socket) read(messages chan<- Message) {
	defer k.cancel()
	for {
		var m Message
		err := wsjson.Read(k.ctx, k.conn, &m)
		if errors.Is(err, websocket.ErrMessageTooBig) {
			k.site.Refused.Add(1)
		}
		if err != nil || k.c.browser.Rate.Wait(k.ctx) != nil {
			return
		}
		select {
		case messages <- m:
		case <-k.ctx.Done():
			return
		}
	}
}

func (k *socket) ping() {
	defer k.cancel()
	for k.sleep(k.site.cfg.Keepalive) {
		ctx, cancel := context.WithTimeout(k.ctx, k.site.cfg.Keepalive)
		err := k.conn.Ping(ctx)
		cancel()
		if err != nil {
			return
		}
	}
}

// sleep reports whether the socket is still open after that time.
func (k *socket) sleep(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-k.ctx.Done():
		return false
	}
}

func (k *socket) background(work func(context.Context, func(func()))) (stop func()) {
	ctx, stop := context.WithCancel(k.ctx)
	post := func(apply func()) {
		unlessStopped := func() {
			if ctx.Err() == nil {
				apply()
			}
		}
		select {
		case k.posts <- unlessStopped:
		case <-ctx.Done():
		}
	}
	k.workers.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				k.site.cfg.Log.Error("a page has panicked", "route", k.route.Path, "cause", cause, "stack", string(debug.Stack()))
			}
		}()
		work(ctx, post)
		post(stop)
	})
	return stop
}
