package httpd

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"boneyard/gate"
	"boneyard/internal/locale"
)

// codePaths start the paths that end in a code. The site answers 404 to a code that it does not know.
var codePaths = []string{"/t/", "/e/", "/k/"}

// guard holds each request to the limits of the address that it really comes from.
func (s *Server) guard(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.served.Add(1)
		s.warnOfUnknownProxy(r)
		r = s.config.Proxies.resolve(r)
		client := AddrOf(r.RemoteAddr)
		defer s.reportPanic(client)
		origin, now := s.origin(client), time.Now()
		if !s.requests.Take(origin, now) {
			s.refuse(w, r, "requests")
			return
		}
		if r.Header.Get("Upgrade") != "" {
			// A WebSocket takes half the place of a terminal, since people keep a second tab open.
			pass, err := s.config.Gate.EnterHalf(origin, now)
			if err != nil {
				s.refuse(w, r, gate.LimitOf(err))
				return
			}
			defer pass.Leave()
		}
		if slices.ContainsFunc(codePaths, func(start string) bool { return strings.HasPrefix(r.URL.Path, start) }) {
			// A right code is refused too, or else the refusal would tell which codes are wrong.
			if !s.guesses.Has(origin, now) {
				s.refuse(w, r, "wrong-codes")
				return
			}
			w = notFoundWatcher{w, func() { s.guesses.Charge(origin, time.Now()) }}
		}
		site.ServeHTTP(w, r)
	})
}

// warnOfUnknownProxy tells an operator who has set up a proxy, and forgotten to say so.
func (s *Server) warnOfUnknownProxy(r *http.Request) {
	peer := AddrOf(r.RemoteAddr)
	if r.Header.Get("X-Forwarded-For") != "" && (peer.IsLoopback() || peer.IsPrivate()) && !s.config.Proxies.trust(peer) {
		s.proxyWarning.Do(func() {
			s.config.Log.Warn("if this is your proxy, name it with --web-proxy: all its clients count as one address", "address", peer.String())
		})
	}
}

// refuse counts that a request has hit a limit, and tells the client in its language.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, limit string) {
	s.refused(AddrOf(r.RemoteAddr), limit)
	status := http.StatusTooManyRequests
	if limit == "connections" {
		status = http.StatusServiceUnavailable
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Retry-After", "15")
	http.Error(w, locale.For(languageOf(r)).T("httpd."+limit), status)
}

// languageOf is the first of the browser's languages that has a catalog.
func languageOf(r *http.Request) locale.Language {
	const longest = 200
	list := r.Header.Get("Accept-Language")
	if len(list) > longest {
		return locale.English
	}
	tags, _, _ := language.ParseAcceptLanguage(list)
	for _, tag := range tags {
		base, _ := tag.Base()
		if l := locale.Language(base.String()); slices.Contains(locale.Languages(), l) {
			return l
		}
	}
	return locale.English
}

// reportPanic logs a handler's panic, and then has net/http drop the connection. The path stays out of the log, since it
// may hold a code.
func (s *Server) reportPanic(client netip.Addr) {
	value := recover()
	if value == nil {
		return
	}
	if err, _ := value.(error); !errors.Is(err, http.ErrAbortHandler) {
		s.panics.Add(1)
		s.config.Log.Error("panic in a request", "address", client.String(), "panic", fmt.Sprint(value), "stack", string(debug.Stack()))
	}
	panic(http.ErrAbortHandler)
}

// notFoundWatcher reports an answer of 404 before the client can see it.
type notFoundWatcher struct {
	http.ResponseWriter
	report func()
}

func (w notFoundWatcher) WriteHeader(status int) {
	if status == http.StatusNotFound {
		w.report()
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w notFoundWatcher) Unwrap() http.ResponseWriter { return w.ResponseWriter }
