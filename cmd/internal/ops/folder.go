// Package ops is a server as its operator sees it: the service put together, its data folder, backups and metrics.
package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"

	"boneyard/db"
)

// Folder is a server's data folder.
type Folder string

// Store is the path of the folder's store.
func (f Folder) Store() string { return filepath.Join(string(f), "boneyard.db") }

// HostKey is the path of the folder's host key.
func (f Folder) HostKey() string { return filepath.Join(string(f), "host_key") }

func (f Folder) socket() string { return filepath.Join(string(f), "backup.sock") }

// Open opens the folder's store, or makes it.
func (f Folder) Open() (*db.Store, error) { return db.Open(f.Store()) }

// Backup writes a verified copy of the store, whether or not a server has it open. If it fails, a file that is
// already at path stays as it was.
func (f Folder) Backup(ctx context.Context, path string) (db.Summary, error) {
	if sameFile(path, f.Store()) || sameFile(path, f.HostKey()) {
		return db.Summary{}, fmt.Errorf("%s is the server's own file; name another for the backup", path)
	}
	source, err := f.dial(ctx)
	if err != nil {
		if _, err = f.checkAtRest(); err == nil {
			source, err = os.Open(f.Store())
		}
	}
	if err != nil {
		return db.Summary{}, err
	}
	defer source.Close()
	temp, summary, err := verifiedCopy(source, filepath.Dir(path))
	if err != nil {
		return summary, err
	}
	defer os.Remove(temp)
	return summary, os.Rename(temp, path)
}

// Check verifies the store. If a server has it open, it verifies a copy that the server sends.
func (f Folder) Check(ctx context.Context) (db.Summary, error) {
	source, err := f.dial(ctx)
	if err != nil {
		return f.checkAtRest()
	}
	defer source.Close()
	temp, summary, err := verifiedCopy(source, string(f))
	if err != nil {
		return summary, err
	}
	return summary, os.Remove(temp)
}

func (f Folder) checkAtRest() (db.Summary, error) {
	summary, err := db.Check(f.Store())
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no store in %s; name the server's folder with --data", f)
	}
	return summary, err
}

// Restore makes a backup the folder's store. The store that was there is kept, under the name that is returned.
func (f Folder) Restore(backup string, now time.Time) (summary db.Summary, kept string, err error) {
	if summary, err = db.Check(backup); err != nil {
		return summary, "", err
	}
	if _, err := db.Check(f.Store()); errors.Is(err, db.ErrLocked) {
		return summary, "", fmt.Errorf("%w; stop the server first", err)
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return summary, "", err
	}
	source, err := os.Open(backup)
	if err != nil {
		return summary, "", err
	}
	defer source.Close()
	temp, summary, err := verifiedCopy(source, string(f))
	if err != nil {
		return summary, "", err
	}
	defer os.Remove(temp)
	if err := giveToOwnerOf(string(f), temp); err != nil {
		return summary, "", err
	}
	if _, err := os.Stat(f.Store()); err == nil {
		kept = f.Store() + now.UTC().Format(".replaced-20060102-150405.000")
		if err := os.Rename(f.Store(), kept); err != nil {
			return summary, "", err
		}
	}
	return summary, kept, os.Rename(temp, f.Store())
}

// dial returns the copy that a running server sends.
func (f Folder) dial(ctx context.Context) (io.ReadCloser, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", f.socket())
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return conn, nil
}

// verifiedCopy writes a store to a new file in dir. It leaves the file there only if that is on disk and sound.
func verifiedCopy(source io.Reader, dir string) (path string, summary db.Summary, err error) {
	file, err := os.CreateTemp(dir, ".boneyard-copy-*")
	if err != nil {
		return "", summary, fmt.Errorf("the folder %s can't be written: %w", dir, errors.Unwrap(err))
	}
	n, err := io.Copy(file, source)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil && n == 0 {
		err = errors.New("the server sent nothing; its log says why")
	}
	if err == nil {
		summary, err = db.Check(file.Name())
	}
	if err != nil {
		return "", summary, errors.Join(fmt.Errorf("copying the store: %w", err), os.Remove(file.Name()))
	}
	return file.Name(), summary, nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
