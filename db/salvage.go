package db

import (
	"context"
	"errors"
	"fmt"
	"os"

	bolt "go.etcd.io/bbolt"

	"boneyard/db/internal/pages"
)

// ErrSalvageable matches those ErrDamaged that Salvage is for.
var ErrSalvageable = errors.New("the store may be salvaged")

type salvageableError struct{ cause error }

func (e salvageableError) Error() string { return fmt.Sprintf("%v: %v", ErrDamaged, e.cause) }

func (e salvageableError) Unwrap() []error { return []error{ErrDamaged, ErrSalvageable} }

// Salvage mends a store whose rows are whole: it replaces an unreadable header, which may undo the last write,
// and builds the indexes anew. It changes the file even if it fails, so give it a copy.
func Salvage(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(pages.MendHeader(file), file.Close()); err != nil {
		return err
	}
	if _, err := inspect(ctx, path, withChecksums); err != nil {
		return err
	}
	b, err := openMigrated(path, 0)
	if err != nil {
		return err
	}
	err = b.Update(func(b *bolt.Tx) error { return (&Tx{b}).rebuildIndexes() })
	return errors.Join(err, b.Close())
}

func (tx *Tx) rebuildIndexes() error {
	for _, index := range indexes {
		if err := tx.bolt.DeleteBucket([]byte(index)); err != nil {
			return err
		}
		if _, err := tx.bolt.CreateBucket([]byte(index)); err != nil {
			return err
		}
	}
	for _, table := range []bucket{players, gameRows} {
		err := tx.bucket(table).ForEach(func(rowKey, _ []byte) (err error) {
			for _, e := range tx.entriesOf(rowID{table, string(rowKey)}) {
				err = errors.Join(err, tx.bucket(e.index).Put([]byte(e.key), rowKey))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
