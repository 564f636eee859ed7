package db

import (
	"errors"
	"time"
)

// Uptime is the total time for which a store's servers have been able to take moves. Clocks are kept in it, and
// not in dates, so that no player pays for a restart or a full disk.
type Uptime time.Duration

var (
	uptimeKey  = key{}.text("uptime")
	ballastKey = key{}.text("ballast")
)

// Uptime returns the latest uptime that was stored.
func (tx *Tx) Uptime() (Uptime, error) {
	u, err := get[Uptime](tx, meta, uptimeKey)
	if errors.Is(err, ErrNotFound) {
		return 0, nil
	}
	return u, err
}

// PutUptime stores the uptime, unless a later one is stored.
func (tx *Tx) PutUptime(u Uptime) error {
	stored, err := tx.Uptime()
	if err == nil && stored >= u {
		return nil
	}
	return put(tx, meta, uptimeKey, u)
}

// PutBallast makes the transaction need that many more bytes, and frees the ballast of the one before. On a full
// disk a small write may still fit into a free page, and so proves nothing about the next move.
func (tx *Tx) PutBallast(size int) error {
	if size == 0 {
		return tx.bucket(meta).Delete(ballastKey)
	}
	return put(tx, meta, ballastKey, make([]byte, size))
}
