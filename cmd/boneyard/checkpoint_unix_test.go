//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"boneyard/sshd/sshtest"
)

// effort is what an answer and a checkpoint's header have in common.
type effort struct{ Nodes uint64 }

// savedNodes reads the header of a checkpoint that may be in use.
func savedNodes(path string) uint64 {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	var header effort
	in := bufio.NewReader(file)
	_, _ = in.ReadString('\n')
	_ = json.NewDecoder(in).Decode(&header) // the file is empty at first
	return header.Nodes
}

func TestASolveOutlivesSIGKILL(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, "a.ckpt")
	solve := func(flags string) []string {
		return append(strings.Fields("solve --json --no-book domineering 11x11 "+flags), "--checkpoint", path)
	}
	start := func(flags string) (cmd *exec.Cmd, answer *bytes.Buffer, notes io.Reader) {
		cmd, answer = exec.CommandContext(t.Context(), "boneyard", solve(flags)...), new(bytes.Buffer)
		cmd.Env, cmd.Stdout = sshtest.ProcessEnv, answer
		notes, _ = cmd.StderrPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		return cmd, answer, notes
	}

	first, _, _ := start("--threads 1 --memory 64")
	for deadline := time.Now().Add(sshtest.Patience); savedNodes(path) == 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the search was never saved")
		}
	}
	if out, status := runBinary(t, solve("")...); status != 1 || !strings.Contains(out, "another solve is using") {
		t.Errorf("a second run gave status %d: %s", status, out)
	}
	_ = first.Process.Kill()
	_ = first.Wait() // it was killed
	saved := savedNodes(path)
	write(t, filepath.Join(dir, ".a.ckpt.saving"), []byte("as if the kill had come during a save"))

	second, answer, notes := start("--threads 2 --memory 8")
	if note, _ := bufio.NewReader(notes).ReadString('\n'); !strings.HasPrefix(note, "Resuming from") || !strings.Contains(note, "moves refuted") {
		t.Errorf("the second run began with %q", note)
	}
	_ = second.Process.Signal(syscall.SIGTERM)
	_ = second.Wait() // the status tells
	var got effort
	err := json.Unmarshal(answer.Bytes(), &got)
	if status := second.ProcessState.ExitCode(); err != nil || status != 130 || got.Nodes < saved || got.Nodes != savedNodes(path) {
		t.Errorf("after %d nodes, SIGTERM gave status %d and %s", saved, status, answer)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
