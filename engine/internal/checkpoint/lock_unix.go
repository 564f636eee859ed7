//go:build unix && !aix

package checkpoint

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock takes a file until it is closed, and does not wait.
func lock(file *os.File) error {
	err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	if errors.Is(err, unix.EWOULDBLOCK) {
		return ErrBusy
	}
	return os.NewSyscallError("flock", err)
}
