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
	"slices"
	"time"

	"boneyard/db"
)

// memoryFolder is where Linux keeps files in memory. It has room when every disk is full.
const memoryFolder = "/dev/shm"

var errNoRoom = errors.New("can't be written")

// Backup writes a verified copy of the store, whether or not a server has it open. If it fails, a file that is
// already at path stays as it was.
func (f Folder) Backup(ctx context.Context, path string) (db.Report, error) {
	own := []string{f.Store(), f.marker(), f.HostKey(), f.HostKey() + "_ecdsa", f.HostKey() + "_rsa"}
	if slices.ContainsFunc(own, func(file string) bool { return sameFile(path, file) }) {
		return db.Report{}, fmt.Errorf("%s is the server's own file; name another for the backup", path)
	}
	source, err := f.dial(ctx)
	if err != nil {
		_, err = f.checkAtRest(ctx)
		if err == nil {
			source, err = os.Open(f.Store())
		}
	}
	if err != nil {
		return db.Report{}, err
	}
	defer source.Close()
	temp, err := copyInto(filepath.Dir(path), source)
	if err != nil {
		return db.Report{}, err
	}
	defer os.Remove(temp)
	report, err := examineCopy(ctx, temp)
	if err != nil {
		return report, err
	}
	return report, rename(temp, path)
}

// Check verifies the store. If a server has it open, it verifies a copy that the server sends, wherever there is room.
func (f Folder) Check(ctx context.Context) (db.Report, error) {
	var failures error
	for _, dir := range []string{os.TempDir(), string(f), memoryFolder} {
		source, err := f.dial(ctx)
		if err != nil {
			return f.checkAtRest(ctx)
		}
		temp, err := copyInto(dir, source)
		_ = source.Close()
		if errors.Is(err, errNoRoom) {
			failures = errors.Join(failures, err)
			continue
		} else if err != nil {
			return db.Report{}, err
		}
		report, err := examineCopy(ctx, temp)
		return report, errors.Join(err, os.Remove(temp))
	}
	return db.Report{}, fmt.Errorf("there is no room for a copy to check; set TMPDIR to a folder on another disk:\n%w", failures)
}

func (f Folder) checkAtRest(ctx context.Context) (db.Report, error) {
	if err := f.checkNotLost(); err != nil {
		return db.Report{}, f.advise(err)
	}
	report, err := db.Examine(ctx, f.Store())
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no store in %s; name the server's folder with --data", f)
	}
	return report, f.advise(err)
}

// Restore makes a backup the folder's store. The store that was there is kept, under the name that is returned.
func (f Folder) Restore(ctx context.Context, backup string, now time.Time) (report db.Report, kept string, err error) {
	report, err = db.Examine(ctx, backup)
	if err != nil {
		return report, "", err
	}
	return f.install(ctx, backup, now, examineCopy)
}

// Salvage is Restore for a file with the damage that db.Salvage mends. It may be the folder's own store.
func (f Folder) Salvage(ctx context.Context, damaged string, now time.Time) (report db.Report, kept string, err error) {
	report, err = db.Examine(ctx, damaged)
	if err != nil && !errors.Is(err, db.ErrSalvageable) {
		return report, "", err
	}
	return f.install(ctx, damaged, now, func(ctx context.Context, temp string) (db.Report, error) {
		if err := db.Salvage(ctx, temp); err != nil {
			return db.Report{}, err
		}
		return examineCopy(ctx, temp)
	})
}

// install puts a copy of a file in the place of the store, in one step, once approve has passed the copy.
func (f Folder) install(ctx context.Context, path string, now time.Time, approve func(context.Context, string) (db.Report, error)) (report db.Report, kept string, err error) {
	if err := db.MakeFolder(string(f)); err != nil {
		return report, "", err
	}
	temp, err := f.copyIn(path)
	if err != nil {
		return report, "", err
	}
	defer os.Remove(temp)
	report, err = approve(ctx, temp)
	if err != nil {
		return report, "", err
	}
	if _, err := db.Examine(ctx, f.Store()); errors.Is(err, db.ErrLocked) {
		return report, "", fmt.Errorf("%w; stop the server first", err)
	}
	if err := ctx.Err(); err != nil {
		return report, "", err
	}
	if exists(f.Store()) {
		kept = f.Store() + now.UTC().Format(".replaced-20060102-150405.000")
		if err := f.keepStoreAs(kept); err != nil {
			return report, "", err
		}
	}
	return report, kept, rename(temp, f.Store())
}

// keepStoreAs gives the store a second name, or copies it on a file system that has no links.
func (f Folder) keepStoreAs(path string) error {
	if os.Link(f.Store(), path) == nil {
		return db.SyncFolder(string(f))
	}
	temp, err := f.copyIn(f.Store())
	if err != nil {
		return err
	}
	defer os.Remove(temp)
	return rename(temp, path)
}

// copyIn copies a file to a new one in the folder, which the server's user can open.
func (f Folder) copyIn(path string) (string, error) {
	source, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer source.Close()
	temp, err := copyInto(string(f), source)
	if err != nil {
		return "", err
	}
	if err := giveToOwnerOf(string(f), temp); err != nil {
		return "", errors.Join(err, os.Remove(temp))
	}
	return temp, nil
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

// copyInto writes a new file in dir. It leaves the file there only if all of it is on disk.
func copyInto(dir string, source io.Reader) (path string, err error) {
	file, err := os.CreateTemp(dir, ".boneyard-copy-*")
	if err != nil {
		return "", fmt.Errorf("the folder %s %w: %w", dir, errNoRoom, errors.Unwrap(err))
	}
	_, err = io.Copy(file, source)
	err = errors.Join(err, file.Sync(), file.Close())
	if err == nil {
		return file.Name(), nil
	}
	_ = os.Remove(file.Name())
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == file.Name() {
		return "", fmt.Errorf("the folder %s %w: %w", dir, errNoRoom, failed.Err)
	}
	return "", fmt.Errorf("copying the store: %w", err)
}

func examineCopy(ctx context.Context, path string) (db.Report, error) {
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return db.Report{}, errors.New("the server sent nothing; its log says why")
	}
	report, err := db.Examine(ctx, path)
	if err != nil {
		return report, fmt.Errorf("verifying a copy of the store: %w", errors.Unwrap(err))
	}
	return report, nil
}

// rename replaces a file so that a power cut leaves the old one or the new one.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return db.SyncFolder(filepath.Dir(to))
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
