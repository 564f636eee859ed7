package sshd

import (
	"errors"
	"fmt"
	"math"

	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui/screen"
)

const (
	exitOK      = 0
	exitFailure = 1
	// exitInterrupted is the status of a command that its context stopped, and that has said nothing about it.
	exitInterrupted = 130
)

var errIdle = errors.New("idle for too long")

// part tells the client why its session is over, on a terminal that has been restored, and returns the exit status.
func (ss *session) part(status int, cause error) int {
	p, join := ss.printer(), ss.server.config.Public.Join()
	line := p.Error(cause)
	panicked, isPanic := errors.AsType[*screen.PanicError](cause)
	switch {
	case isPanic:
		ss.server.counters.panics.Add(1)
		ss.log.Error("panic in a session", "panic", safeText(fmt.Sprint(panicked.Value)), "stack", string(panicked.Stack))
		line = p.T("server.failed")
	case hungUp(cause):
		return exitFailure
	case ss.player != nil && !ss.drew && (cause == nil || status != exitInterrupted):
		return status // the command has had the last word
	case cause == nil && ss.player.Me().Guest:
		ss.say(p.T("server.goodbye-guest", "Join", join, "Code", lobby.ReturnCode(ss.player.Me())))
		return status
	case cause == nil:
		ss.say(p.T("server.goodbye", "Join", join))
		return status
	case errors.Is(cause, lobby.ErrDeleted), errors.Is(cause, lobby.ErrLinked):
		ss.say(line)
		return exitOK
	case errors.Is(cause, errIdle):
		ss.server.refused(ss.log, "idle")
		line = p.N("server.idle", int(math.Ceil(ss.server.limits.Idle.Minutes())), "Join", join)
	case errors.Is(cause, screen.ErrFlood):
		ss.server.refused(ss.log, "paste")
		line = p.T("server.flood", "Bytes", ss.server.limits.Paste)
	case errors.Is(cause, lobby.ErrNoSignUp):
		ss.server.refused(ss.log, "new-accounts")
	}
	ss.say(line)
	return exitFailure
}

// say writes to standard error, unless a terminal makes the two streams one: not every client keeps their order.
func (ss *session) say(line string) {
	line = "Boneyard: " + line
	if ss.pty != nil {
		fmt.Fprintln(ss.ssh, line)
	} else {
		fmt.Fprintln(ss.ssh.Stderr(), line)
	}
}

func (ss *session) printer() *locale.Printer {
	if ss.player != nil {
		if chosen := ss.player.Me().Settings.Language; chosen != "" {
			return locale.For(locale.Parse(chosen))
		}
	}
	return locale.For(locale.FromEnviron(ss.env))
}
