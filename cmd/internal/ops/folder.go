// Package ops is a server as its operator sees it: the service put together, its data folder, backups and metrics.
package ops

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boneyard/db"
)

// Folder is a server's data folder.
type Folder string

// Store is the path of the folder's store.
func (f Folder) Store() string { return filepath.Join(string(f), "boneyard.db") }

// HostKey is the path of the folder's host key.
func (f Folder) HostKey() string { return filepath.Join(string(f), "host_key") }

func (f Folder) socket() string { return filepath.Join(string(f), "backup.sock") }

// marker is an empty file that shows that the folder has had a store.
func (f Folder) marker() string { return filepath.Join(string(f), "had_store") }

// Open opens the folder's store. It makes one only if the folder has never had one.
func (f Folder) Open(ctx context.Context) (*db.Store, error) {
	if err := f.checkNotLost(); err != nil {
		return nil, f.advise(err)
	}
	store, err := db.OpenContext(ctx, f.Store())
	if err != nil {
		return nil, f.advise(err)
	}
	// A full disk is no reason not to start: the next start tries again.
	if !exists(f.marker()) && os.WriteFile(f.marker(), nil, 0o600) == nil {
		_ = db.SyncFolder(string(f))
	}
	return store, nil
}

// checkNotLost tells a store that is gone from one that is yet to be made. A host key is made after the store, so it
// shows that an empty file was once a store. With no file it shows nothing: an operator may bring a key to a new server.
func (f Folder) checkNotLost() error {
	info, err := os.Stat(f.Store())
	switch {
	case errors.Is(err, fs.ErrNotExist) && exists(f.marker()):
		return fmt.Errorf("%w: %s is missing", db.ErrDamaged, f.Store())
	case err == nil && info.Size() == 0 && (exists(f.marker()) || exists(f.HostKey())):
		return fmt.Errorf("%w: %s is empty", db.ErrDamaged, f.Store())
	}
	return nil
}

// advise adds the ways out to an error that tells of damage to the folder's store.
func (f Folder) advise(err error) error {
	if !errors.Is(err, db.ErrDamaged) {
		return err
	}
	advice := fmt.Sprintf("To restore a backup: boneyard restore --data %s FILE", f)
	if errors.Is(err, db.ErrSalvageable) {
		advice += fmt.Sprintf("\nTo go on with what it still holds: boneyard restore --salvage --data %s %s", f, f.Store())
	}
	inTheWay := slices.DeleteFunc([]string{f.Store(), f.marker()}, func(path string) bool { return !exists(path) })
	return fmt.Errorf("%w\n%s\nTo start afresh, with no players or games: move away %s", err, advice, strings.Join(inTheWay, " and "))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
