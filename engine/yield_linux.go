package engine

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// yielding runs a search on a thread that gives up its core as soon as another wakes there, as one does for each key.
// Linux would otherwise let it go on for some milliseconds first.
//
// From 6.12 on, Linux does that for a thread that has asked for longer time slices than the others have. Its share
// of the core stays the same, so unlike a low priority this can't starve it. Older kernels ignore the request.
func yielding(search func()) {
	const slice = 100 * time.Millisecond // the longest that may be asked for
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	usual, err := unix.SchedGetAttr(0, 0)
	if err == nil && usual.Policy == unix.SCHED_NORMAL {
		patient := *usual
		patient.Runtime = uint64(slice)
		_ = unix.SchedSetAttr(0, &patient, 0)
		defer func() { _ = unix.SchedSetAttr(0, usual, 0) }()
	}
	search()
}
