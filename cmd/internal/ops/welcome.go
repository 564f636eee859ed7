package ops

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"
)

// welcome tells the operator the ways in, and how to open those that only this machine can use. sshPort is the one
// that the server listens on.
func (s Service) welcome(ssh, site link, sshPort uint16) string {
	text := "Boneyard is open. To play, type this in a terminal:\n\n    " + ssh.text + "\n\n"
	if site.text != "" {
		text += "Or open this in a browser:\n\n    " + site.text + "\n\n"
	}
	var flags []string
	if ssh.local && s.Public.Host == "" {
		flags = append(flags, fmt.Sprintf("--listen :%d", sshPort))
	}
	if at, err := url.Parse(site.text); err == nil && site.local && s.Web.URL == nil && at.Port() != "" {
		flags = append(flags, "--web :"+at.Port())
	}
	switch {
	case len(flags) == 0:
		return text
	case !ssh.local:
		text += "Only this machine can open that page."
	case site.shownTo(netip.Addr{}) != "":
		text += "Only this machine can use that ssh line."
	default:
		text += "Only this machine can connect."
	}
	return text + " To let friends in, add " + strings.Join(flags, " ") + "\n"
}
