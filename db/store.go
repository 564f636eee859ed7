// Package db keeps players, games and scores in one bbolt file.
//
// It stores what it is given and keeps its indexes in step; what a result means for a score is the lobby's business.
// Every read and write happens in a Tx, and a write that has returned is on disk.
package db

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Reasons why a store can't be used. None of them changes the file.
var (
	ErrDamaged = errors.New("the store is damaged; restore it from a backup")
	ErrNewer   = errors.New("the store was written by a newer Boneyard; upgrade, or restore an older backup")
	ErrLocked  = errors.New("the store is in use by another process")
	ErrClosed  = errors.New("the store is closed")
)

// ErrNotFound is the answer to a look-up of something that isn't stored.
var ErrNotFound = errors.New("not found")

const (
	lockWait = time.Second
	maxBatch = 256
)

// Store is an open store. It is safe for concurrent use.
type Store struct {
	path    string
	bolt    *bolt.DB
	writes  chan write
	closing chan struct{}
	closed  chan struct{}
}

type write struct {
	apply func(*Tx) error
	done  chan error
}

// Open opens the store at path, or makes it and its folder. An empty file becomes a new store. Of any other it verifies
// the pages, checksums and indexes before it writes anything, and then migrates it to today's schema.
func Open(path string) (*Store, error) { return OpenContext(context.Background(), path) }

// OpenContext is Open with a context that can stop the verifying.
func OpenContext(ctx context.Context, path string) (*Store, error) {
	b, err := openFile(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	s := &Store{path: path, bolt: b, writes: make(chan write), closing: make(chan struct{}), closed: make(chan struct{})}
	go s.drain()
	return s, nil
}

// Close waits for the writes under way, and closes the file. Call it once.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	return s.bolt.Close()
}

// View runs read on a consistent picture of the store. Keep it short: while it runs, freed pages can't be used again.
func (s *Store) View(read func(*Tx) error) error {
	return s.bolt.View(func(tx *bolt.Tx) error { return read(&Tx{tx}) })
}

// Update runs apply in a transaction, and returns once that is on disk. If it fails, nothing has changed.
// Updates that wait share one transaction, and apply runs again when another of them fails: it must not
// depend on what an earlier run of it did.
func (s *Store) Update(apply func(*Tx) error) error {
	w := write{apply, make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.closing:
		return ErrClosed
	}
}

// drain commits whatever is waiting at once. bbolt's own Batch would delay a lone write by 10 ms.
func (s *Store) drain() {
	defer close(s.closed)
	for {
		select {
		case w := <-s.writes:
			s.commit(s.gather(w))
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first write) []write {
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) commit(batch []write) {
	for len(batch) > 0 {
		failed := -1
		err := s.bolt.Update(func(tx *bolt.Tx) error {
			for i, w := range batch {
				if err := guarded(func() error { return w.apply(&Tx{tx}) }); err != nil {
					failed = i
					return err
				}
			}
			return nil
		})
		if failed < 0 {
			for _, w := range batch {
				w.done <- err
			}
			return
		}
		batch[failed].done <- err
		batch = slices.Delete(batch, failed, failed+1)
	}
}
