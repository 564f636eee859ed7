package main

import (
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
)

// stopSignals are those at which a command ends cleanly.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// becomeService makes the process outlive its terminal and the reader of its log, and returns the SIGHUPs to come.
func becomeService() <-chan os.Signal {
	// Go exits with status 2 after a panic, which a supervisor would take for a bad setting. This makes it SIGABRT.
	debug.SetTraceback("crash")
	signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE) // this also takes SIGHUP out of the stop signals
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	return hangups
}
