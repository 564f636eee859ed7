package sshd

import (
	"log/slog"
	"maps"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// Stats is what a server is doing, and what it has done since it started.
type Stats struct {
	Connections, Sessions int
	Accepted, Panics      int
	// Refusals counts, by the limit's name, the clients that were refused or dropped. Every limit is there from the start.
	Refusals map[string]int
}

type counters struct {
	accepted, sessions, panics atomic.Int64

	mu       sync.Mutex // guards the fields below
	refusals map[string]int
	logged   map[string]time.Time
}

// noRefusals has every limit at zero: monitoring sees no rise in a counter that first appears at one.
func noRefusals() map[string]int {
	return map[string]int{
		"connections": 0, "per-address": 0, "channels": 0, "new-accounts": 0, "idle": 0, "keepalive": 0, "stall": 0, "paste": 0,
	}
}

// Stats returns the present figures.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := &s.counters
	c.mu.Lock()
	defer c.mu.Unlock()
	return Stats{
		Connections: len(s.conns), Sessions: int(c.sessions.Load()),
		Accepted: int(c.accepted.Load()), Panics: int(c.panics.Load()), Refusals: maps.Clone(c.refusals),
	}
}

// refused counts that a limit was hit. It logs that once a second at most, so that a flood can't fill the disk.
func (s *Server) refused(log *slog.Logger, limit string) {
	c := &s.counters
	c.mu.Lock()
	c.refusals[limit]++
	total, due := c.refusals[limit], time.Since(c.logged[limit]) >= time.Second
	if due {
		c.logged[limit] = time.Now()
	}
	c.mu.Unlock()
	if due {
		log.Warn("limit reached", "limit", limit, "total", total)
	}
}

// safeText makes a client's words fit for a log: short, and with all that is not printable spelled out.
// The JSON handler alone would pass on C1 and bidi controls.
func safeText(text string) string {
	const longest = 200
	if len(text) > longest {
		text = text[:longest] + "..."
	}
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}
