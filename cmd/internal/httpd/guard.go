package httpd

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"runtime/debug"
	"time"

	"boneyard/gate"
	"boneyard/internal/locale"
)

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
		if code, found := codeIn(r); found {
			if !s.guesses.allowed(origin, now) {
				s.refuse(w, r, "wrong-codes")
				return
			}
			w = notFoundWatcher{w, func() { s.guesses.missed(origin, code, time.Now()) }}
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
	say := locale.For(locale.FromAcceptLanguage(r.Header.Get("Accept-Language")))
	http.Error(w, say.T("httpd."+limit), status)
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
