//go:build aix || !(unix || windows)

package checkpoint

import (
	"errors"
	"os"
)

func lock(*os.File) error { return os.NewSyscallError("flock", errors.ErrUnsupported) }
