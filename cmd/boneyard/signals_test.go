//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"boneyard/sshd/sshtest"
)

func TestSIGHUPRereadsTheAdmins(t *testing.T) {
	t.Parallel()
	line := func(name string) []byte { return gossh.MarshalAuthorizedKey(sshtest.Key(name).PublicKey()) }
	admins := write(t, filepath.Join(t.TempDir(), "admins"), line("ann"))
	server := serve(t, t.TempDir(), "--admins", admins)
	clients := map[string]*sshtest.Client{"ann": server.Player("ann"), "bob": server.Player("bob")}
	for _, step := range []struct {
		file          []byte
		logged, admin string
	}{
		{append(line("bob"), "no key"...), "the admins stay as they were", "ann"},
		{line("bob"), "admins reloaded", "bob"},
	} {
		write(t, admins, step.file)
		server.Signal(syscall.SIGHUP)
		sshtest.Eventually(t, step.logged, func() bool { return strings.Contains(server.Log(), step.logged) })
		for name, c := range clients {
			if r := c.Run("admin list", ""); (r.Status == 0) != (name == step.admin) {
				t.Errorf("after %q, %s got %+v", step.logged, name, r)
			}
		}
	}
	if status := server.Stop(syscall.SIGTERM); status != 0 {
		t.Errorf("SIGTERM gave status %d", status)
	}
}

func TestSIGHUPEndsALocalGameCleanly(t *testing.T) {
	t.Parallel()
	// Under nohup the game would inherit an ignored SIGHUP, and rightly play on. A caught signal is not inherited.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP)
	defer signal.Stop(caught)
	cmd := exec.CommandContext(t.Context(), "boneyard", "play", "domineering", "--data", t.TempDir())
	cmd.Env = append([]string{"TERM=" + sshtest.Standard().Term}, sshtest.ProcessEnv...)
	term := sshtest.OpenCommand(t, cmd)
	term.Await(sshtest.YourMoveSign)
	_ = cmd.Process.Signal(syscall.SIGHUP)
	if status := term.Wait(); status != 130 || len(term.Leftovers()) > 0 {
		t.Errorf("status %d, and the terminal is left with %q and:\n%s", status, term.Leftovers(), term.Text())
	}
}

// Go's runtime ends a process in the same way for SIGABRT as for a panic.
func TestACrashIsNotTakenForABadSetting(t *testing.T) {
	t.Parallel()
	if status := serve(t, t.TempDir()).Stop(syscall.SIGABRT); status != -1 {
		t.Errorf("a crash gave status %d, want death by a signal", status)
	}
}
