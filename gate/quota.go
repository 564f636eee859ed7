package gate

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Quota gives each origin a number of turns, which it may use all at once, and which come back at a steady rate.
// It is safe for concurrent use.
type Quota struct {
	turns int
	rate  rate.Limit

	mu      sync.Mutex // guards the fields below
	buckets map[netip.Prefix]*rate.Limiter
	pruned  time.Time
}

// NewQuota returns a quota of so many turns an hour.
func NewQuota(perHour int) *Quota { return NewQuotaPer(perHour, time.Hour) }

// NewQuotaPer returns a quota of so many turns in each period.
func NewQuotaPer(turns int, period time.Duration) *Quota {
	return &Quota{turns: turns, rate: rate.Limit(float64(turns) / period.Seconds()), buckets: map[netip.Prefix]*rate.Limiter{}}
}

// Take uses up one of an origin's turns, and reports whether there was one.
func (q *Quota) Take(origin netip.Prefix, now time.Time) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.bucket(origin, now).AllowN(now, 1)
}

// Has reports whether an origin has a turn, and uses none.
func (q *Quota) Has(origin netip.Prefix, now time.Time) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.bucket(origin, now).TokensAt(now) >= 1
}

// Charge uses up a turn after the fact. If there is none, the origin owes it.
func (q *Quota) Charge(origin netip.Prefix, now time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.bucket(origin, now).ReserveN(now, 1)
}

// bucket returns an origin's turns. Now and then it forgets the origins that have all of theirs.
func (q *Quota) bucket(origin netip.Prefix, now time.Time) *rate.Limiter {
	if now.Sub(q.pruned) > time.Minute {
		q.pruned = now
		maps.DeleteFunc(q.buckets, func(_ netip.Prefix, b *rate.Limiter) bool {
			return b.TokensAt(now) >= float64(q.turns)
		})
	}
	if q.buckets[origin] == nil {
		q.buckets[origin] = rate.NewLimiter(q.rate, q.turns)
	}
	return q.buckets[origin]
}
