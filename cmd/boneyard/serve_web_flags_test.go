package main

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"boneyard/cmd/internal/httpd"
	"boneyard/cmd/internal/ops"
)

// webSettings reads flags, and starts nothing.
func webSettings(line string) (ops.Web, error) {
	flags := pflag.NewFlagSet("serve", pflag.ContinueOnError)
	web := addWebFlags(flags)
	if err := flags.Parse(strings.Fields(line)); err != nil {
		return ops.Web{}, err
	}
	return web.settings(httpd.DefaultLimits())
}

func TestTheWebsPorts(t *testing.T) {
	for line, want := range map[string][2]ops.Port{
		"":                                    {{Address: "127.0.0.1:8080", Optional: true}},
		"--web 127.0.0.1:8080":                {{Address: "127.0.0.1:8080"}},
		"--web off --web-domain club.example": {},
		"--web-domain club.example":           {{Address: ":443"}, {Address: ":80", Optional: true}},
		"--web-domain club.example --web-redirect off":              {{Address: ":443"}},
		"--web-domain club.example --web :8443 --web-redirect :800": {{Address: ":8443"}, {Address: ":800"}},
	} {
		if w, err := webSettings(line); err != nil || [2]ops.Port{w.Listen, w.Redirect} != want {
			t.Errorf("%q gave %+v, %v", line, w, err)
		}
	}
}

func TestTheSitesAddressIsWrittenAsBrowsersWriteIt(t *testing.T) {
	for text, want := range map[string]string{
		"HTTPS://Club.Example:443/":  "https://club.example",
		"http://club.example:443":    "http://club.example:443",
		"http://[2001:DB8:0::1]:080": "http://[2001:db8::1]",
		"https://клуб.example":       "https://xn--90ard6a.example",
	} {
		if w, err := webSettings("--web-url " + text); err != nil || w.URL.String() != want {
			t.Errorf("%s gave %v, %v", text, w.URL, err)
		}
	}
}

func TestBadWebFlagsAreNamed(t *testing.T) {
	const tls = "--web-domain club.example "
	for line, want := range map[string]string{
		"--web 8080":                           "--web takes HOST:PORT",
		"--web :70000":                         "--web takes HOST:PORT",
		"--web-url club.example":               "starts with https://",
		"--web-url javascript:alert(1)":        "starts with https://",
		"--web-url https://club.example/games": "under a path",
		"--web-url https://a:b@club.example":   "only a scheme",
		"--web-url https://club.example?":      "only a scheme",
		"--web-url https://":                   "needs a host",
		"--web-url http://0.0.0.0:8080":        "needs a host",
		"--web-url http://a<b>.example":        "needs a host",
		"--web-url http://club.example:0":      "needs a host",
		"--web-proxy nginx":                    "neither an address nor a network",
		"--web-proxy 10.0.0.0/33":              "neither an address nor a network",
		"--web-domain localhost":               "full name",
		"--web-domain 192.0.2.1":               "full name",
		"--web-domain *.club.example":          "full name",
		"--web-domain https://club.example":    "full name",
		"--acme-email ann@club.example":        "--acme-email needs --web-domain",
		tls + "--web-url http://club.example":  "must be https://club.example",
		tls + "--web-redirect 80":              "--web-redirect takes HOST:PORT",
		tls + "--acme-directory ca.example":    "takes an https URL",
		tls + "--acme-eab secret":              "takes ID:KEY",
	} {
		if _, err := webSettings(line); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q gave %v, want %q", line, err, want)
		}
	}
}
