package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"boneyard/sshd/sshtest"
	"boneyard/web/webtest"
)

// domain is the site's name in these tests. Clients are sent to loopback, and never look it up.
const domain = "club.example"

// program finds a program that a test needs. Servers are often outside a user's path.
func program(t *testing.T, name string) string {
	t.Helper()
	for _, place := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(place); err == nil {
			return path
		}
	}
	t.Skipf("%s is not installed", name)
	return ""
}

// freePort returns a port of loopback, for a program that can't choose one and tell.
func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

func loopback(port string) string { return "127.0.0.1:" + port }

// daemon starts a program, and waits until it listens on a port. It is killed when the test ends, if not before.
func daemon(t *testing.T, cmd *exec.Cmd, port string) (stop func()) {
	t.Helper()
	var log strings.Builder
	cmd.Stdout, cmd.Stderr = &log, &log
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	stop = func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	t.Cleanup(func() {
		stop()
		if t.Failed() {
			t.Logf("%s said:\n%s", cmd.Path, log.String())
		}
	})
	sshtest.Eventually(t, cmd.Path+" listens", func() bool {
		c, err := net.Dial("tcp", loopback(port))
		return err == nil && c.Close() == nil
	})
	return stop
}

// selfSigned makes the files of a certificate for the domain and for loopback, and returns it in PEM.
func selfSigned(t *testing.T) (certificateFile, keyFile string, certificate []byte) {
	t.Helper()
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{DNSNames: []string{domain}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	secret, _ := x509.MarshalPKCS8PrivateKey(key)
	dir := t.TempDir()
	certificate = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	certificateFile = write(t, filepath.Join(dir, "certificate.pem"), certificate)
	keyFile = write(t, filepath.Join(dir, "key.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret}))
	return certificateFile, keyFile, certificate
}

// clientAt keeps cookies, trusts one root, and finds every name on loopback. It connects from an address of loopback.
func clientAt(t *testing.T, address string, root []byte) *http.Client {
	t.Helper()
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(root)
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		DialContext: func(ctx context.Context, network, target string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(target)
			return dialer.DialContext(ctx, network, loopback(port))
		},
	}
	t.Cleanup(transport.CloseIdleConnections)
	jar, _ := cookiejar.New(nil)
	return &http.Client{Transport: transport, Jar: jar, Timeout: sshtest.Patience}
}

type page struct {
	status    int
	url, text string
}

// fetch gets a page. The headers come in pairs of a name and a value.
func fetch(t *testing.T, client *http.Client, url string, headers ...string) page {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return page{response.StatusCode, response.Request.URL.String(), string(text)}
}

// pebble is a certificate authority on loopback, to which every name leads to loopback. It wants an external account.
type pebble struct {
	flags []string
	// root is what its certificates descend from.
	root []byte
	stop func()
}

// startPebble sends the authority's challenges to those ports.
func startPebble(t *testing.T, httpPort, tlsPort string) pebble {
	t.Helper()
	const accountKey = "c2l4dHktZm91ciBiaXRzIGFyZSB0b28gZmV3IGZvciBhIGtleQ"
	dns, dnsControl, directory, control := freePort(t), freePort(t), freePort(t), freePort(t)
	daemon(t, exec.Command(program(t, "pebble-challtestsrv"), "-dns01", loopback(dns), "-management", loopback(dnsControl),
		"-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="), dns)
	certificateFile, keyFile, certificate := selfSigned(t)
	config := fmt.Appendf(nil, `{"pebble": {"listenAddress": %q, "managementListenAddress": %q, "certificate": %q, "privateKey": %q,
		"httpPort": %s, "tlsPort": %s, "externalAccountBindingRequired": true, "externalAccountMACKeys": {"club": %q}}}`,
		loopback(directory), loopback(control), certificateFile, keyFile, httpPort, tlsPort, accountKey)
	cmd := exec.Command(program(t, "pebble"), "-config", write(t, filepath.Join(t.TempDir(), "pebble.json"), config), "-dnsserver", loopback(dns))
	cmd.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	stop := daemon(t, cmd, directory)
	return pebble{
		flags: []string{"--acme-directory", "https://" + loopback(directory) + "/dir", "--acme-roots", certificateFile, "--acme-eab", "club:" + accountKey},
		root:  []byte(fetch(t, clientAt(t, "127.0.0.1", certificate), "https://"+loopback(control)+"/roots/0").text),
		stop:  stop,
	}
}

func awaitLog(t *testing.T, server *sshtest.Process, pattern string) []string {
	t.Helper()
	wanted := regexp.MustCompile(pattern)
	sshtest.Eventually(t, "the log has "+pattern, func() bool { return wanted.MatchString(server.Log()) })
	return wanted.FindStringSubmatch(server.Log())
}

// checkSecureSite invites a friend, and waits for them over a WebSocket.
func checkSecureSite(t *testing.T, client *http.Client, site string) {
	t.Helper()
	host := webtest.NewClient(site)
	host.HTTP = client
	invitation, err := host.Post(t.Context(), "/play/krot", "against=friend")
	if err != nil || !strings.Contains(invitation.Body, site+"/t/") {
		t.Fatalf("inviting gave %v, and no link in %+.300v", err, invitation)
	}
	if cookie := invitation.Header.Get("Set-Cookie"); !strings.Contains(cookie, "; Secure") {
		t.Errorf("the cookie is %s", cookie)
	}
	socket, err := host.Dial(t.Context(), invitation.Path, "")
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	friend := webtest.NewClient(site)
	friend.HTTP.Transport = client.Transport
	table, err := friend.Post(t.Context(), invitation.Path, "")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	if _, err := socket.Until(ctx, func(u webtest.Update) bool { return u.Go == table.Path || u.Visit == table.Path }); err != nil {
		t.Errorf("the socket never led to %s: %v", table.Path, err)
	}
}

func TestACertificateFromPebble(t *testing.T) {
	t.Parallel()
	for _, reachable := range []string{"https", "http"} {
		t.Run("through the port of "+reachable, func(t *testing.T) {
			t.Parallel()
			data, plain, secure := t.TempDir(), freePort(t), freePort(t)
			challenged := map[string]string{"http": freePort(t), "https": freePort(t)}
			challenged[reachable] = map[string]string{"http": plain, "https": secure}[reachable]
			ca := startPebble(t, challenged["http"], challenged["https"])
			flags := append([]string{"--web-domain", domain, "--web", loopback(secure), "--web-redirect", loopback(plain)}, ca.flags...)
			site := "https://" + domain + ":" + secure

			server := serve(t, data, flags...)
			awaitLog(t, server, "certificate ready")
			client := clientAt(t, "127.0.0.1", ca.root)
			if got := fetch(t, client, "http://"+domain+":"+plain+"/top?game=zen"); got.url != site+"/top?game=zen" {
				t.Errorf("plain http led to %s", got.url)
			}
			checkSecureSite(t, client, site)
			if status := server.Stop(syscall.SIGTERM); status != 0 {
				t.Errorf("SIGTERM gave status %d", status)
			}

			// The certificate is kept, so a restart needs no authority. A new server does, and says so.
			ca.stop()
			server = serve(t, data, flags...)
			fetch(t, clientAt(t, "127.0.0.1", ca.root), site)
			server.Stop(os.Kill)
			awaitLog(t, serve(t, t.TempDir(), flags...), "no certificate.*refused")
		})
	}
}

// startNginx runs the block of docs/operating.md, with no change but to its ports and its certificate.
func startNginx(t *testing.T, port, upstream string) (root []byte) {
	t.Helper()
	_, block, _ := strings.Cut(readDoc(t, "operating.md"), "```nginx\n")
	block, _, _ = strings.Cut(block, "```")
	certificateFile, keyFile, certificate := selfSigned(t)
	for old, replacement := range map[string]string{
		"listen 443": "listen " + loopback(port), "127.0.0.1:8080": upstream,
		"/etc/ssl/club.example/fullchain.pem": certificateFile, "/etc/ssl/club.example/privkey.pem": keyFile,
	} {
		if !strings.Contains(block, old) {
			t.Fatalf("the nginx block has no %q", old)
		}
		block = strings.Replace(block, old, replacement, 1)
	}
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		block += kind + "_temp_path temp;\n"
	}
	dir := t.TempDir()
	config := "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\nhttp {\naccess_log off;\n" + block + "}\n"
	daemon(t, exec.Command(program(t, "nginx"), "-p", dir, "-c", write(t, filepath.Join(dir, "nginx.conf"), []byte(config))), port)
	return certificate
}

// webAddress is where a server listens for browsers.
func webAddress(t *testing.T, server *sshtest.Process) string {
	t.Helper()
	return awaitLog(t, server, `"serving the web" address=(\S+)`)[1]
}

func TestBehindNginx(t *testing.T) {
	t.Parallel()
	if second, err := net.Listen("tcp", "127.0.0.2:0"); err != nil || second.Close() != nil {
		t.Skip("loopback has only one address here")
	}
	port := freePort(t)
	site := "https://" + domain + ":" + port
	server := serve(t, t.TempDir(), "--web-url", site, "--web-proxy", "127.0.0.1", "--max-wrong-codes", "1")
	root := startNginx(t, port, webAddress(t, server))
	guesser, player := clientAt(t, "127.0.0.2", root), clientAt(t, "127.0.0.3", root)
	checkSecureSite(t, player, site)

	if !strings.Contains(fetch(t, player, site).text, "ssh -p") {
		t.Error("a browser on this machine is shown no ssh line")
	}
	if far := fetch(t, clientAt(t, "127.0.0.1", root), site, "X-Forwarded-For", "192.0.2.1"); strings.Contains(far.text, "ssh -p") {
		t.Error("a browser elsewhere is shown an ssh line that names loopback")
	}

	// Limits go by the address that nginx saw, whatever a client says of itself.
	statuses := [...]int{
		fetch(t, guesser, site+"/t/bababa", "X-Forwarded-For", "127.0.0.3").status,
		fetch(t, guesser, site+"/t/dododo", "X-Forwarded-For", "127.0.0.4").status,
		fetch(t, player, site+"/t/bababa").status,
	}
	if statuses != [...]int{http.StatusNotFound, http.StatusTooManyRequests, http.StatusNotFound} {
		t.Errorf("three wrong codes gave %v", statuses)
	}
	awaitLog(t, server, `"limit reached" address=127.0.0.2 via=web limit=wrong-codes`)
	if strings.Contains(server.Log(), "bababa") {
		t.Error("a code is in the log")
	}
}
