package ops

import (
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"boneyard/sshd"
)

// link is a way in that players are shown: the site's address, or the ssh line.
type link struct {
	text string
	// local is set if it works only on the server's own machine.
	local bool
}

// shownTo is the link's text, or empty if it can't work for that client.
func (l link) shownTo(client netip.Addr) string {
	if l.local && !client.IsLoopback() {
		return ""
	}
	return l.text
}

func sshLink(public sshd.Address) link { return link{public.Join(), isLoopback(public.Host)} }

// link is where players find a site that listens at bound. publicHost is the name given for the server, if any.
func (w Web) link(publicHost string, bound netip.AddrPort) link {
	switch {
	case w.URL != nil:
		return link{w.URL.String(), isLoopback(w.URL.Hostname())}
	case w.Domain != "":
		return link{siteAt("https", w.Domain, bound.Port()), bound.Addr().IsLoopback()}
	case bound.Addr().IsLoopback():
		publicHost = ""
	}
	at := sshd.Address{Host: publicHost}.Or(bound)
	return link{siteAt("http", at.Host, at.Port), isLoopback(at.Host)}
}

// siteAt leaves out the scheme's usual port, as browsers do.
func siteAt(scheme, host string, port uint16) string {
	usual := map[string]string{"http": ":80", "https": ":443"}[scheme]
	site := url.URL{Scheme: scheme, Host: strings.TrimSuffix(net.JoinHostPort(host, strconv.Itoa(int(port))), usual)}
	return site.String()
}

func isLoopback(host string) bool {
	addr, _ := netip.ParseAddr(host)
	return addr.IsLoopback() || strings.HasSuffix("."+strings.ToLower(host), ".localhost")
}
