package sshd

import (
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

const standardPort = 22

// Address is where players find a server.
type Address struct {
	Host string
	Port uint16
}

// Join is the command that connects to the address.
func (a Address) Join() string {
	if a.Port == standardPort {
		return "ssh " + a.Host
	}
	return fmt.Sprintf("ssh -p %d %s", a.Port, a.Host)
}

var hostName = regexp.MustCompile(`^[\pL\d_][\pL\d_.-]*$`)

// ParseAddress reads HOST or HOST:PORT. The port is 0 if there is none.
func ParseAddress(text string) (Address, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.Trim(text, "[]"), "0"
	}
	n, err := strconv.ParseUint(port, 10, 16)
	if _, notIP := netip.ParseAddr(host); err != nil || notIP != nil && !hostName.MatchString(host) {
		return Address{}, fmt.Errorf("%q is neither HOST nor HOST:PORT", text)
	}
	return Address{host, uint16(n)}, nil
}

// Or fills in what the address lacks from where the server listens. For a wildcard, that is an address of
// this machine that others can reach, if it has one.
func (a Address) Or(bound netip.AddrPort) Address {
	if a.Port == 0 {
		a.Port = bound.Port()
	}
	switch {
	case a.Host != "":
	case bound.Addr().IsUnspecified():
		own, _ := net.InterfaceAddrs()
		a.Host = mostReachable(own, bound.Addr().Is4()).String()
	default:
		a.Host = bound.Addr().Unmap().String()
	}
	return a
}

// mostReachable prefers IPv4, which every client has, and then a public address to a private one.
func mostReachable(own []net.Addr, onlyIPv4 bool) netip.Addr {
	best, bestRank := netip.AddrFrom4([4]byte{127, 0, 0, 1}), 0
	for _, network := range own {
		prefix, _ := netip.ParsePrefix(network.String())
		addr, rank := prefix.Addr(), 1
		if addr.Is4() {
			rank += 2
		}
		if !addr.IsPrivate() {
			rank++
		}
		if addr.IsGlobalUnicast() && (addr.Is4() || !onlyIPv4) && rank > bestRank {
			best, bestRank = addr, rank
		}
	}
	return best
}
