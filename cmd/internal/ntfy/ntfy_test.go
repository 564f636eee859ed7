package ntfy

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/sshd/sshtest"
	"boneyard/viewer"
)

const topic = "boneyard-secret"

func move(id db.GameID) lobby.Call {
	return lobby.Call{Kind: lobby.MoveCall, Topic: topic, Name: "ann", Game: "krot", ID: id}
}

// running is a caller at work. It is its own log, in which the topic must never be.
type running struct {
	*Caller
	t      *testing.T
	warned atomic.Bool
}

func (r *running) Write(line []byte) (int, error) {
	if r.warned.Store(true); bytes.Contains(line, []byte(topic)) {
		r.t.Errorf("the topic is in the log: %s", line)
	}
	return len(line), nil
}

func run(t *testing.T, address, token, web string, change ...func(*Caller)) *running {
	t.Helper()
	server, err := ParseServer(address, token)
	if err != nil {
		t.Fatal(err)
	}
	r, done := &running{t: t}, make(chan struct{})
	r.Caller = New(server, slog.New(slog.NewTextHandler(r, nil)))
	for _, f := range change {
		f(r.Caller)
	}
	go func() {
		defer close(done)
		r.Run(t.Context(), "ssh example.org", web)
	}()
	t.Cleanup(func() { <-done })
	return r
}

func (r *running) reaches(want Stats) {
	r.t.Helper()
	sshtest.Eventually(r.t, "the calls are dealt with", func() bool { return r.Stats() == want })
}

// realServer is the ntfy program, at an address that stays its own when it is stopped.
type realServer struct {
	t       *testing.T
	address string
}

func newRealServer(t *testing.T) realServer {
	t.Helper()
	if _, err := exec.LookPath("ntfy"); err != nil {
		t.Skip("needs the ntfy server; conda-forge has it, and .ci/run installs it")
	}
	t.Parallel()
	listener := sshtest.Listen(t)
	defer listener.Close()
	return realServer{t, listener.Addr().String()}
}

func (s realServer) url() string { return "http://" + s.address }

func (s realServer) start(flags ...string) {
	s.t.Helper()
	config := filepath.Join(s.t.TempDir(), "server.yml") // in place of the machine's own
	if err := os.WriteFile(config, nil, 0o600); err != nil {
		s.t.Fatal(err)
	}
	cmd := exec.CommandContext(s.t.Context(), "ntfy", append([]string{"serve", "--config", config, "--listen-http", s.address}, flags...)...)
	cmd.Env = []string{}
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = cmd.Wait() })
	sshtest.Eventually(s.t, "ntfy listens", func() bool {
		conn, err := net.Dial("tcp", s.address)
		return err == nil && conn.Close() == nil
	})
}

type message struct{ Title, Message, Click string }

// messages is what a subscriber of the topic gets.
func (s realServer) messages() (all []message) {
	s.t.Helper()
	sshtest.Eventually(s.t, "ntfy lets a subscriber in", func() bool {
		response, err := http.Get(s.url() + "/" + topic + "/json?poll=1")
		if err != nil {
			s.t.Fatal(err)
		}
		defer response.Body.Close()
		for lines := json.NewDecoder(response.Body); response.StatusCode == http.StatusOK && lines.More(); {
			all = append(all, message{})
			if err := lines.Decode(&all[len(all)-1]); err != nil {
				s.t.Fatal(err)
			}
		}
		return response.StatusCode == http.StatusOK
	})
	return all
}

func TestASubscriberGetsEachCallInTheirLanguage(t *testing.T) {
	s := newRealServer(t)
	s.start()
	withPages, without := run(t, s.url()+"/", "", "https://example.org"), run(t, s.url(), "", "")
	withPages.Call(move(7))
	withPages.reaches(Stats{Sent: 1})
	without.Call(lobby.Call{Kind: lobby.TournamentCall, Topic: topic, Language: "uk", Name: "**Кубок** =?UTF-8?B?eA==?= {{.x}}", Code: "babe"})
	without.reaches(Stats{Sent: 1})
	want := []message{
		{"Boneyard", "Your move against ann in Krot\nhttps://example.org/g/7", "https://example.org/g/7"},
		{"Boneyard", "Триває турнір: **Кубок** =?UTF-8?B?eA==?= {{.x}}\nssh -t example.org tournament join babe", ""},
	}
	if got := s.messages(); len(got) != 2 || got[0] != want[0] || got[1] != want[1] {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCallsWaitForAServerThatIsStopped(t *testing.T) {
	s := newRealServer(t)
	r := run(t, s.url(), "", "")
	r.Call(move(1))
	sshtest.Eventually(t, "the failure is logged", r.warned.Load)
	s.start()
	r.reaches(Stats{Sent: 1})
	if got := s.messages(); len(got) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestCallsKeepToTheServersRateLimit(t *testing.T) {
	s := newRealServer(t)
	s.start("--visitor-request-limit-burst", "2", "--visitor-request-limit-replenish", "1s")
	r, sent := run(t, s.url(), "", ""), 0
	for !r.warned.Load() {
		sent++
		r.Call(move(db.GameID(sent)))
		r.reaches(Stats{Sent: sent})
	}
	if got := s.messages(); len(got) != sent {
		t.Errorf("%d calls gave %q", sent, got)
	}
}

func TestWhatMayHaveArrivedIsNotSentAgain(t *testing.T) {
	t.Parallel()
	for name, answer := range map[string]http.HandlerFunc{
		"slow":    func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"cut off": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"failing": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		"redirect": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "/other", http.StatusTemporaryRedirect)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var requests atomic.Int64
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				_, _ = io.Copy(io.Discard, r.Body)
				if requests.Add(1); r.Header.Get("Authorization") != "Bearer tk_1" {
					t.Errorf("the headers are %v", r.Header)
				}
				answer(w, r)
			}))
			t.Cleanup(server.Close)
			r := run(t, server.URL, "tk_1", "", func(c *Caller) { c.client.Timeout = 2 * time.Second })
			r.Call(move(1))
			r.reaches(Stats{Dropped: 1})
			if n := requests.Load(); n != 1 || !r.warned.Load() {
				t.Errorf("%d requests; logged: %v", n, r.warned.Load())
			}
		})
	}
}

func TestAFullQueueDropsCallsAndStaleOnesAreNotSent(t *testing.T) {
	t.Parallel()
	c := New(Server{}, slog.New(slog.DiscardHandler))
	c.queue <- queued{move(1), time.Now().Add(-time.Second)}
	for range queueLength {
		c.Call(move(2))
	}
	if got := c.Stats(); got != (Stats{Dropped: 1, Queued: queueLength}) {
		t.Errorf("%+v", got)
	}
	if c.deliver(context.Background(), <-c.queue, viewer.Voice{}) {
		t.Error("a stale call was sent")
	}
}

func TestBadServersAreRefusedWithoutBeingRepeated(t *testing.T) {
	t.Parallel()
	for _, bad := range [][2]string{
		{"example.org"}, {"ftp://example.org"}, {"https://"}, {"http://example.org:99999"}, {"https://ann:hunter2@example.org"},
		{"https://example.org/?auth=hunter2"}, {"https://example.org#"}, {"https://example.org", "hunter2\n"},
	} {
		if _, err := ParseServer(bad[0], bad[1]); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}
