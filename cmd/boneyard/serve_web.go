package main

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/crypto/acme"
	"golang.org/x/net/idna"

	"boneyard/cmd/internal/httpd"
	"boneyard/cmd/internal/ops"
	"boneyard/sshd"
)

// off, in place of an address, turns a port off.
const off = "off"

// webFlags are the flags of the browser client, as they were typed.
type webFlags struct {
	flags                         *pflag.FlagSet
	listen, url, domain, redirect string
	directory, roots, email, eab  string
	proxies                       httpd.Proxies
}

func addWebFlags(flags *pflag.FlagSet) *webFlags {
	f := &webFlags{flags: flags}
	flags.StringVar(&f.listen, "web", "127.0.0.1:8080", "serve browsers on `HOST:PORT`, or off; with --web-domain, on :443")
	flags.StringVar(&f.url, "web-url", "", "the `URL` at which people see the site, such as https://example.org")
	flags.Var(&f.proxies, "web-proxy", "a reverse proxy whose forwarded address and scheme are believed; may be repeated")
	flags.StringVar(&f.domain, "web-domain", "", "serve https for this `NAME`, with a certificate from the authority, whose terms you accept")
	flags.StringVar(&f.redirect, "web-redirect", ":80", "with --web-domain, send plain http from `HOST:PORT` to https, or off")
	flags.StringVar(&f.directory, "acme-directory", httpd.LetsEncrypt, "the `URL` of the certificate authority")
	flags.StringVar(&f.roots, "acme-roots", "", "a PEM `file` of the roots by which a private authority is trusted")
	flags.StringVar(&f.email, "acme-email", "", "an `address` that the authority may write to")
	flags.StringVar(&f.eab, "acme-eab", "", "the `ID:KEY` of an external account, if the authority wants one")
	return f
}

// settings checks the flags, each alone and all together.
func (f *webFlags) settings(limits httpd.Limits) (w ops.Web, err error) {
	if f.listen == off {
		return w, nil
	}
	w = ops.Web{Listen: f.port("web", f.listen), Proxies: f.proxies, Limits: limits}
	if f.url != "" {
		w.URL, err = parseSite(f.url)
		if err != nil {
			return w, err
		}
	}
	if f.domain == "" {
		return w, cmp.Or(checkAddress("--web", f.listen), f.checkNoTLS())
	}
	w.Domain, err = parseDomain(f.domain)
	if err != nil {
		return w, err
	}
	if w.URL != nil && (w.URL.Scheme != "https" || w.URL.Hostname() != w.Domain) {
		return w, fmt.Errorf("with --web-domain, --web-url must be https://%s, with or without a port", w.Domain)
	}
	if w.Listen.Optional {
		w.Listen = ops.Port{Address: ":443"}
	}
	if f.redirect != off {
		w.Redirect = f.port("web-redirect", f.redirect)
		if err := checkAddress("--web-redirect", f.redirect); err != nil {
			return w, err
		}
	}
	w.Authority, err = f.authority()
	return w, cmp.Or(err, checkAddress("--web", f.listen))
}

func (f *webFlags) port(flag, address string) ops.Port {
	return ops.Port{Address: address, Optional: !f.flags.Changed(flag)}
}

// checkNoTLS refuses the flags that would do nothing without a domain.
func (f *webFlags) checkNoTLS() error {
	for _, flag := range []string{"web-redirect", "acme-directory", "acme-roots", "acme-email", "acme-eab"} {
		if f.flags.Changed(flag) {
			return fmt.Errorf("--%s needs --web-domain", flag)
		}
	}
	return nil
}

func (f *webFlags) authority() (httpd.Authority, error) {
	directory, err := url.Parse(f.directory)
	if err != nil || directory.Scheme != "https" || directory.Host == "" {
		return httpd.Authority{}, fmt.Errorf("--acme-directory takes an https URL, not %q", f.directory)
	}
	authority := httpd.Authority{Directory: directory, Roots: f.roots, Email: f.email}
	if f.eab != "" {
		id, encoded, _ := strings.Cut(f.eab, ":")
		key, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(encoded, "="))
		if err != nil || id == "" || len(key) == 0 {
			return authority, errors.New("--acme-eab takes ID:KEY, with the key in base64url") // the value is a secret
		}
		authority.Binding = &acme.ExternalAccountBinding{KID: id, Key: key}
	}
	return authority, nil
}

// parseSite returns a site's address as browsers write it in the Origin header.
func parseSite(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return nil, fmt.Errorf("--web-url starts with https:// or http://, unlike %q", text)
	}
	if u.User != nil || u.Path != "" && u.Path != "/" || strings.ContainsAny(text, "?#") {
		return nil, errors.New("--web-url takes only a scheme, a host and a port: the site can't live under a path")
	}
	host, ok := asciiHost(u.Hostname())
	usual := map[string]string{"http": "80", "https": "443"}[u.Scheme]
	port, err := strconv.ParseUint(cmp.Or(u.Port(), usual), 10, 16)
	if !ok || err != nil || port == 0 {
		return nil, fmt.Errorf("--web-url needs a host that people can reach, and a port from 1 to 65535 if any, unlike %q", text)
	}
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(fmt.Sprintf("%s:%d", host, port), ":"+usual)}, nil
}

// asciiHost writes a name or an IP address as it stands in a URL, and reports whether it is either.
func asciiHost(host string) (string, bool) {
	if addr, err := netip.ParseAddr(host); err == nil {
		if addr.Is6() {
			host = "[" + addr.String() + "]"
		}
		return host, !addr.IsUnspecified() && addr.Zone() == ""
	}
	name, err := idna.Lookup.ToASCII(host)
	_, notHost := sshd.ParseAddress(name)
	return name, err == nil && notHost == nil && !strings.Contains(name, "..")
}

func parseDomain(text string) (string, error) {
	name, ok := asciiHost(strings.TrimSuffix(text, "."))
	if !ok || !strings.Contains(name, ".") || httpd.AddrOf(strings.Trim(name, "[]")).IsValid() {
		return "", fmt.Errorf("--web-domain takes a full name such as club.example, not %q", text)
	}
	return name, nil
}
