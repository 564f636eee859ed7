package sshtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
	"time"
)

// Event is a line of line mode's JSON.
type Event struct {
	Event, Record, Opponent, Status, Message string
	ID, Rating                               int
	YourTurn                                 bool `json:"your_turn"`
	Moves                                    []string
	Points                                   [2]int
	Clocks                                   [2]float64
}

// Lines is a session in line mode.
type Lines struct {
	t      *testing.T
	input  io.Writer
	events *json.Decoder
	hangUp func() error
}

// Lines starts a command with --json.
func (c *Client) Lines(command string) *Lines {
	c.t.Helper()
	session := c.Session()
	input, inErr := session.StdinPipe()
	output, outErr := session.StdoutPipe()
	if err := errors.Join(inErr, outErr, session.Start(command+" --json")); err != nil {
		c.t.Fatal(err)
	}
	return &Lines{c.t, input, json.NewDecoder(output), session.Close}
}

// Lines starts a command with --json.
func (l *Login) Lines(command string) *Lines {
	l.t.Helper()
	cmd := l.command(append(slices.Clone(l.argv), command+" --json"))
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		l.t.Fatal(err)
	}
	l.t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	return &Lines{l.t, input, json.NewDecoder(output), cmd.Process.Kill}
}

// Send types a line.
func (l *Lines) Send(line string) { fmt.Fprintln(l.input, line) }

// HangUp ends the session.
func (l *Lines) HangUp() { _ = l.hangUp() }

// Await skips to the next event of one of those kinds.
func (l *Lines) Await(kinds ...string) Event {
	l.t.Helper()
	defer time.AfterFunc(Patience, l.HangUp).Stop()
	var skipped []Event
	for {
		var e Event
		if err := l.events.Decode(&e); err != nil {
			l.t.Fatalf("waited in vain for %q: %v after %+v", kinds, err, skipped)
		}
		if slices.Contains(kinds, e.Event) {
			return e
		}
		skipped = append(skipped, e)
	}
}
