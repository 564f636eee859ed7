package sshtest

import (
	"bufio"
	"encoding/pem"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// Process is a server in a process of its own. It is killed when its test ends, and a test that fails shows its log.
type Process struct {
	// Addr is the address in the ssh line that the server printed.
	Addr string
	t    *testing.T
	cmd  *exec.Cmd
	log  string
}

// ProcessEnv is as bare as a service's environment. Its one setting saves the race detector a second at exit.
var ProcessEnv = []string{"GORACE=atexit_sleep_ms=0"}

var joinLine = regexp.MustCompile(`^\s*ssh -p (\d+) (\S+)$`)

// Serve starts a binary on a free port of loopback, and waits for its ssh line.
func Serve(t *testing.T, binary, data string, flags ...string) *Process {
	t.Helper()
	p := &Process{t: t, log: filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(p.log)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	p.cmd = exec.Command(binary, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", data}, flags...)...)
	p.cmd.Env, p.cmd.Stderr = ProcessEnv, log
	p.cmd.Dir = filepath.Dir(p.log) // where a crash may leave a core file
	out, err := p.cmd.StdoutPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.Stop(os.Kill)
		if t.Failed() {
			t.Logf("the server said:\n%s", p.Log())
		}
	})
	defer time.AfterFunc(Patience, func() { _ = p.cmd.Process.Kill() }).Stop()
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if m := joinLine.FindStringSubmatch(lines.Text()); m != nil {
			p.Addr = net.JoinHostPort(m[2], m[1])
			go func() { _, _ = io.Copy(io.Discard, out) }()
			return p
		}
	}
	t.Fatal("the server printed no ssh line")
	return nil
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// OpenSSH prepares that program to connect with Key(name).
func (p *Process) OpenSSH(name string) *Login {
	p.t.Helper()
	login := NewLogin(p.t, OpenSSH, NoKey, name, p.Addr, "")
	file := filepath.Join(login.home, "key")
	block, err := gossh.MarshalPrivateKey(privateKey(name), "")
	if err == nil {
		err = os.WriteFile(file, pem.EncodeToMemory(block), 0o600)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	login.Prefer("-i", file)
	return login
}

// Signal sends a signal, and does not wait. It may be called from any goroutine.
func (p *Process) Signal(signal os.Signal) { _ = p.cmd.Process.Signal(signal) }

// Stop sends a signal, and returns the exit status.
func (p *Process) Stop(signal os.Signal) int {
	p.Signal(signal)
	defer time.AfterFunc(Patience, func() { p.Signal(os.Kill) }).Stop()
	_ = p.cmd.Wait() // the status tells
	return p.cmd.ProcessState.ExitCode()
}

// Log is what the server has written to standard error.
func (p *Process) Log() string {
	text, _ := os.ReadFile(p.log)
	return string(text)
}

// Player connects with Key(name).
func (p *Process) Player(name string) *Client {
	p.t.Helper()
	return Dial(p.t, p.Addr, Player(name))
}
