package db

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Tx is a transaction. It is valid only inside the function that it was passed to; what it returns stays valid.
type Tx struct{ bolt *bolt.Tx }

func (tx *Tx) bucket(b bucket) *bolt.Bucket { return tx.bolt.Bucket([]byte(b)) }

// ErrBadRow tells of a row that is as it was written, but makes no sense. It stays in the store, and lists skip it.
var ErrBadRow = errors.New("the row can't be used")

const checksumLen = 4

func intact(value []byte) bool {
	return len(value) > checksumLen && binary.BigEndian.Uint32(value) == crc32.ChecksumIEEE(value[checksumLen:])
}

func decode[T any](value []byte) (row T, err error) {
	if !intact(value) {
		return row, fmt.Errorf("%w: a row has a wrong checksum", ErrDamaged)
	}
	if err := json.Unmarshal(value[checksumLen:], &row); err != nil {
		return row, fmt.Errorf("%w: %w", ErrBadRow, err)
	}
	return row, nil
}

func get[T any](tx *Tx, b bucket, k key) (row T, err error) {
	value := tx.bucket(b).Get(k)
	if value == nil {
		return row, ErrNotFound
	}
	return decode[T](value)
}

func put[T any](tx *Tx, b bucket, k key, row T) error {
	text, err := json.Marshal(row)
	if err != nil {
		return err
	}
	return tx.bucket(b).Put(k, append(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(text)), text...))
}

// ascend yields the values whose keys begin with prefix.
func (tx *Tx) ascend(b bucket, prefix key) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		c := tx.bucket(b).Cursor()
		k, v := c.Seek(prefix)
		for k != nil && bytes.HasPrefix(k, prefix) && yield(v) {
			k, v = c.Next()
		}
	}
}

// descend yields the values whose keys are prefix and then a number below before, highest first.
func (tx *Tx) descend(b bucket, prefix key, before uint64) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		c := tx.bucket(b).Cursor()
		first := c.Prev
		if k, _ := c.Seek(prefix.number(before)); k == nil {
			first = c.Last
		}
		for k, v := first(); k != nil && bytes.HasPrefix(k, prefix) && yield(v); {
			k, v = c.Prev()
		}
	}
}

// everything is the limit of a list that is wanted whole.
const everything = -1

// collect reads up to limit values. It skips a row that is bad, or that refers to one that is gone.
func collect[T any](values iter.Seq[[]byte], limit int, read func([]byte) (T, error)) ([]T, error) {
	var rows []T
	for value := range values {
		if len(rows) == limit {
			break
		}
		row, err := read(value)
		switch {
		case err == nil:
			rows = append(rows, row)
		case !errors.Is(err, ErrBadRow) && !errors.Is(err, ErrNotFound):
			return nil, err
		}
	}
	return rows, nil
}

// entry is one key of an index.
type entry struct {
	index bucket
	key   string
}

// indexed is a row with an id, from which its index entries follow.
type indexed interface {
	rowKey() key
	entries() []entry
}

// replace stores a row, or with remove deletes it, and brings the indexes into step.
func replace[T indexed](tx *Tx, table bucket, row T, remove bool) error {
	var stale, fresh []entry
	switch old, err := get[T](tx, table, row.rowKey()); {
	case err == nil:
		stale = old.entries()
	case !errors.Is(err, ErrNotFound):
		return err
	}
	if !remove {
		fresh = row.entries()
	}
	for _, e := range stale {
		if slices.Contains(fresh, e) {
			continue
		}
		if err := tx.bucket(e.index).Delete([]byte(e.key)); err != nil {
			return err
		}
	}
	for _, e := range fresh {
		if slices.Contains(stale, e) {
			continue
		}
		if holder := tx.bucket(e.index).Get([]byte(e.key)); holder != nil && !bytes.Equal(holder, row.rowKey()) {
			return fmt.Errorf("%s: %q is taken", e.index, e.key)
		}
		if err := tx.bucket(e.index).Put([]byte(e.key), row.rowKey()); err != nil {
			return err
		}
	}
	if remove {
		return tx.bucket(table).Delete(row.rowKey())
	}
	return put(tx, table, row.rowKey(), row)
}
