package db

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWithNoRoomTheProbeFailsAndBackupsWork(t *testing.T) {
	// The limit is the whole process's, and would hit the files of go test too.
	const inChild = "DB_TEST_CHILD"
	if os.Getenv(inChild) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		if out, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return
	}
	s := open(t)
	fill(t, s, 30, 300)
	must(t, s.Probe())

	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 64 << 10, Max: limit.Max}))
	var backup bytes.Buffer
	probeErr, backupErr := s.Probe(), s.Backup(&backup)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	if probeErr == nil {
		t.Error("the probe found room")
	}
	must(t, backupErr)
	must(t, s.Probe())
	path := filepath.Join(t.TempDir(), "backup")
	must(t, os.WriteFile(path, backup.Bytes(), 0o600))
	if got, err := Check(path); err != nil || got.Games != 300 {
		t.Errorf("the backup holds %+v, %v", got, err)
	}
}
