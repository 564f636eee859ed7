package httpd

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/time/rate"
)

// LetsEncrypt is the directory of the usual certificate authority.
const LetsEncrypt = autocert.DefaultACMEDirectory

// Authority is a certificate authority that speaks ACME. Only Directory is required.
type Authority struct {
	Directory *url.URL
	// Roots is the path of the PEM certificates by which the directory's own server is trusted, in place of the system's.
	Roots string
	// Email is where the authority may write to.
	Email string
	// Binding ties the server to an account that the authority has made beforehand.
	Binding *acme.ExternalAccountBinding
}

// Certificates gets and renews the certificate of one domain.
type Certificates struct {
	domain   string
	manager  *autocert.Manager
	log      *slog.Logger
	failures rate.Sometimes
}

// NewCertificates keeps what it gets below a folder, apart for each authority, so that a trial's certificate is not
// served once the trial is over. It asks for nothing yet.
func NewCertificates(domain, folder string, ca Authority, log *slog.Logger) (*Certificates, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	if ca.Roots != "" {
		roots, err := readRoots(ca.Roots)
		if err != nil {
			return nil, err
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	}
	return &Certificates{
		domain: domain, log: log, failures: rate.Sometimes{Interval: time.Minute},
		manager: &autocert.Manager{
			Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(domain),
			Cache:  autocert.DirCache(filepath.Join(folder, url.QueryEscape(ca.Directory.Host+ca.Directory.Path))),
			Client: &acme.Client{DirectoryURL: ca.Directory.String(), HTTPClient: &http.Client{Transport: transport}},
			Email:  ca.Email, ExternalAccountBinding: ca.Binding,
		},
	}, nil
}

func readRoots(path string) (*x509.CertPool, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("reading the authority's roots: %w", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(text) {
		return nil, fmt.Errorf("%s holds no certificate in PEM", path)
	}
	return roots, nil
}

// TLS serves the certificate, and answers the authority's challenges on the same port.
func (c *Certificates) TLS() *tls.Config {
	return &tls.Config{GetCertificate: c.get, NextProtos: []string{"http/1.1", acme.ALPNProto}}
}

func (c *Certificates) get(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	certificate, err := c.manager.GetCertificate(hello)
	challenge := len(hello.SupportedProtos) == 1 && hello.SupportedProtos[0] == acme.ALPNProto
	if err != nil && !challenge && strings.EqualFold(hello.ServerName, c.domain) {
		c.failures.Do(func() { c.log.Error("no certificate", "domain", c.domain, "error", err) })
	}
	return certificate, err
}

// Fetch gets the certificate ahead of the first visitor, and logs how that went. It can take minutes.
func (c *Certificates) Fetch() {
	// The cipher asks for the ECDSA certificate, which is the one that browsers get.
	hello := &tls.ClientHelloInfo{ServerName: c.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	if certificate, err := c.get(hello); err == nil {
		c.log.Info("certificate ready", "domain", c.domain, "expires", certificate.Leaf.NotAfter)
	}
}

// Redirect is the handler for plain HTTP. It answers the authority's challenges, and sends everyone else to the site.
func (c *Certificates) Redirect(site string) http.Handler {
	handler := c.manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, site+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusFound)
	}))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host, _, err := net.SplitHostPort(r.Host); err == nil {
			r.Host = host // autocert would take the port for part of the name
		}
		handler.ServeHTTP(w, r)
	})
}
