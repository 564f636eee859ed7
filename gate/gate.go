// Package gate counts what clients take, in all and by where they come from. SSH and the web share it.
package gate

import (
	"cmp"
	"errors"
	"io"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// Refusals of a connection. They go out before the client can name its language.
var (
	ErrFull    = errors.New("the server is full; please try again in a few minutes")
	ErrCrowded = errors.New("too many connections from your address; close one and try again")
)

// LimitOf names the limit behind one of those refusals, for a Tally.
func LimitOf(refusal error) string {
	if errors.Is(refusal, ErrCrowded) {
		return "per-address"
	}
	return "connections"
}

// Places are counted in halves.
const (
	half  = 1
	whole = 2
)

// dawdle is how long a handshake may take before its place can go to a newcomer.
const dawdle = 2 * time.Second

// Origin returns what counts as one address: an IPv4 address, or the IPv6 network of that prefix length.
func Origin(addr netip.Addr, ipv6Prefix int) netip.Prefix {
	addr = addr.Unmap().WithZone("")
	if addr.Is6() {
		return netip.PrefixFrom(addr, ipv6Prefix).Masked()
	}
	return netip.PrefixFrom(addr, addr.BitLen())
}

// Gate gives out a bounded number of places. It is safe for concurrent use.
type Gate struct {
	total, perOrigin int

	mu        sync.Mutex // guards the fields below, and those of each Pass
	taken     int
	byOrigin  map[netip.Prefix]int
	strangers []*Pass // those still in their handshake, oldest first
}

// Pass is one connection's place.
type Pass struct {
	gate   *Gate
	conn   io.Closer
	origin netip.Prefix
	size   int
	since  time.Time
	// engaged is set once the client has exchanged keys.
	engaged bool
	left    bool
}

// New returns a gate with that many places in all, and for each origin.
func New(total, perOrigin int) *Gate {
	return &Gate{total: total * whole, perOrigin: perOrigin * whole, byOrigin: map[netip.Prefix]int{}}
}

// Enter gives a connection a place. If there is none, it closes a connection that dawdles in its handshake and
// takes that one's, so that silent connections can't keep players out. A connection with the zero origin, such as
// a proxy's, counts only towards the total.
func (g *Gate) Enter(conn io.Closer, origin netip.Prefix, now time.Time) (*Pass, error) {
	return g.enter(&Pass{gate: g, conn: conn, origin: origin, size: whole, since: now})
}

// EnterHalf is Enter for a connection that needs only half a place, and has no handshake to go through.
func (g *Gate) EnterHalf(origin netip.Prefix, now time.Time) (*Pass, error) {
	return g.enter(&Pass{gate: g, origin: origin, size: half, since: now})
}

func (g *Gate) enter(pass *Pass) (*Pass, error) {
	evicted, err := g.place(pass)
	if err != nil {
		return nil, err
	}
	if evicted != nil {
		_ = evicted.Close()
	}
	return pass, nil
}

func (g *Gate) place(p *Pass) (evicted io.Closer, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	crowded := p.origin.IsValid() && g.byOrigin[p.origin]+p.size > g.perOrigin
	if crowded || g.taken+p.size > g.total {
		dawdler := g.dawdler(p, crowded)
		switch {
		case dawdler != nil:
			evicted = dawdler.conn
			g.remove(dawdler)
		case crowded:
			return nil, ErrCrowded
		default:
			return nil, ErrFull
		}
	}
	g.taken += p.size
	g.byOrigin[p.origin] += p.size
	if p.size == whole {
		g.strangers = append(g.strangers, p)
	}
	return evicted, nil
}

// dawdler chooses who makes way for a newcomer: nobody, until some handshake has taken too long. Then it is the oldest
// that is not engaged, however young, or else the oldest.
func (g *Gate) dawdler(newcomer *Pass, sameOrigin bool) *Pass {
	var oldest *Pass
	for _, s := range g.strangers {
		if sameOrigin && s.origin != newcomer.origin {
			continue
		}
		oldest = cmp.Or(oldest, s)
		if newcomer.since.Sub(oldest.since) < dawdle {
			return nil
		}
		if !s.engaged {
			return s
		}
	}
	return oldest
}

func (g *Gate) remove(p *Pass) {
	if p.left {
		return
	}
	p.left = true
	g.settle(p)
	g.taken -= p.size
	g.byOrigin[p.origin] -= p.size
	if g.byOrigin[p.origin] == 0 {
		delete(g.byOrigin, p.origin)
	}
}

func (g *Gate) settle(p *Pass) {
	g.strangers = slices.DeleteFunc(g.strangers, func(s *Pass) bool { return s == p })
}

// Engage says that the client has exchanged keys. A person may now be reading the host key or typing a passphrase,
// so silent connections lose their places first.
func (p *Pass) Engage() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.engaged = true
}

// Resume says that a connection has begun a request. It is engaged, and its time starts anew.
func (p *Pass) Resume(now time.Time) {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.engaged, p.since = true, now
}

// Rest says that a connection is only kept open in case of another request. Its place can go to a newcomer at once.
func (p *Pass) Rest() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.engaged, p.since = false, time.Time{}
}

// Settle says that the handshake is over, after which the place can't be taken away.
func (p *Pass) Settle() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.gate.settle(p)
}

// Leave gives the place back. Further calls do nothing.
func (p *Pass) Leave() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.gate.remove(p)
}
