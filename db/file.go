package db

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	// growthStep is how much the file grows at a time, and the room that a healthy store has left.
	growthStep = 256 << 10
	// mapHeadroom is the least that the file can grow before bbolt must map it anew, which waits for every read to end.
	mapHeadroom = 64 << 20
	// scratchPrefix begins the names of the store's temporary files.
	scratchPrefix = ".boneyard-scratch-"
)

// openFile makes the file if there is none, verifies it if there is, and opens it for writing.
func openFile(ctx context.Context, path string) (*bolt.DB, error) {
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("the folder can't be written: %w", err)
	}
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := createFile(path); err != nil {
			return nil, err
		}
	}
	var size int64
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		if _, err := inspect(ctx, path, withIndexes); err != nil {
			return nil, err
		}
		size = info.Size()
	}
	b, err := openMigrated(path, mapSize(size))
	if errors.Is(err, syscall.ENOMEM) {
		b, err = openMigrated(path, 0)
	}
	if err == nil {
		removeScratch(filepath.Dir(path), scratchPrefix+filepath.Base(path)+"-")
	}
	return b, err
}

// mapSize asks for no headroom where addresses are scarce, or on Windows, which would make the file that large.
func mapSize(fileSize int64) int {
	if strconv.IntSize < 64 || runtime.GOOS == "windows" {
		return 0
	}
	return int(fileSize + mapHeadroom)
}

func openMigrated(path string, mapSize int) (*bolt.DB, error) {
	b, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType, InitialMmapSize: mapSize})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	case errors.As(err, new(*fs.PathError)):
		return nil, fmt.Errorf("the store can't be written: %w", err)
	case err != nil:
		return nil, err
	}
	b.AllocSize = growthStep
	err = b.Update(func(tx *bolt.Tx) error {
		if err := migrate(tx); err != nil {
			return err
		}
		return (&Tx{tx}).skipUsedIDs()
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the store can't be written: %w", err), b.Close())
	}
	return b, nil
}

// skipUsedIDs makes sure that no new row takes the id of a stored one. No checksum covers the counters of ids.
func (tx *Tx) skipUsedIDs() error {
	for _, table := range []bucket{players, gameRows} {
		b := tx.bucket(table)
		last, _ := b.Cursor().Last()
		if len(last) != 8 || binary.BigEndian.Uint64(last) <= b.Sequence() {
			continue
		}
		if err := b.SetSequence(binary.BigEndian.Uint64(last)); err != nil {
			return err
		}
	}
	return nil
}

// createFile makes an empty store under another name first, so that path never names half a store.
func createFile(path string) error {
	temp, err := scratchFile(filepath.Dir(path), path)
	if err != nil {
		return fmt.Errorf("the folder can't be written: %w", err)
	}
	defer os.Remove(temp.Name())
	if err := temp.Close(); err != nil {
		return err
	}
	b, err := openMigrated(temp.Name(), 0)
	if err != nil {
		return err
	}
	if err := b.Close(); err != nil {
		return err
	}
	// A link can't replace a store that another process has just made. Some file systems have no links.
	_ = os.Link(temp.Name(), path)
	if _, err := os.Lstat(path); err != nil {
		if err := os.Rename(temp.Name(), path); err != nil {
			return err
		}
	}
	return SyncFolder(filepath.Dir(path))
}

// scratchFile makes a temporary file in dir for the store at path.
func scratchFile(dir, path string) (*os.File, error) {
	return os.CreateTemp(dir, scratchPrefix+filepath.Base(path)+"-*")
}

// removeScratch removes the temporary files that a killed process has left.
func removeScratch(dir, prefix string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if strings.HasPrefix(file.Name(), prefix) {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// Probe reports whether writes work, and have room to go on. A write alone may succeed on a full disk, in a free page.
func (s *Store) Probe() error {
	if err := s.Update(func(*Tx) error { return nil }); err != nil {
		return err
	}
	info, err := os.Stat(s.path)
	if err != nil {
		return err
	}
	file, err := scratchFile(filepath.Dir(s.path), s.path)
	if err != nil {
		return err
	}
	defer discard(file)
	// Writing where the store ends also meets a limit on the size of a file. On Windows the gap would take up room.
	offset := info.Size()
	if runtime.GOOS == "windows" {
		offset = 0
	}
	noise := make([]byte, growthStep) // a file system may compress zeros to nothing
	rand.Read(noise)
	if _, err := file.WriteAt(noise, offset); err != nil {
		return err
	}
	return file.Sync()
}

// MakeFolder makes a private folder and its parents, so that they survive a power cut.
func MakeFolder(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return os.MkdirAll(dir, 0o700)
	}
	if err := MakeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return SyncFolder(parent)
}

// SyncFolder makes the names in a folder survive a power cut, where the system has a way to.
func SyncFolder(dir string) error {
	folder, err := os.Open(dir)
	if err == nil {
		err = errors.Join(folder.Sync(), folder.Close())
	}
	if runtime.GOOS == "windows" || errors.Is(err, fs.ErrPermission) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}
