package gate

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Quota lets each origin do something so many times an hour, all at once if it likes. It is safe for concurrent use.
type Quota struct {
	perHour int

	mu      sync.Mutex // guards the fields below
	buckets map[netip.Prefix]*rate.Limiter
	pruned  time.Time
}

// NewQuota returns a quota that nobody has drawn on.
func NewQuota(perHour int) *Quota {
	return &Quota{perHour: perHour, buckets: map[netip.Prefix]*rate.Limiter{}}
}

// Take uses up one of an origin's turns, and reports whether there was one.
func (q *Quota) Take(origin netip.Prefix, now time.Time) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if now.Sub(q.pruned) > time.Minute {
		q.pruned = now
		maps.DeleteFunc(q.buckets, func(_ netip.Prefix, b *rate.Limiter) bool {
			return b.TokensAt(now) >= float64(q.perHour)
		})
	}
	if q.buckets[origin] == nil {
		q.buckets[origin] = rate.NewLimiter(rate.Limit(float64(q.perHour)/time.Hour.Seconds()), q.perHour)
	}
	return q.buckets[origin].AllowN(now, 1)
}
