package httpd

import (
	"crypto/tls"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the networks of the reverse proxies whose word about a client is believed. It is a flag's value.
type Proxies []netip.Prefix

// Set adds networks or single addresses, with commas between them.
func (p *Proxies) Set(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if addr, notAddr := netip.ParseAddr(text); notAddr == nil {
			network, err = addr.Prefix(addr.BitLen())
		}
		if err != nil || network.Addr().Is4In6() {
			return fmt.Errorf("%q is neither an address nor a network such as 10.0.0.0/8", text)
		}
		*p = append(*p, network.Masked())
	}
	return nil
}

// Type names the value in a command's help.
func (p *Proxies) Type() string { return "CIDR" }

func (p *Proxies) String() string {
	var texts []string
	for _, network := range *p {
		texts = append(texts, network.String())
	}
	return strings.Join(texts, ",")
}

func (p *Proxies) trust(addr netip.Addr) bool {
	return slices.ContainsFunc(*p, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// resolve returns the request as its client made it: with the client's RemoteAddr, and with TLS set if the client used it.
//
// Each proxy appends the address that it heard from to X-Forwarded-For. So the client is the right-most address that is
// not a proxy's, and whatever stands to the left of that is the client's own invention.
func (p *Proxies) resolve(r *http.Request) *http.Request {
	client := AddrOf(r.RemoteAddr)
	if !p.trust(client) {
		return r
	}
	for _, text := range slices.Backward(listed(r, "X-Forwarded-For")) {
		hop := AddrOf(text)
		if !hop.IsValid() || !p.trust(client) {
			break
		}
		client = hop
	}
	resolved := *r
	resolved.RemoteAddr = netip.AddrPortFrom(client, 0).String()
	if schemes := listed(r, "X-Forwarded-Proto"); r.TLS == nil && strings.EqualFold(schemes[len(schemes)-1], "https") {
		resolved.TLS = &tls.ConnectionState{HandshakeComplete: true}
	}
	return &resolved
}

// listed returns the items of a header that is a list. A header that is missing has one empty item.
func listed(r *http.Request, header string) []string {
	items := strings.Split(strings.Join(r.Header.Values(header), ","), ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}

// AddrOf reads an IP address with or without a port. It gives the zero address for anything else.
func AddrOf(text string) netip.Addr {
	addr, _ := netip.ParseAddr(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}
