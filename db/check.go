package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"boneyard/db/internal/pages"
)

// Summary is what Check found in a sound store. Players and Games include the bad rows.
type Summary struct{ Version, Players, Games int }

// Report is a Summary with the rows that can't be used.
type Report struct {
	Summary
	Bad []BadRow
}

// BadRow is a row that is as it was written, but makes no sense. It is no damage: the rest of the store works.
type BadRow struct {
	// Name is such as "game 12". It and Cause are each one printable line.
	Name, Cause string
}

// Check is Examine without the bad rows.
func Check(path string) (Summary, error) {
	report, err := Examine(context.Background(), path)
	return report.Summary, err
}

// Examine verifies a store that no server has open, and changes nothing. Beyond what Open checks, it replays every record.
func Examine(ctx context.Context, path string) (Report, error) {
	report, err := inspect(ctx, path, withReplay)
	if err != nil {
		return report, fmt.Errorf("check %s: %w", path, err)
	}
	return report, nil
}

// guarded turns a panic into an error. That includes the memory fault of reading past the end of a mapped file.
func guarded(f func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = panicError{fmt.Sprint(r)}
		}
	}()
	return f()
}

type panicError struct{ value string }

func (e panicError) Error() string { return "panic: " + e.value }

// depth is how far an inspection goes. Each includes those before it.
type depth int

const (
	withChecksums depth = iota
	withIndexes
	withReplay
)

// inspect verifies a file without writing to it.
func inspect(ctx context.Context, path string, d depth) (report Report, err error) {
	err = guarded(func() error {
		b, err := openVerified(ctx, path)
		if err != nil {
			return err
		}
		defer func() { _ = b.Close() }()
		return b.View(func(b *bolt.Tx) (err error) {
			tx := &Tx{b}
			if err := tx.verifyChecksums(ctx); err != nil || d == withChecksums {
				return err
			}
			report, err = tx.audit(ctx, d)
			return err
		})
	})
	switch {
	case ctx.Err() != nil:
		return Report{}, ctx.Err()
	case errors.As(err, new(panicError)):
		return Report{}, fmt.Errorf("%w: a part of it can't be read", ErrDamaged)
	}
	return report, err
}

// openVerified opens a file read-only, if its pages are sound. Until then bbolt only locks it and reads its headers.
func openVerified(ctx context.Context, path string) (*bolt.DB, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() == 0:
		return nil, fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	b, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	case errors.Is(err, fs.ErrPermission), errors.As(err, new(syscall.Errno)):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w: it doesn't begin as a store does", ErrDamaged)
	}
	if err := verifyPages(ctx, path); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

func verifyPages(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	switch err := pages.Verify(ctx, file, info.Size()); {
	case errors.Is(err, pages.ErrHeader):
		return salvageableError{err}
	case err != nil:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

// verifyChecksums checks the version, that the buckets are the right ones, and that each row is as it was written.
func (tx *Tx) verifyChecksums(ctx context.Context) error {
	version, err := tx.version()
	if err != nil || version == 0 {
		return err
	}
	known := slices.Concat(tables, indexes)
	for _, b := range known {
		if version == len(migrations) && tx.bucket(b) == nil {
			return fmt.Errorf("%w: it has no %s", ErrDamaged, b)
		}
	}
	return tx.bolt.ForEach(func(name []byte, b *bolt.Bucket) error {
		switch {
		case version < len(migrations) && !slices.Contains(known, bucket(name)):
			return fmt.Errorf("%w: it has an unknown part, %.40q", ErrDamaged, name)
		case !slices.Contains(tables, bucket(name)):
			return nil
		}
		return b.ForEach(func(_, value []byte) error {
			if !intact(value) {
				return fmt.Errorf("%w: a row of %s is corrupt", ErrDamaged, name)
			}
			return ctx.Err()
		})
	})
}
