//go:build unix

package main

import (
	"bufio"
	"context"
	"os/exec"
	"testing"

	"github.com/creack/pty"

	"boneyard/sshd/sshtest"
)

// The terminal is not the program's controlling one, so closing it sends no SIGHUP.
func TestALocalGameEndsWithItsTerminal(t *testing.T) {
	t.Parallel()
	window, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "boneyard", "play", "domineering", "--data", t.TempDir())
	cmd.Env = append([]string{"TERM=" + sshtest.Standard().Term}, sshtest.ProcessEnv...)
	cmd.Stdin, cmd.Stdout = terminal, terminal
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_ = terminal.Close()
	if _, err := bufio.NewReader(window).ReadString('Y'); err != nil { // of "Your move"
		t.Fatal(err)
	}
	_ = window.Close()
	_ = cmd.Wait() // any status will do
	if ctx.Err() != nil {
		t.Error("the game outlived its terminal")
	}
}
