package browser

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"boneyard/db"
	"boneyard/lobby"
)

// mostEvents bounds the events that wait for a tab.
const mostEvents = 16

// attendsFor is how long a browser with no page open may still be paired in a tournament. It covers going from one
// page to another.
const attendsFor = 5 * time.Second

// Browser is one cookie's presence in the lobby. It is safe for concurrent use.
type Browser struct {
	Session *lobby.Session
	// Rate is shared by the browser's forms and sockets.
	Rate *rate.Limiter
	// Memory is where pages keep what should outlast a reload, such as the puzzle in hand.
	Memory sync.Map

	registry *Registry
	key      db.Fingerprint // empty for an anonymous session

	// Guarded by the registry.
	holds    int
	released time.Time

	mu   sync.Mutex
	tabs []*Tab
	// missed is what has happened while no tab was open.
	missed []lobby.Event
	// leaving runs from when the last tab closed.
	leaving *time.Timer
}

// Release ends the caller's use of the browser. One that nobody uses lingers for a while, and then leaves the lobby.
func (b *Browser) Release() {
	if b.key == "" {
		b.Session.Close()
		return
	}
	b.registry.mu.Lock()
	defer b.registry.mu.Unlock()
	b.holds--
	b.released = time.Now()
}

// run passes on the session's signals for as long as the browser is here.
func (b *Browser) run() {
	r := b.registry
	defer b.Session.Close()
	defer r.retire(b, 0)
	check := time.NewTicker(r.cfg.Linger / 2)
	defer check.Stop()
	for {
		select {
		case <-b.Session.Changed():
			b.tell(b.Session.Events())
		case <-check.C:
			if r.retire(b, b.linger()) {
				return
			}
		case <-b.Session.Done():
			return
		case <-r.ctx.Done():
			return
		}
	}
}

// linger is longer while an offer stands, since its maker has probably gone to a chat app to send the link.
func (b *Browser) linger() time.Duration {
	if b.Session.Busy() {
		return b.registry.cfg.LingerOffer
	}
	return b.registry.cfg.Linger
}

func (b *Browser) tell(events []lobby.Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.tabs) == 0 {
		b.missed = latest(b.missed, events)
	}
	for _, t := range b.tabs {
		t.events = latest(t.events, events)
		select {
		case t.changed <- struct{}{}:
		default:
		}
	}
}

func latest(events, more []lobby.Event) []lobby.Event {
	events = append(events, more...)
	return events[max(0, len(events)-mostEvents):]
}

// Tab is one open page of a browser.
type Tab struct {
	browser *Browser
	hall    bool
	changed chan struct{}
	evicted chan struct{}
	events  []lobby.Event // guarded by the browser
}

// OpenTab adds a tab, which follows the hall too if that is set. Past the limit on tabs, the oldest is evicted.
// The caller must Close the tab.
func (b *Browser) OpenTab(hall bool) *Tab {
	t := &Tab{browser: b, hall: hall, changed: make(chan struct{}, 1), evicted: make(chan struct{})}
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.tabs) >= b.registry.cfg.Tabs {
		close(b.tabs[0].evicted)
		b.tabs = slices.Delete(b.tabs, 0, 1)
	}
	t.events, b.missed = b.missed, nil
	b.tabs = append(b.tabs, t)
	b.followHall()
	b.attend()
	return t
}

// attend lets tournaments pair the player for as long as a page is there to take them to the table. It needs the
// browser's lock.
func (b *Browser) attend() {
	if b.key == "" {
		return
	}
	if b.leaving != nil {
		b.leaving.Stop()
	}
	if len(b.tabs) > 0 {
		b.Session.Tournaments().Attend("")
		return
	}
	b.leaving = time.AfterFunc(attendsFor, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if len(b.tabs) == 0 {
			b.Session.Tournaments().StopAttending()
		}
	})
}

// followHall needs the browser's lock.
func (b *Browser) followHall() {
	b.Session.Pairing().Browse(slices.ContainsFunc(b.tabs, func(t *Tab) bool { return t.hall }))
}

// Changed is lobby.Session.Changed for this tab.
func (t *Tab) Changed() <-chan struct{} { return t.changed }

// Evicted is closed when the tab has had to make room for a newer one.
func (t *Tab) Evicted() <-chan struct{} { return t.evicted }

// Events returns what has happened since the last call.
func (t *Tab) Events() []lobby.Event {
	t.browser.mu.Lock()
	defer t.browser.mu.Unlock()
	events := t.events
	t.events = nil
	return events
}

// Close removes the tab.
func (t *Tab) Close() {
	b := t.browser
	b.mu.Lock()
	defer b.mu.Unlock()
	b.tabs = slices.DeleteFunc(b.tabs, func(other *Tab) bool { return other == t })
	b.followHall()
	b.attend()
}
