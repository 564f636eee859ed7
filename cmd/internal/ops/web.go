package ops

import (
	"context"
	"crypto/tls"
	"net"
	"net/url"
	"path/filepath"

	"boneyard/cmd/internal/httpd"
	"boneyard/sshd"
	"boneyard/web"
)

// Web is the settings of the browser client. The zero value turns it off.
type Web struct {
	Listen Port
	// URL is the address that people see, with no path. It may be nil.
	URL *url.URL
	// Domain, if set, is served over TLS with a certificate from Authority. Redirect is then its port for plain HTTP.
	Domain    string
	Authority httpd.Authority
	Redirect  Port
	Proxies   httpd.Proxies
	Limits    httpd.Limits
}

// Port is a place to listen.
type Port struct {
	// Address is HOST:PORT, or empty for none.
	Address string
	// Optional is set for a port that nobody has asked for. If it can't be had, the server goes on without it.
	Optional bool
}

// open returns a nil listener if there is to be none.
func (s Service) open(ctx context.Context, port Port, flag string) (net.Listener, error) {
	if port.Address == "" {
		return nil, nil
	}
	listener, err := listen(ctx, port.Address, flag)
	if err != nil && port.Optional {
		s.Log.Warn("going on without "+flag, "error", err)
		return nil, nil
	}
	return listener, err
}

// website is the browser client at work. If that is off, it has no site and no link, and its server counts nothing.
type website struct {
	server *httpd.Server
	site   *web.Site
	link   link
}

// startWeb serves the lobby of an SSH server to browsers, under the same limits.
func (s Service) startWeb(ctx context.Context, ssh sshd.Config) (w website, err error) {
	w.server = httpd.New(httpd.Config{
		Limits: s.Web.Limits, Shared: s.Limits, Gate: ssh.Gate, Accounts: ssh.Accounts, Proxies: s.Web.Proxies, Log: s.Log,
	})
	listener, err := s.open(ctx, s.Web.Listen, "--web")
	if listener == nil {
		return w, err
	}
	defer func() {
		if err != nil {
			_ = listener.Close()
			w.close()
		}
	}()
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	w.link = s.Web.link(s.Public.Host, bound)
	w.site, err = web.New(s.siteConfig(ssh, w))
	if err != nil {
		return w, err
	}
	var secure *tls.Config
	if s.Web.Domain != "" {
		secure, err = s.startTLS(ctx, w)
		if err != nil {
			return w, err
		}
	}
	w.server.Start(listener, secure, w.site)
	s.Log.Info("serving the web", "address", bound.String(), "url", w.link.text)
	return w, nil
}

func (s Service) siteConfig(ssh sshd.Config, w website) web.Config {
	config := web.Config{
		Lobby: ssh.Lobby, Log: s.Log, MayRegister: w.server.MayRegister,
		Limits: web.Limits{Keepalive: s.Limits.Keepalive, Stall: s.Limits.Stall, Idle: s.Limits.Idle},
		Links: func(address string) (site, join string) {
			client := httpd.AddrOf(address)
			return w.link.shownTo(client), sshLink(ssh.Public).shownTo(client)
		},
	}
	if s.Web.URL != nil || s.Web.Domain != "" {
		config.URL = w.link.text
	}
	return config
}

// startTLS opens the port for plain HTTP, and asks for the domain's certificate.
func (s Service) startTLS(ctx context.Context, w website) (*tls.Config, error) {
	certificates, err := httpd.NewCertificates(s.Web.Domain, filepath.Join(string(s.Folder), "certificates"), s.Web.Authority, s.Log)
	if err != nil {
		return nil, err
	}
	plain, err := s.open(ctx, s.Web.Redirect, "--web-redirect")
	if err != nil {
		return nil, err
	}
	if plain != nil {
		w.server.Start(plain, nil, certificates.Redirect(w.link.text))
	}
	go certificates.Fetch() // autocert can't be interrupted, so nothing waits for this
	return certificates.TLS(), nil
}

func (w website) stats() web.Stats {
	if w.site == nil {
		return web.Stats{}
	}
	return w.site.Stats()
}

func (w website) close() {
	if w.site != nil {
		w.server.Shutdown(w.site.Close)
	}
}
