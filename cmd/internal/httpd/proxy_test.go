package httpd

import (
	"net/http"
	"testing"
)

func TestOnlyAProxyIsBelieved(t *testing.T) {
	var proxies Proxies
	if err := proxies.Set("10.0.0.9/8, ::1"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		peer      string
		forwarded []string
		scheme    string
		client    string
		secure    bool
	}{
		{"192.0.2.1:5", []string{"198.51.100.1"}, "https", "192.0.2.1", false},
		{"10.1.1.1:5", []string{"198.51.100.1"}, "https", "198.51.100.1", true},
		{"[::ffff:10.1.1.1]:5", []string{"198.51.100.1:443"}, "http", "198.51.100.1", false},
		{"[::1]:5", []string{"127.0.0.1, 2001:db8::1, 10.2.2.2"}, "https, http", "2001:db8::1", false},
		{"[::1]:5", []string{"203.0.113.7", "[2001:db8::1]:80"}, "HTTPS", "2001:db8::1", true},
		{"10.1.1.1:5", []string{"10.3.3.3,10.2.2.2"}, "", "10.3.3.3", false},
		{"10.1.1.1:5", []string{"198.51.100.1, unknown"}, "", "10.1.1.1", false},
		{"10.1.1.1:5", nil, "", "10.1.1.1", false},
	} {
		r := proxies.resolve(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded, "X-Forwarded-Proto": {c.scheme}}})
		if AddrOf(r.RemoteAddr) != AddrOf(c.client) || (r.TLS != nil) != c.secure {
			t.Errorf("%+v gave %s, and TLS %v", c, r.RemoteAddr, r.TLS != nil)
		}
	}
}
