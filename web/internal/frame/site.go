package frame

import (
	"context"
	"fmt"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"boneyard/internal/locale"
	"boneyard/web/internal/assets"
	"boneyard/web/internal/browser"
)

// Config is what a Site is made of. The limits are those of web.Limits.
type Config struct {
	Browsers *browser.Registry
	Log      *slog.Logger
	URL      string
	Links    func(address string) (site, join string)

	Body, Message          int
	Keepalive, Stall, Idle time.Duration
}

// Content is the pages of a site.
type Content struct {
	Routes []Route
	Forms  []Form
	Files  []File
	// Templates holds the routes' files, and Funcs is what they may call besides the frame's own functions.
	Templates fs.FS
	Funcs     template.FuncMap
}

// Site serves pages.
type Site struct {
	// Sockets counts those that are open. Requests and Refused count since the start.
	Sockets           atomic.Int64
	Requests, Refused atomic.Uint64

	cfg       Config
	mux       *http.ServeMux
	live      *http.ServeMux // the same routes, as opened on a socket
	origins   *http.CrossOriginProtection
	assets    *assets.Set
	templates map[locale.Language]*template.Template

	ctx  context.Context
	stop context.CancelFunc
	// serving is read-locked by each socket, so that Close can wait for them.
	serving sync.RWMutex
}

// New makes a site. The caller must Close it.
func New(cfg Config, content Content) (*Site, error) {
	cfg.URL = strings.TrimRight(cfg.URL, "/")
	s := &Site{cfg: cfg, mux: http.NewServeMux(), live: http.NewServeMux(), origins: http.NewCrossOriginProtection(), assets: assets.Load()}
	if cfg.URL != "" {
		if err := s.origins.AddTrustedOrigin(cfg.URL); err != nil {
			return nil, fmt.Errorf("the site's address: %w", err)
		}
	}
	if err := s.parseTemplates(content); err != nil {
		return nil, err
	}
	for _, route := range content.Routes {
		s.mux.HandleFunc("GET "+route.Path, func(w http.ResponseWriter, r *http.Request) { s.servePage(w, r, route) })
		s.live.HandleFunc("GET "+route.Path, func(w http.ResponseWriter, r *http.Request) { s.serveSocket(w, r, route) })
	}
	for _, form := range content.Forms {
		s.mux.HandleFunc("POST "+form.Path, func(w http.ResponseWriter, r *http.Request) { s.serveForm(w, r, form) })
	}
	for _, file := range content.Files {
		s.mux.HandleFunc("GET "+file.Path, func(w http.ResponseWriter, r *http.Request) { s.serveFile(w, r, file) })
	}
	s.mux.Handle("GET /static/", s.assets)
	s.mux.HandleFunc("GET /ws", s.routeSocket)
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.servePage(w, r, missing) })
	s.ctx, s.stop = context.WithCancel(context.Background())
	return s, nil
}

var missing = Route{Open: func(*Context) (Page, error) { return nil, ErrNoPage }}

// policy allows nothing inline, and nothing from elsewhere.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.Requests.Add(1)
	h := w.Header()
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
	s.mux.ServeHTTP(w, r)
}

// Close ends every socket, and waits for them.
func (s *Site) Close() {
	s.stop()
	s.serving.Lock()
	defer s.serving.Unlock()
	s.cfg.Browsers.Close()
}
