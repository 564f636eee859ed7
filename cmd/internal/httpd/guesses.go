package httpd

import (
	"hash/maphash"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"boneyard/gate"
)

// codeFolders are the first parts of the paths whose second part is a code. The site answers 404 to an unknown code.
var codeFolders = []string{"t", "e", "k"}

// codeIn returns the code that a request asks about, if any. A WebSocket asks about the page that it is for.
func codeIn(r *http.Request) (code string, found bool) {
	page := r.URL
	if live, err := url.ParseRequestURI(page.Query().Get("page")); err == nil && page.Path == "/ws" {
		page = live
	}
	folder, rest, _ := strings.Cut(strings.TrimPrefix(page.Path, "/"), "/")
	code, _, _ = strings.Cut(rest, "/")
	return code, slices.Contains(codeFolders, folder)
}

// repeatsFree is how long an address may ask about the same wrong code at no further cost. A whole class may open a
// link that has just been used.
const repeatsFree = 10 * time.Minute

// guesses counts the wrong codes that each address has tried. It is safe for concurrent use.
type guesses struct {
	quota *gate.Quota
	seed  maphash.Seed

	mu      sync.Mutex // guards the fields below
	charged map[guess]time.Time
	pruned  time.Time
}

type guess struct {
	origin netip.Prefix
	// code is a hash, since a client chooses its length.
	code uint64
}

func newGuesses(perHour int) *guesses {
	return &guesses{quota: gate.NewQuota(perHour), seed: maphash.MakeSeed(), charged: map[guess]time.Time{}}
}

// allowed reports whether an address may ask about a code. If not, a right code must be refused too, or else the
// refusal would tell which codes are wrong.
func (g *guesses) allowed(origin netip.Prefix, now time.Time) bool { return g.quota.Has(origin, now) }

// missed counts a wrong code.
func (g *guesses) missed(origin netip.Prefix, code string, now time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if now.Sub(g.pruned) > time.Minute {
		g.pruned = now
		maps.DeleteFunc(g.charged, func(_ guess, at time.Time) bool { return now.Sub(at) > repeatsFree })
	}
	this := guess{origin, maphash.String(g.seed, code)}
	if _, repeat := g.charged[this]; !repeat {
		g.charged[this] = now
		g.quota.Charge(origin, now)
	}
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

// Unwrap lets a WebSocket take over the connection.
func (w notFoundWatcher) Unwrap() http.ResponseWriter { return w.ResponseWriter }
