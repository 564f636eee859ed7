// Package browser keeps one lobby session for each cookie, however many pages come and go, and passes the session's
// signals on to every tab that is open.
package browser

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"boneyard/db"
	"boneyard/lobby"
)

// computerPace lets a player see their own move land before the computer's reply does.
const computerPace = 450 * time.Millisecond

// Config is what a Registry is made of. The fields are those of web.Config and web.Limits.
type Config struct {
	Lobby               *lobby.Lobby
	MayRegister         func(address string) bool
	MessageRate, Tabs   int
	Linger, LingerOffer time.Duration
}

// Registry is the browsers that are here. It is safe for concurrent use.
type Registry struct {
	cfg     Config
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu    sync.Mutex
	byKey map[db.Fingerprint]*Browser
}

// NewRegistry returns an empty registry. The caller must Close it.
func NewRegistry(cfg Config) *Registry {
	r := &Registry{cfg: cfg, byKey: map[db.Fingerprint]*Browser{}}
	r.ctx, r.stop = context.WithCancel(context.Background())
	return r
}

// Look returns the browser of a cookie. If the cookie is nobody's, the browser has an anonymous session, and nothing
// is stored. The caller must Release it.
func (r *Registry) Look(cookie, address string) (*Browser, error) {
	key := lobby.BrowserKey(cookie)
	if b := r.hold(key); b != nil {
		return b, nil
	}
	if r.cfg.Lobby.Known(key) {
		return r.connect(key, address, "")
	}
	return r.add("", r.cfg.Lobby.Anonymous())
}

// Enter is Look, except that a cookie that is nobody's becomes a guest, of that name if there is one.
func (r *Registry) Enter(cookie, address, name string) (*Browser, error) {
	key := lobby.BrowserKey(cookie)
	if b := r.hold(key); b != nil {
		return b, nil
	}
	return r.connect(key, address, name)
}

func (r *Registry) hold(key db.Fingerprint) *Browser {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.holdLocked(key)
}

func (r *Registry) holdLocked(key db.Fingerprint) *Browser {
	b := r.byKey[key]
	if b == nil || b.Session.Err() != nil {
		return nil
	}
	b.holds++
	return b
}

func (r *Registry) connect(key db.Fingerprint, address, name string) (*Browser, error) {
	id := lobby.Identity{Key: key, User: name, Address: address}
	if r.cfg.MayRegister != nil {
		id.MayRegister = func() bool { return r.cfg.MayRegister(address) }
	}
	session, err := r.cfg.Lobby.Connect(id)
	if err != nil {
		return nil, err
	}
	session.Tables().SetPace(computerPace)
	return r.add(key, session)
}

// add makes a browser of a session, unless another request has just made one for the same key.
func (r *Registry) add(key db.Fingerprint, session *lobby.Session) (*Browser, error) {
	r.mu.Lock()
	other := r.holdLocked(key)
	if other != nil || r.ctx.Err() != nil {
		r.mu.Unlock()
		session.Close()
		if other == nil {
			return nil, lobby.ErrShutdown
		}
		return other, nil
	}
	defer r.mu.Unlock()
	b := &Browser{
		Session: session, Rate: rate.NewLimiter(rate.Limit(r.cfg.MessageRate), 3*r.cfg.MessageRate),
		registry: r, key: key, holds: 1,
	}
	if key != "" {
		r.byKey[key] = b
	}
	r.running.Go(b.run)
	return b, nil
}

// retire forgets a browser that has been idle for that long, and reports whether it did.
func (r *Registry) retire(b *Browser, idle time.Duration) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if idle > 0 && (b.holds > 0 || time.Since(b.released) < idle) {
		return false
	}
	if r.byKey[b.key] == b {
		delete(r.byKey, b.key)
	}
	return true
}

// Count is the number of browsers that have a player.
func (r *Registry) Count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.byKey)
}

// Close closes every session, and waits for that.
func (r *Registry) Close() {
	r.mu.Lock()
	r.stop()
	r.mu.Unlock()
	r.running.Wait()
}
