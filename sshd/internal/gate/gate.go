// Package gate counts connections before they have cost a handshake, in all and by where they come from.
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
	since  time.Time
	// engaged is set once the client has exchanged keys.
	engaged bool
	left    bool
}

// New returns a gate with that many places in all, and for each origin.
func New(total, perOrigin int) *Gate {
	return &Gate{total: total, perOrigin: perOrigin, byOrigin: map[netip.Prefix]int{}}
}

// Enter gives a connection a place. If there is none, it closes a connection that dawdles in its handshake and
// takes that one's, so that silent connections can't keep players out.
func (g *Gate) Enter(conn io.Closer, origin netip.Prefix, now time.Time) (*Pass, error) {
	pass := &Pass{gate: g, conn: conn, origin: origin, since: now}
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
	if crowded := g.byOrigin[p.origin] >= g.perOrigin; crowded || g.taken >= g.total {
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
	g.taken++
	g.byOrigin[p.origin]++
	g.strangers = append(g.strangers, p)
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
		if oldest = cmp.Or(oldest, s); newcomer.since.Sub(oldest.since) < dawdle {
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
	g.taken--
	if g.byOrigin[p.origin]--; g.byOrigin[p.origin] == 0 {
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
