package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/pflag"
	gossh "golang.org/x/crypto/ssh"

	"boneyard/sshd/sshtest"
)

func serve(t *testing.T, data string, flags ...string) *sshtest.Process {
	t.Helper()
	return sshtest.Serve(t, "boneyard", data, append([]string{"--web", "127.0.0.1:0"}, flags...)...)
}

// runBinary returns all that a command prints, and its exit status.
func runBinary(t *testing.T, args ...string) (string, int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "boneyard", args...)
	cmd.Env = sshtest.ProcessEnv
	out, _ := cmd.CombinedOutput()
	return string(out), cmd.ProcessState.ExitCode()
}

func write(t *testing.T, path string, content []byte) string {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readDoc(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func hostKey(t *testing.T, server *sshtest.Process) (fingerprint string) {
	t.Helper()
	config := sshtest.Guest("guest")
	config.HostKeyCallback = func(_ string, _ net.Addr, key gossh.PublicKey) error {
		fingerprint = gossh.FingerprintSHA256(key)
		return nil
	}
	sshtest.Dial(t, server.Addr, config)
	return fingerprint
}

func TestScoresAndTheHostKeyOutliveARestart(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, data)
	key := hostKey(t, server)
	term := server.Player("ann").Open("play domineering --size 2x2 --level hard")
	term.Await(sshtest.YourMoveSign)
	term.Press(sshtest.Enter)
	term.Await(sshtest.Text("result.won"))

	if status := server.Stop(syscall.SIGTERM); status != 0 {
		t.Errorf("SIGTERM gave status %d", status)
	}
	term.Wait()
	if !strings.Contains(term.Text(), "shutting down") || len(term.Leftovers()) > 0 {
		t.Errorf("SIGTERM left the terminal with %q and:\n%s", term.Leftovers(), term.Text())
	}

	server = serve(t, data)
	if again := hostKey(t, server); again != key {
		t.Errorf("the host key was %s and is %s", key, again)
	}
	term = server.Player("ann").Open("")
	term.Press("s")
	won := regexp.MustCompile(`Hard +1 – 0`)
	term.Until("the scores show the win", func() bool { return won.MatchString(term.Text()) })
}

func TestTheClubsLimitsAndAdminsComeFromFlags(t *testing.T) {
	t.Parallel()
	admins := write(t, filepath.Join(t.TempDir(), "admins"), gossh.MarshalAuthorizedKey(sshtest.Key("root").PublicKey()))
	server := serve(t, t.TempDir(), "--admins", admins, "--max-tables", "2", "--max-chat-length", "7", "--max-chat-rate", "1")
	d := sshtest.NewDuel(sshtest.Standard(), "play domineering --table t", server.Player("ann"), server.Player("bob"))
	server.Player("cat").Open("play domineering").Await(sshtest.YourMoveSign)
	if r := server.Player("dan").Run("play krot", ""); r.Status == 0 || !strings.Contains(r.Err, "tables are in use") {
		t.Errorf("a third table gave %+v", r)
	}
	term := d.Terminals[0]
	term.Press("ctoo long", sshtest.Enter)
	term.Await("7 characters")
	term.Press("\x15one", sshtest.Enter, "ctwo", sshtest.Enter)
	term.Await("so fast")

	if r := server.Player("ann").Run("admin announce hi", ""); r.Status == 0 {
		t.Errorf("anyone is an admin: %+v", r)
	}
	if r := server.Player("root").Run("admin announce Closing", ""); r.Status != 0 {
		t.Errorf("the admin got %+v", r)
	}
	d.Terminals[1].Await("Closing")
}

func TestLogsMetricsAndHealth(t *testing.T) {
	t.Parallel()
	server := serve(t, t.TempDir(), "--metrics", "127.0.0.1:0", "--log-format", "json", "--max-channels", "1")
	c := server.Player("ann")
	term := c.Open("play domineering --size 2x2")
	term.Press(sshtest.Enter)
	term.Await(sshtest.Text("result.won"))
	_, _ = c.NewSession()

	entries := map[string]struct{ Msg, Address, Player string }{}
	for line := range strings.Lines(server.Log()) {
		entry := entries[""]
		if err := json.Unmarshal([]byte(line), &entry); err != nil {
			t.Fatalf("the log has %q", line)
		}
		entries[entry.Msg] = entry
	}
	if began := entries["session began"]; began.Player != "ann" || !strings.HasPrefix(began.Address, "127.0.0.1:") {
		t.Errorf("the log is:\n%s", server.Log())
	}
	for path, wanted := range map[string][]string{
		"/healthz":      {"200 ok"},
		"/debug/pprof/": {"404 "},
		"/metrics": {
			"\nboneyard_connections 1\n", "\nboneyard_players 1\n", "\nboneyard_moves_total 1\n", "\nboneyard_games_finished_total 1\n",
			"\nboneyard_refusals_total{limit=\"channels\"} 1\n", "\nboneyard_refusals_total{limit=\"stall\"} 0\n", "\ngo_goroutines ",
			"\nboneyard_web_sockets 0\n", "\nboneyard_web_refusals_total{limit=\"wrong-codes\"} 0\n", "\nboneyard_web_refusals_total{limit=\"site\"} 0\n",
		},
	} {
		response, err := http.Get("http://" + entries["serving metrics"].Address + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		for _, want := range wanted {
			if got := fmt.Sprintf("%d %s", response.StatusCode, body); !strings.Contains(got, want) {
				t.Errorf("%s lacks %q:\n%s", path, want, got)
			}
		}
	}
}

func TestOperatorsAreToldOfEveryFlagAndItsDefault(t *testing.T) {
	pages := readDoc(t, "operating.md") + readDoc(t, "limits.md")
	serveCommand().Flags().VisitAll(func(f *pflag.Flag) {
		row := "| `--" + f.Name + "` | "
		if kind := f.Value.Type(); (kind == "int" || kind == "duration") && f.Name != "engine-workers" {
			row += "`" + strings.Replace(f.DefValue, "m0s", "m", 1) + "`"
		}
		if !strings.Contains(pages, row) {
			t.Errorf("the docs have no row that starts %s", row)
		}
	})
}
