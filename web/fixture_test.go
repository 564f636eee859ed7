package web_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web"
	"boneyard/web/webtest"
)

// club is a site on loopback, over a real lobby and store.
type club struct {
	t     *testing.T
	ctx   context.Context
	url   string
	cfg   web.Config
	store *db.Store
	lobby *lobby.Lobby
	grace time.Duration // the lobby's own, if zero
	site  atomic.Pointer[web.Site]
}

func openClub(t *testing.T, cfg web.Config) *club {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	c := &club{t: t, ctx: ctx, cfg: cfg}
	c.cfg.Log = slog.New(slog.NewTextHandler(complaints{t}, nil))
	c.cfg.Links = func(string) (site, join string) { return "", "ssh -p 2222 localhost" }
	c.store = must(db.Open(filepath.Join(t.TempDir(), "store")))
	c.start()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { c.site.Load().ServeHTTP(w, r) }))
	c.url = server.URL
	t.Cleanup(func() {
		c.stop()
		server.Close()
		c.ok(c.store.Close())
	})
	return c
}

// complaints fails a test on any line of the site's log, which has only failures.
type complaints struct{ t *testing.T }

func (c complaints) Write(line []byte) (int, error) {
	c.t.Errorf("the site has logged: %s", line)
	return len(line), nil
}

// ntfy stands for the operator's server, and delivers nothing.
type ntfy struct{}

func (ntfy) Call(lobby.Call)             {}
func (ntfy) Address(topic string) string { return "https://ntfy.example.org/" + topic }

func (c *club) start() {
	c.lobby = must(lobby.New(lobby.Config{Store: c.store, Pool: engine.NewPool(1, 12<<20), Seed: 7, Grace: c.grace, Caller: ntfy{}, Thought: 20 * time.Millisecond}))
	c.cfg.Lobby = c.lobby
	c.site.Store(must(web.New(c.cfg)))
}

func (c *club) stop() {
	c.lobby.Close()
	c.site.Load().Close()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (c *club) ok(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *club) eventually(what string, met func() bool) {
	c.t.Helper()
	for !met() {
		if c.ctx.Err() != nil {
			c.t.Fatal("waited in vain until", what)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// member connects an account, as an SSH client would. The one called root is an admin.
func (c *club) member(name string) *lobby.Session {
	s := must(c.lobby.Connect(lobby.Identity{Key: db.Fingerprint("key of " + name), User: name, Admin: name == "root"}))
	c.t.Cleanup(s.Close)
	return s
}

// invite makes a table for a friend, and returns its path.
func (c *club) invite(host *lobby.Session, r lobby.Request) string {
	r.Friend = true
	must(host.Pairing().Play(c.ctx, r))
	return "/t/" + host.Pairing().Offers()[0].Code
}

func (c *club) sit(s *lobby.Session, path string) *viewer.Stay {
	id := must(strconv.Atoi(strings.TrimPrefix(path, "/g/")))
	return must(viewer.Sit(s, db.GameID(id)))
}

// table is how the game at a path stands.
func (c *club) table(path string) viewer.Table {
	s := c.lobby.Anonymous()
	defer s.Close()
	return c.sit(s, path).Table()
}

// visitor is a client whose failures fail the test.
type visitor struct {
	*webtest.Client
	club *club
}

func (c *club) visitor() visitor { return visitor{webtest.NewClient(c.url), c} }

func (v visitor) get(path string) webtest.Page { return must(v.Get(v.club.ctx, path)) }

func (v visitor) post(path, fields string) webtest.Page {
	return must(v.Post(v.club.ctx, path, fields))
}

func (v visitor) key() db.Fingerprint {
	return lobby.BrowserKey(v.HTTP.Jar.Cookies(must(url.Parse(v.Site)))[0].Value)
}

// dial opens a socket, and reads its first drawing.
func (v visitor) dial(path, state string) *webtest.Socket {
	s := must(v.Dial(v.club.ctx, path, state))
	v.club.t.Cleanup(s.Close)
	must(s.Read(v.club.ctx))
	return s
}

func (c *club) shows(page webtest.Page, status int, texts ...string) {
	c.t.Helper()
	if page.Status != status {
		c.t.Errorf("%s has the status %d, want %d", page.Path, page.Status, status)
	}
	for _, text := range texts {
		if !strings.Contains(page.Body, text) {
			_, main, _ := strings.Cut(page.Body, "<main")
			c.t.Errorf("%s lacks %q:\n%.1500s", page.Path, text, main)
		}
	}
}
