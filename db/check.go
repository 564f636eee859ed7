package db

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Summary is what Check found in a sound store.
type Summary struct{ Version, Players, Games int }

// Check verifies a store that no server has open, and changes nothing. Beyond what Open checks, it replays
// every record, and compares every index with the rows that it follows from.
func Check(path string) (Summary, error) {
	var s Summary
	err := inspect(path, func(tx *Tx) (err error) {
		s, err = tx.audit()
		return err
	})
	if err != nil {
		return s, fmt.Errorf("check %s: %w", path, err)
	}
	return s, nil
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

// inspect opens a file read-only, verifies its version, pages and checksums, and then calls further if there is one.
func inspect(path string, further func(*Tx) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	err = guarded(func() error {
		b, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockWait})
		switch {
		case errors.Is(err, bolterrors.ErrTimeout):
			return ErrLocked
		case errors.Is(err, fs.ErrPermission):
			return err
		case err != nil:
			return fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		defer func() { _ = b.Close() }()
		return b.View(func(b *bolt.Tx) error {
			tx := &Tx{b}
			if err := tx.verify(info.Size()); err != nil || further == nil {
				return err
			}
			return further(tx)
		})
	})
	if errors.As(err, new(panicError)) {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return err
}

func (tx *Tx) verify(fileSize int64) error {
	if tx.bolt.Size() > fileSize {
		return fmt.Errorf("%w: it is cut short at %d of %d bytes", ErrDamaged, fileSize, tx.bolt.Size())
	}
	version, err := tx.version()
	if err != nil {
		return err
	}
	for _, b := range slices.Concat(tables, indexes) {
		if version == len(migrations) && tx.bucket(b) == nil {
			return fmt.Errorf("%w: it has no %s", ErrDamaged, b)
		}
	}
	// Every page is read here first, since bbolt checks on a goroutine of its own, where a fault would be fatal.
	err = tx.bolt.ForEach(func(name []byte, b *bolt.Bucket) error {
		isTable := slices.Contains(tables, bucket(name))
		return b.ForEach(func(k, v []byte) error {
			if len(k) == 0 || len(k) > bolt.MaxKeySize || isTable && !intact(v) {
				return fmt.Errorf("%w: a row of %q is corrupt", ErrDamaged, name)
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	for problem := range tx.bolt.Check() {
		if err == nil {
			err = fmt.Errorf("%w: %w", ErrDamaged, problem)
		}
	}
	return err
}

func (tx *Tx) audit() (s Summary, err error) {
	if s.Version, err = tx.version(); err != nil || s.Version < len(migrations) {
		return s, err
	}
	expected := map[entry]bool{}
	s.Players, err = auditRows(tx, players, expected, func(p Player) error {
		_, err := tx.Rivalries(p.ID)
		return err
	})
	if err == nil {
		s.Games, err = auditRows(tx, gameRows, expected, tx.auditGame)
	}
	if err != nil {
		return s, err
	}
	for _, index := range indexes {
		err = errors.Join(err, tx.bucket(index).ForEach(func(k, _ []byte) error {
			if !expected[entry{index, string(k)}] {
				return fmt.Errorf("%w: %s has a stray entry %x", ErrDamaged, index, k)
			}
			return nil
		}))
	}
	return s, err
}

// auditRows checks each row of a table and its index entries, which it adds to expected.
func auditRows[T indexed](tx *Tx, table bucket, expected map[entry]bool, check func(T) error) (n int, err error) {
	for value := range tx.ascend(table, nil) {
		row, err := decode[T](value)
		if err != nil {
			return n, err
		}
		if err := check(row); err != nil {
			return n, fmt.Errorf("%w: %s %x: %w", ErrDamaged, table, row.rowKey(), err)
		}
		for _, e := range row.entries() {
			if expected[e] = true; !bytes.Equal(tx.bucket(e.index).Get([]byte(e.key)), row.rowKey()) {
				return n, fmt.Errorf("%w: %s %x is missing from %s", ErrDamaged, table, row.rowKey(), e.index)
			}
		}
		n++
	}
	return n, nil
}

func (tx *Tx) auditGame(g Game) error {
	match, err := g.Match()
	if err != nil {
		return err
	}
	if match.Points() != g.Points {
		return errors.New("its points are not those of its records")
	}
	_, err = tx.named(g)
	return err
}
