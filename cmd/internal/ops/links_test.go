package ops

import (
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"boneyard/sshd"
)

func TestLinksAreShownOnlyWhereTheyWork(t *testing.T) {
	near, far := netip.MustParseAddr("::1"), netip.MustParseAddr("198.51.100.1")
	for _, c := range []struct {
		web           Web
		public, bound string
		want          string
		local         bool
	}{
		{Web{}, "", "127.0.0.1:8080", "http://127.0.0.1:8080", true},
		{Web{}, "club.example", "[::1]:8080", "http://[::1]:8080", true},
		{Web{}, "club.example", "[::]:8080", "http://club.example:8080", false},
		{Web{}, "localhost", "[::]:8080", "http://localhost:8080", true},
		{Web{}, "2001:db8::1", "[::]:80", "http://[2001:db8::1]", false},
		{Web{}, "", "192.0.2.1:443", "http://192.0.2.1:443", false},
		{Web{URL: &url.URL{Scheme: "https", Host: "play.example"}}, "club.example", "127.0.0.1:8080", "https://play.example", false},
		{Web{URL: &url.URL{Scheme: "http", Host: "localhost:81"}}, "", "[::]:8080", "http://localhost:81", true},
		{Web{Domain: "play.example"}, "club.example", "[::]:443", "https://play.example", false},
		{Web{Domain: "play.example"}, "", "[::]:8443", "https://play.example:8443", false},
	} {
		l := c.web.link(c.public, netip.MustParseAddrPort(c.bound))
		if l.shownTo(near) != c.want || (l.shownTo(far) == "") != c.local {
			t.Errorf("%+v gave %+v", c, l)
		}
	}
	if sshLink(sshd.Address{Host: "127.0.0.1", Port: 2222}).shownTo(far) != "" || sshLink(sshd.Address{Host: "club.example", Port: 22}).shownTo(far) == "" {
		t.Error("the ssh line must be shown to those who can use it, and only to them")
	}
}

func TestTheWelcomeSaysHowToLetFriendsIn(t *testing.T) {
	ssh, site := link{"ssh -p 2222 127.0.0.1", true}, link{"http://127.0.0.1:8080", true}
	open := link{text: "elsewhere"}
	for ways, want := range map[[2]link]string{
		{ssh, site}:  "    ssh -p 2222 127.0.0.1\n\nOr open this in a browser:\n\n    http://127.0.0.1:8080\n\nOnly this machine can connect. To let friends in, add --listen :2222 --web :8080\n",
		{ssh, {}}:    "127.0.0.1\n\nOnly this machine can connect. To let friends in, add --listen :2222\n",
		{open, site}: "can open that page. To let friends in, add --web :8080\n",
		{ssh, open}:  "can use that ssh line. To let friends in, add --listen :2222\n",
		{open, open}: "browser:\n\n    elsewhere\n\n",
	} {
		if got := (Service{}).welcome(ways[0], ways[1], 2222); !strings.HasSuffix(got, want) {
			t.Errorf("%v gave:\n%s", ways, got)
		}
	}
}

func TestOnlyAPortThatWasAskedForMustBeFree(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, optional := range []bool{false, true} {
		var log strings.Builder
		s := Service{Web: Web{Listen: Port{taken.Addr().String(), optional}}, Log: slog.New(slog.NewTextHandler(&log, nil))}
		site, err := s.startWeb(t.Context(), sshd.Config{})
		if (err == nil) != optional || strings.Contains(log.String(), "WARN") != optional || site.link.text != "" {
			t.Errorf("optional %v gave %v, the link %q and the log %q", optional, err, site.link.text, log.String())
		}
	}
}
