package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"boneyard/cmd/internal/ntfy"
	"boneyard/db"
	"boneyard/engine"
	"boneyard/gate"
	"boneyard/lobby"
	"boneyard/sshd"
)

// Service is the settings of a whole server.
type Service struct {
	Folder Folder
	// Listen is HOST:PORT. So is Metrics, unless it is empty.
	Listen, Metrics string
	// Profiling adds Go's profiles to the metrics.
	Profiling bool
	// Public is where players find the server. What it lacks is taken from the listener.
	Public sshd.Address
	Web    Web
	// Ntfy has no URL unless players can be called.
	Ntfy ntfy.Server
	// Admins is the path of an authorized_keys file, or empty.
	Admins string
	// Reload delivers a signal whenever that file is to be read again. It may be nil.
	Reload <-chan os.Signal
	Limits sshd.Limits
	// Lobby needs no store, pool or log.
	Lobby lobby.Config
	// Workers and Memory are the size of the engines' pool.
	Workers, Memory int
	Log             *slog.Logger
}

// Run serves until the context ends, and then shuts down cleanly. Once players can connect, it tells out how.
// It takes the process to be its own, and tunes Go's runtime.
func (s Service) Run(ctx context.Context, out io.Writer) (err error) {
	config := sshd.Config{
		Limits: s.Limits, Log: s.Log, Pool: engine.NewPool(s.Workers, s.Memory),
		Gate: gate.New(s.Limits.Connections, s.Limits.PerAddress), Accounts: gate.NewQuota(s.Limits.NewAccounts),
	}
	if s.Admins != "" {
		config.Admins, err = sshd.ReadAdmins(s.Admins)
		if err != nil {
			return err
		}
	}
	// The store comes first: its lock makes this process the only one at work in the folder.
	store, err := s.Folder.Open(ctx)
	if errors.Is(err, db.ErrLocked) {
		return fmt.Errorf("%w; stop the other server, or give this one its own --data and --listen", err)
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	config.HostKey, err = sshd.LoadHostKey(s.Folder.HostKey())
	if err != nil {
		return err
	}
	config.FallbackHostKeys, err = sshd.LoadFallbackHostKeys(s.Folder.HostKey())
	if err != nil {
		s.Log.Warn("clients without Ed25519 may be unable to connect", "error", err)
	}
	listener, err := listen(ctx, s.Listen, "--listen")
	if err != nil {
		return err
	}
	defer listener.Close()
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	config.Public = s.Public.Or(bound)

	s.Lobby.Store, s.Lobby.Pool, s.Lobby.Log = store, config.Pool, s.Log
	caller := s.newCaller()
	if caller != nil {
		s.Lobby.Caller = caller
	}
	config.Lobby, err = lobby.New(s.Lobby)
	if err != nil {
		return err
	}
	defer config.Lobby.Close()
	site, err := s.startWeb(ctx, config)
	if err != nil {
		return err
	}
	// Browsers are let go while the SSH clients are. The lobby closes first, or their games would see them walk away.
	defer s.background(ctx, func(ctx context.Context) {
		<-ctx.Done()
		config.Lobby.Close()
		site.close()
	})()
	config.Web = site.link.shownTo
	server := sshd.New(config)
	if s.Metrics != "" {
		stop, err := s.serveMetrics(ctx, monitor{server, site, config.Lobby, config.Pool, store, caller})
		if err != nil {
			return err
		}
		defer stop()
	}
	if stop, err := s.Folder.OfferBackups(store, s.Log); err != nil {
		s.Log.Warn("backup and check will work only while the server is stopped", "error", err)
	} else {
		defer stop()
	}
	makeRoomForSearches(s.Workers)
	defer s.sendCalls(ctx, caller, sshLink(config.Public), site.link)()
	defer s.background(ctx, func(ctx context.Context) { config.Pool.KeepStock(ctx, engine.NewRand(rand.Uint64())) })()
	defer s.background(ctx, func(ctx context.Context) { restCollector(ctx, readHeap) })()
	defer s.background(ctx, func(ctx context.Context) { s.reloadAdmins(ctx, server) })()

	for _, key := range config.FallbackHostKeys {
		s.Log.Info("fallback host key", "type", key.PublicKey().Type(), "fingerprint", gossh.FingerprintSHA256(key.PublicKey()))
	}
	s.Log.Info("listening", "address", bound.String(), "data", string(s.Folder), "admins", len(config.Admins),
		"host_key", gossh.FingerprintSHA256(config.HostKey.PublicKey()))
	fmt.Fprint(out, s.welcome(sshLink(config.Public), site.link, bound.Port()))
	defer s.Log.Info("stopped")
	return server.Serve(ctx, listener)
}

// reloadAdmins reads the admins' file at each signal, until the context ends.
func (s Service) reloadAdmins(ctx context.Context, server *sshd.Server) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.Reload:
		}
		if s.Admins == "" {
			s.Log.Info("nothing to reload without --admins")
			continue
		}
		keys, err := sshd.ReadAdmins(s.Admins)
		if err != nil {
			s.Log.Error("the admins stay as they were", "error", err)
			continue
		}
		server.SetAdmins(keys)
		s.Log.Info("admins reloaded", "admins", len(keys))
	}
}

func listen(ctx context.Context, address, flag string) (net.Listener, error) {
	// The server sends keepalives of its own, which also get through proxies.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", address)
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err
	}
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		err = call.Err
	}
	if err != nil {
		return nil, fmt.Errorf("can't listen on %s: %w; choose another address with %s HOST:PORT", address, err, flag)
	}
	return listener, nil
}

func (s Service) serveMetrics(ctx context.Context, m monitor) (stop func(), err error) {
	listener, err := listen(ctx, s.Metrics, "--metrics")
	if err != nil {
		return nil, err
	}
	web := &http.Server{
		Handler: m.handler(s.Profiling), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.Log.Error("metrics stopped", "error", err)
		}
	}()
	s.Log.Info("serving metrics", "address", listener.Addr().String())
	return func() { _ = web.Close() }, nil
}

// background runs a chore that the server can do without, should it panic.
func (s Service) background(ctx context.Context, chore func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	work.Go(func() {
		defer func() {
			if value := recover(); value != nil {
				s.Log.Error("panic in a chore", "panic", fmt.Sprint(value), "stack", string(debug.Stack()))
			}
		}()
		chore(ctx)
	})
	return func() {
		cancel()
		work.Wait()
	}
}
