package sshd

import (
	"net"
	"net/netip"
	"testing"
)

func TestTheLineToJoin(t *testing.T) {
	for _, c := range []struct{ public, bound, want string }{
		{"", "127.0.0.1:2222", "ssh -p 2222 127.0.0.1"},
		{"", "[::ffff:127.0.0.1]:40123", "ssh -p 40123 127.0.0.1"},
		{"", "[::1]:22", "ssh ::1"},
		{"club.example", "0.0.0.0:2222", "ssh -p 2222 club.example"},
		{"club.example:22", "0.0.0.0:2222", "ssh club.example"},
		{"2001:db8::1", "[::]:2222", "ssh -p 2222 2001:db8::1"},
		{"[2001:db8::1]:23", "[::]:2222", "ssh -p 23 2001:db8::1"},
	} {
		var public Address
		if c.public != "" {
			var err error
			public, err = ParseAddress(c.public)
			if err != nil {
				t.Error(err)
			}
		}
		if got := public.Or(netip.MustParseAddrPort(c.bound)).Join(); got != c.want {
			t.Errorf("%q on %s gives %q, want %q", c.public, c.bound, got, c.want)
		}
	}
	for _, bad := range []string{":22", "club:ssh", "club:70000", "ssh://club", "two words", "-oOption", "a:b:c"} {
		if a, err := ParseAddress(bad); err == nil {
			t.Errorf("%q is read as %+v", bad, a)
		}
	}
}

func TestAWildcardBecomesAnAddressThatOthersCanReach(t *testing.T) {
	var own []net.Addr
	for _, c := range []struct{ added, any, ipv4 string }{
		{"127.0.0.1/8", "127.0.0.1", "127.0.0.1"},
		{"fe80::1/64", "127.0.0.1", "127.0.0.1"},
		{"2001:db8::1/64", "2001:db8::1", "127.0.0.1"},
		{"192.168.1.5/24", "192.168.1.5", "192.168.1.5"},
		{"172.17.0.1/16", "192.168.1.5", "192.168.1.5"},
		{"203.0.113.9/24", "203.0.113.9", "203.0.113.9"},
	} {
		ip, network, _ := net.ParseCIDR(c.added)
		own = append(own, &net.IPNet{IP: ip, Mask: network.Mask})
		if a, b := mostReachable(own, false).String(), mostReachable(own, true).String(); a != c.any || b != c.ipv4 {
			t.Errorf("of %v: %s and %s, want %s and %s", own, a, b, c.any, c.ipv4)
		}
	}
}
