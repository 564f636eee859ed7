package cli

import (
	"fmt"
	"strings"
	"sync/atomic"

	"boneyard/engine"
	"boneyard/internal/locale"
)

// meter watches a search.
type meter struct {
	lang  locale.Language
	nodes atomic.Uint64
	gauge engine.Gauge
}

// watch makes the searches of a query report to a new meter.
func watch(q *engine.Query, lang locale.Language) *meter {
	m := &meter{lang: lang}
	q.Progress, q.Gauge = &m.nodes, &m.gauge
	return m
}

// String says how far the search has come.
func (m *meter) String() string {
	say, h := locale.For(m.lang), m.gauge.Read()
	parts := []string{say.T("solve.nodes", "Millions", fmt.Sprintf("%.1f", float64(m.nodes.Load())/1e6))}
	if h.Moves > 0 {
		parts = append(parts, say.T("solve.refuted", "Refuted", h.Refuted, "Moves", h.Moves))
	}
	if h.Replies > 0 {
		parts = append(parts, say.T("solve.answered", "Move", h.Trying, "Answered", h.Answered, "Replies", h.Replies))
	}
	if h.AtLeast > 0 {
		parts = append(parts, say.T("solve.at-least", "Length", h.AtLeast))
	}
	if h.Found > 0 {
		parts = append(parts, say.T("solve.found", "Length", h.Found))
	}
	return strings.Join(parts, "; ")
}
