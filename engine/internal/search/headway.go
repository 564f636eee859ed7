package search

import "sync/atomic"

// Headway says how far a search has come, in terms that a person understands. A thinker fills in what it knows.
type Headway struct {
	// Refuted of the position's Moves are proven to lose. If all are, the position is lost.
	// Moves that are alike by symmetry may count as one.
	Refuted int `json:"refuted,omitempty"`
	Moves   int `json:"moves,omitempty"`
	// Trying is the move that is being searched, in the notation. Answered of the Replies to it are proven to lose.
	// If all are, the move wins.
	Trying   string `json:"trying,omitempty"`
	Answered int    `json:"answered,omitempty"`
	Replies  int    `json:"replies,omitempty"`
	// In a solitaire, no solution is shorter than AtLeast, and one of Found moves is known.
	AtLeast int `json:"at_least,omitempty"`
	Found   int `json:"found,omitempty"`
}

// Gauge holds the latest Headway of a search. It is safe for concurrent use.
type Gauge struct{ latest atomic.Pointer[Headway] }

// Set replaces the reading. It does nothing to a nil Gauge.
func (g *Gauge) Set(h Headway) {
	if g != nil {
		g.latest.Store(new(h))
	}
}

// Read returns the latest reading, or the zero Headway.
func (g *Gauge) Read() Headway {
	if h := g.latest.Load(); h != nil {
		return *h
	}
	return Headway{}
}
