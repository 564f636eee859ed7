package sshtest

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
)

// Program is an SSH client that people use.
type Program string

// The programs.
const (
	OpenSSH  Program = "ssh"
	PuTTY    Program = "plink"
	Dropbear Program = "dbclient"
)

// KeyType is a kind of key, by the name that all the programs' key makers have for it.
type KeyType string

// The kinds of key.
const (
	NoKey   KeyType = ""
	RSA     KeyType = "rsa"
	ECDSA   KeyType = "ecdsa"
	Ed25519 KeyType = "ed25519"
)

// Login is a program, a new key of its own making, and a home folder that holds nothing else.
type Login struct {
	t    *testing.T
	home string
	argv []string
}

// NewLogin prepares to connect as a user. It skips the test if the program is missing, unless CI is set.
func NewLogin(t *testing.T, program Program, keyType KeyType, user, addr, hostKey string) *Login {
	t.Helper()
	l := &Login{t: t, home: t.TempDir()}
	host, port, _ := net.SplitHostPort(addr)
	key, bits := filepath.Join(l.home, "key"), "256"
	if keyType == RSA {
		bits = "2048"
	}
	var keygen []string
	switch program {
	case OpenSSH:
		keygen = []string{"ssh-keygen", "-q", "-N", "", "-t", string(keyType), "-b", bits, "-f", key}
		l.argv = []string{"ssh", "-F", "none", "-p", port, "-o", "IdentityFile=none", "-o", "IdentityAgent=none", "-o", "LogLevel=error",
			"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=" + filepath.Join(l.home, "hosts")}
	case PuTTY:
		keygen = []string{"puttygen", "-q", "--new-passphrase", os.DevNull, "--random-device", "/dev/urandom", "-t", string(keyType), "-o", key}
		l.argv = []string{"plink", "-ssh", "-batch", "-noagent", "-no-antispoof", "-P", port, "-hostkey", hostKey}
	case Dropbear:
		keygen = []string{"dropbearkey", "-t", string(keyType), "-s", bits, "-f", key}
		l.argv = []string{"dbclient", "-y", "-y", "-p", port}
	}
	l.need(l.argv[0])
	if keyType != NoKey {
		l.need(keygen[0])
		if out, err := l.command(keygen).CombinedOutput(); err != nil {
			t.Fatalf("%q: %v\n%s", keygen, err, out)
		}
		l.argv = append(l.argv, "-i", key)
	}
	l.argv = append(l.argv, user+"@"+host)
	return l
}

// Prefer puts options before the usual ones. OpenSSH takes the first value that it is given.
func (l *Login) Prefer(options ...string) { l.argv = slices.Insert(l.argv, 1, options...) }

func (l *Login) need(program string) {
	l.t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
		l.t.Fatal(err)
	} else if err != nil {
		l.t.Skipf("%s is not installed", program)
	}
}

func (l *Login) command(argv []string) *exec.Cmd {
	cmd := exec.CommandContext(l.t.Context(), argv[0], argv[1:]...)
	cmd.Env = []string{"HOME=" + l.home, "TERM=" + Standard().Term}
	return cmd
}

// Run runs a command with no terminal.
func (l *Login) Run(command string) Result { return l.Pipe(command, "") }

// Pipe is Run with input. It may be called from any goroutine.
func (l *Login) Pipe(command, input string) Result {
	var out, errOut strings.Builder
	cmd := l.command(append(slices.Clone(l.argv), command))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errOut
	_ = cmd.Run() // the status tells
	return Result{out.String(), errOut.String(), cmd.ProcessState.ExitCode()}
}

// Open runs a command with -t, in a pseudo-terminal of the Standard size.
func (l *Login) Open(command string) *Terminal {
	l.t.Helper()
	return OpenCommand(l.t, l.command(append(slices.Insert(slices.Clone(l.argv), 1, "-t"), command)))
}

// OpenCommand starts a program in a pseudo-terminal of the Standard size. The program must end when its test does.
func OpenCommand(t *testing.T, cmd *exec.Cmd) *Terminal {
	t.Helper()
	w := Standard()
	tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(w.Width), Rows: uint16(w.Height)})
	if err != nil {
		t.Fatal(err)
	}
	term := newTerminal(t, w, tty)
	term.hangUp = cmd.Process.Kill
	term.resize = func(height, width int) error {
		return pty.Setsize(tty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	}
	go func() {
		_, _ = io.Copy(term, tty) // ends with an error when the program does
		_ = cmd.Wait()
		_ = tty.Close()
		term.end(cmd.ProcessState.ExitCode())
	}()
	t.Cleanup(func() { <-term.ended })
	return term
}
