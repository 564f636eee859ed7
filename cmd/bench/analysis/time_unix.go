//go:build unix

package main

import (
	"syscall"
	"time"
)

// processorTime is what this process has used, which other work on the machine does not add to.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
