package sshtest

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// What some keys send.
const (
	Enter = "\r"
	Esc   = "\x1b"
	CtrlC = "\x03"
	Up    = "\x1b[A"
	Down  = "\x1b[B"
	Right = "\x1b[C"
	Left  = "\x1b[D"
)

// Click is a press and a release of the left button on a cell, counted from 0.
func Click(x, y int) string { return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1) }

// Window describes a client's terminal.
type Window struct {
	Term          string
	Width, Height int
	Env           []string
}

// Standard is the smallest window in which every screen must be complete.
func Standard() Window {
	return Window{Term: "xterm-256color", Width: 80, Height: 24, Env: []string{"LANG=en_US.UTF-8"}}
}

// Terminal is an emulated terminal with a session in it.
type Terminal struct {
	t      *testing.T
	keys   io.Writer
	resize func(height, width int) error
	hangUp func() error
	ended  chan struct{} // closed once status is set and all output is shown
	status int

	mu       sync.Mutex // guards the fields below
	emulator *vt.Emulator
	raw      bytes.Buffer
	modes    map[ansi.Mode]bool
	changed  chan struct{} // closed and replaced after each write
}

// Open runs a command, or with "" the TUI, in a Standard window.
func (c *Client) Open(command string) *Terminal {
	c.t.Helper()
	return c.OpenIn(Standard(), command)
}

// OpenIn is Open in any window. The emulator keeps to a size that can exist, whatever the server is told.
func (c *Client) OpenIn(w Window, command string) *Terminal {
	c.t.Helper()
	session := c.Session()
	for _, pair := range w.Env {
		name, value, _ := strings.Cut(pair, "=")
		_ = session.Setenv(name, value) // servers may refuse
	}
	keys, err := session.StdinPipe()
	if err == nil {
		err = session.RequestPty(w.Term, w.Height, w.Width, nil)
	}
	if err != nil {
		c.t.Fatal(err)
	}
	term := newTerminal(c.t, w, keys)
	term.resize, term.hangUp = session.WindowChange, session.Close
	session.Stdout, session.Stderr = term, term
	if command == "" {
		err = session.Shell()
	} else {
		err = session.Start(command)
	}
	if err != nil {
		c.t.Fatal(err)
	}
	go func() { term.end(exitStatus(session.Wait())) }()
	return term
}

func emulatedSize(width, height int) (int, int) {
	if width == 0 || height == 0 {
		return 80, 24
	}
	return min(width, 300), min(height, 120)
}

func newTerminal(t *testing.T, w Window, keys io.Writer) *Terminal {
	t.Helper()
	term := &Terminal{
		t: t, keys: &lockedWriter{w: keys}, emulator: vt.NewEmulator(emulatedSize(w.Width, w.Height)),
		ended: make(chan struct{}), modes: map[ansi.Mode]bool{}, changed: make(chan struct{}),
	}
	term.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { term.modes[m] = true },
		DisableMode: func(m ansi.Mode) { term.modes[m] = false },
	})
	// The emulator blocks on a query until its reply has been read.
	go func() {
		_, _ = io.Copy(term.keys, term.emulator)
		_, _ = io.Copy(io.Discard, term.emulator)
	}()
	return term
}

type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}

func (term *Terminal) end(status int) {
	term.status = status
	_ = term.emulator.Close()
	close(term.ended)
}

// Write shows the server's output.
func (term *Terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.raw.Write(p)
	defer close(term.changed)
	term.changed = make(chan struct{})
	return term.emulator.Write(p)
}

// Press sends keys in one write. Keys sent to a session that has ended are lost, as they are for a person.
func (term *Terminal) Press(keys ...string) { _, _ = io.WriteString(term.keys, strings.Join(keys, "")) }

// HangUp closes the session, as closing the window does.
func (term *Terminal) HangUp() { _ = term.hangUp() }

// Ended reports whether the session is over.
func (term *Terminal) Ended() bool {
	select {
	case <-term.ended:
		return true
	default:
		return false
	}
}

// Resize changes the window.
func (term *Terminal) Resize(width, height int) {
	term.mu.Lock()
	term.emulator.Resize(emulatedSize(width, height))
	term.mu.Unlock()
	_ = term.resize(height, width) // as with Press
}

// Text is what the screen says.
func (term *Terminal) Text() string { return term.read((*vt.Emulator).String) }

// Picture is what the screen shows, styles included.
func (term *Terminal) Picture() string { return term.read((*vt.Emulator).Render) }

// Raw is all that the server has sent.
func (term *Terminal) Raw() string {
	return term.read(func(*vt.Emulator) string { return term.raw.String() })
}

func (term *Terminal) read(view func(*vt.Emulator) string) string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return view(term.emulator)
}

// Await waits until the screen shows a text.
func (term *Terminal) Await(text string) {
	term.t.Helper()
	term.Until(fmt.Sprintf("it shows %q", text), func() bool { return strings.Contains(term.Text(), text) })
}

// Until waits for a condition, which it checks whenever the screen changes.
func (term *Terminal) Until(what string, holds func() bool) {
	term.t.Helper()
	if !term.UntilEnd(what, holds) {
		term.t.Fatalf("the session ended with status %d before %s:\n%s", term.status, what, term.Text())
	}
}

// UntilEnd is Until for a session that may end first. It reports whether the condition holds.
func (term *Terminal) UntilEnd(what string, holds func() bool) bool {
	term.t.Helper()
	timeout := time.After(Patience)
	for {
		term.mu.Lock()
		changed := term.changed
		term.mu.Unlock()
		if holds() {
			return true
		}
		select {
		case <-changed:
		case <-term.ended:
			return holds()
		case <-timeout:
			term.t.Fatalf("waited in vain until %s:\n%s", what, term.Text())
		}
	}
}

// Wait returns the session's exit status, once it has ended.
func (term *Terminal) Wait() int {
	term.t.Helper()
	term.UntilEnd("the session ends", func() bool { return false })
	return term.status
}

// Leftovers lists what a full-screen program has changed in the terminal and not put back.
func (term *Terminal) Leftovers() (left []string) {
	term.mu.Lock()
	defer term.mu.Unlock()
	for name, changed := range map[string]bool{
		"alternate screen": term.emulator.IsAltScreen(),
		"hidden cursor":    term.emulator.CursorHidden(),
		"bracketed paste":  term.modes[ansi.ModeBracketedPaste],
		"mouse": term.modes[ansi.ModeMouseNormal] || term.modes[ansi.ModeMouseButtonEvent] ||
			term.modes[ansi.ModeMouseAnyEvent] || term.modes[ansi.ModeMouseExtSgr],
	} {
		if changed {
			left = append(left, name)
		}
	}
	return left
}
