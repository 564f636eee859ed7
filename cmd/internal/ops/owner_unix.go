//go:build unix

package ops

import (
	"os"
	"syscall"
)

// giveToOwnerOf lets the server's user open a file that root has put into its folder.
func giveToOwnerOf(dir, file string) error {
	info, err := os.Stat(dir)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	return os.Chown(file, int(owner.Uid), int(owner.Gid))
}
