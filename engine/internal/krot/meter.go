package krot

import (
	"context"
	"sync/atomic"
	"time"

	"boneyard/engine/internal/search"
)

// pollEvery is the number of nodes between two looks at the clock: well under a millisecond.
const pollEvery = 256

// allowance says when a call must end, and counts its nodes. All its goroutines share it.
type allowance struct {
	ctx      context.Context
	deadline time.Time // none if zero
	minNodes uint64    // the deadline waits for these
	maxNodes uint64    // none if zero
	progress *atomic.Uint64
	gauge    *search.Gauge
	spent    atomic.Uint64
}

// spend counts nodes, and reports whether the call must end.
func (a *allowance) spend(nodes uint64) bool {
	spent := a.spent.Add(nodes)
	if a.progress != nil {
		a.progress.Add(nodes)
	}
	return a.ctx.Err() != nil || a.maxNodes > 0 && spent >= a.maxNodes ||
		!a.deadline.IsZero() && spent >= a.minNodes && time.Now().After(a.deadline)
}

// meter counts the nodes of one goroutine, and passes them on in batches.
type meter struct {
	*allowance
	nodes, reported uint64
	over            bool
}

func (m *meter) halted() bool {
	if m.nodes-m.reported >= pollEvery {
		m.report()
	}
	return m.over
}

func (m *meter) report() {
	m.over, m.reported = m.spend(m.nodes-m.reported), m.nodes
}
