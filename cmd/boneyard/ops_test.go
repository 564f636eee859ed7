package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"boneyard/cmd/internal/ops"
	"boneyard/db"
	"boneyard/sshd/sshtest"
)

// shortDir leaves room in a path for the name of a socket.
func shortDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "data") //nolint:usetesting // t.TempDir puts the test's name into the path.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func expect(t *testing.T, status int, text string, args ...string) {
	t.Helper()
	if out, got := runBinary(t, args...); got != status || !strings.Contains(out, text) || strings.Contains(out, "goroutine ") {
		t.Errorf("%q gave status %d, want %d and %q:\n%s", args, got, status, text, out)
	}
}

func TestABackupOfARunningServerIsRestored(t *testing.T) {
	t.Parallel()
	data, backup := shortDir(t), filepath.Join(t.TempDir(), "backup")
	server := serve(t, data)
	ann := server.Player("ann")
	ann.Run("play domineering", "a1a2\n")
	before := ann.Run("games --json", "").Out

	expect(t, 0, "players: 1, games: 1", "backup", "--data", data, backup)
	server.Player("bob").Run("whoami", "")
	expect(t, 0, "is sound (format 2, players: 2, games: 1)", "check", "--data", data)
	expect(t, 0, "is sound (format 2, players: 1, games: 1)", "check", backup)
	expect(t, 1, "stop the server first", "restore", "--data", data, backup)
	expect(t, 1, "in use by another process", "serve", "--listen", "127.0.0.1:0", "--data", data)
	expect(t, 0, "is sound", "check", "--data", data) // the second server has left the first one's socket alone
	server.Stop(syscall.SIGTERM)

	expect(t, 0, "Kept the old store", "restore", "--data", data, backup)
	expect(t, 0, "players: 1", "check", "--data", data)
	ann = serve(t, data).Player("ann")
	if after := ann.Run("games --json", "").Out; after != before || !strings.Contains(after, "a1a2") {
		t.Errorf("the games were %s and are %s", before, after)
	}
	ann.Open("resume").Await(sshtest.YourMoveSign)
}

func TestADamagedStoreIsLeftAlone(t *testing.T) {
	t.Parallel()
	folder := ops.Folder(t.TempDir())
	store, err := db.Open(folder.Store())
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(store.Close(), os.Truncate(folder.Store(), 3*int64(os.Getpagesize()))); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(folder.Store())
	expect(t, 1, "the store is damaged", "serve", "--listen", "127.0.0.1:0", "--data", string(folder))
	expect(t, 1, "the store is damaged", "check", "--data", string(folder))
	if after, _ := os.ReadFile(folder.Store()); !bytes.Equal(before, after) {
		t.Error("the file has changed")
	}
}

func TestAServerThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	data, taken := t.TempDir(), sshtest.Listen(t).Addr().String()
	file := write(t, filepath.Join(t.TempDir(), "file"), []byte("words"))
	for _, c := range []struct {
		status int
		text   string
		flags  []string
	}{
		{1, "address already in use; choose another address with --listen", []string{"--listen", taken}},
		{1, "address already in use; choose another address with --metrics", []string{"--metrics", taken}},
		{1, "the folder can't be written", []string{"--data", filepath.Join(file, "below")}},
		{1, "line 1: not a public key", []string{"--admins", file}},
		{2, "--listen takes HOST:PORT", []string{"--listen", "2222"}},
		{2, "neither HOST nor HOST:PORT", []string{"--public", "ssh://club.example"}},
		{2, "text or json", []string{"--log-format", "xml"}},
		{2, "--profiling needs --metrics", []string{"--profiling"}},
		{2, "a whole number from 1 to", []string{"--max-connections", "0"}},
		{2, "such as 30s", []string{"--idle-timeout", "30"}},
	} {
		expect(t, c.status, c.text, append([]string{"--listen", "127.0.0.1:0", "--data", data}, c.flags...)...)
	}
}
