package db

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
)

// stallLimit is how long a backup that holds a transaction open may wait for its reader.
const stallLimit = 30 * time.Second

var errStalled = errors.New("the backup's reader has stalled, and there is no room to keep a copy for it")

// Backup writes a consistent copy of the store. It goes by way of a temporary file, so that a slow reader holds no
// transaction open. If there is no room for one, it writes straight from the store, and gives up on a reader that stalls.
func (s *Store) Backup(w io.Writer) error {
	for _, dir := range []string{os.TempDir(), filepath.Dir(s.path)} {
		file, err := s.stage(dir)
		if err != nil {
			continue
		}
		_, err = io.Copy(w, file)
		discard(file)
		return err
	}
	return s.stream(w, stallLimit)
}

func (s *Store) writeTo(w io.Writer) error {
	return s.bolt.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	})
}

// stage returns a temporary copy of the store, ready to be read.
func (s *Store) stage(dir string) (*os.File, error) {
	file, err := scratchFile(dir, s.path)
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // where an open file can lose its name, a killed server leaves nothing behind
	err = s.writeTo(file)
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		discard(file)
		return nil, err
	}
	return file, nil
}

func discard(file *os.File) { _, _ = file.Close(), os.Remove(file.Name()) }

// stream copies the store through a pipe. Closing the pipe ends the transaction, even while a write to w hangs.
func (s *Store) stream(w io.Writer, patience time.Duration) error {
	from, to := io.Pipe()
	defer from.Close()
	go func() { to.CloseWithError(s.writeTo(to)) }()
	finished := make(chan struct{})
	defer close(finished)
	stalled := time.NewTimer(patience)
	defer stalled.Stop()
	go func() {
		select {
		case <-stalled.C:
			to.CloseWithError(errStalled)
		case <-s.closing:
			to.CloseWithError(ErrClosed)
		case <-finished:
		}
	}()
	for {
		if _, err := io.CopyN(w, from, 32<<10); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		stalled.Reset(patience)
	}
}
