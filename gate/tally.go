package gate

import (
	"log/slog"
	"maps"
	"sync"
	"time"
)

// Tally counts the clients that each limit has refused or dropped. It is safe for concurrent use.
type Tally struct {
	mu     sync.Mutex // guards the fields below
	counts map[string]int
	logged map[string]time.Time
}

// NewTally starts each limit at zero: monitoring sees no rise in a counter that first appears at one.
func NewTally(limits ...string) *Tally {
	t := &Tally{counts: map[string]int{}, logged: map[string]time.Time{}}
	for _, limit := range limits {
		t.counts[limit] = 0
	}
	return t
}

// Add counts that a limit was hit. It logs that once a second at most, so that a flood can't fill the disk.
func (t *Tally) Add(log *slog.Logger, limit string) {
	t.mu.Lock()
	t.counts[limit]++
	total, due := t.counts[limit], time.Since(t.logged[limit]) >= time.Second
	if due {
		t.logged[limit] = time.Now()
	}
	t.mu.Unlock()
	if due {
		log.Warn("limit reached", "limit", limit, "total", total)
	}
}

// Counts returns the count of each limit, by its name.
func (t *Tally) Counts() map[string]int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.counts)
}
