package ops

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"sync"
	"time"

	"boneyard/db"
)

// acceptPause is the wait after a failed Accept, which mostly means that the process is out of descriptors.
const acceptPause = time.Second

// OfferBackups sends a copy of the store to whoever connects to a socket in the folder, until stop is called.
// That is the only way to a store while it is open, since bbolt locks the file.
func (f Folder) OfferBackups(store *db.Store, log *slog.Logger) (stop func(), err error) {
	_ = os.Remove(f.socket()) // that the store is open shows that its maker is dead
	listener, err := net.Listen("unix", f.socket())
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(f.socket(), 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	ctx, cancel := context.WithCancel(context.Background())
	var work sync.WaitGroup
	work.Go(func() {
		for {
			conn, err := listener.Accept()
			switch {
			case errors.Is(err, net.ErrClosed):
				return
			case err != nil:
				time.Sleep(acceptPause)
			default:
				work.Go(func() { sendBackup(ctx, conn, store, log) })
			}
		}
	})
	return func() {
		cancel()
		_ = listener.Close()
		work.Wait()
	}, nil
}

func sendBackup(ctx context.Context, conn net.Conn, store *db.Store, log *slog.Logger) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err := store.Backup(conn); err != nil {
		log.Error("backup failed", "error", err)
		return
	}
	log.Info("backup sent")
}
