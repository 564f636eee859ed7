package sshd

import (
	"log/slog"
	"strconv"
	"sync/atomic"

	"boneyard/gate"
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
	refusals                   *gate.Tally
}

var limitNames = []string{"connections", "per-address", "channels", "new-accounts", "idle", "keepalive", "stall", "paste"}

// Stats returns the present figures.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := &s.counters
	return Stats{
		Connections: len(s.conns), Sessions: int(c.sessions.Load()),
		Accepted: int(c.accepted.Load()), Panics: int(c.panics.Load()), Refusals: c.refusals.Counts(),
	}
}

func (s *Server) refused(log *slog.Logger, limit string) { s.counters.refusals.Add(log, limit) }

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
