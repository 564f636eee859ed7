package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"charm.land/ssh"

	"boneyard/command"
	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui"
	"boneyard/tui/screen"
)

// session is what runs in a channel: one player at one command, or in the TUI.
type session struct {
	*channel
	server *Server
	ssh    ssh.Session
	log    *slog.Logger
	env    []string
	// pty is nil if the client asked for no terminal.
	pty *ssh.Pty
	// player is nil if the lobby has refused the client.
	player *lobby.Session
	// drew is set once the TUI has run.
	drew bool
}

func (s *Server) serveSession(client ssh.Session) {
	ch := client.Context().(channelContext).channel
	ss := &session{channel: ch, server: s, ssh: client, log: ch.conn.log, env: client.Environ()}
	if pty, _, ok := client.Pty(); ok {
		ss.pty, ss.env = &pty, append(ss.env, "TERM="+pty.Term)
	}
	if !s.begin(func() {}) {
		_ = client.Exit(ss.part(exitFailure, lobby.ErrShutdown))
		return
	}
	defer s.work.Done()
	defer ch.conn.occupy()()
	s.counters.sessions.Add(1)
	defer s.counters.sessions.Add(-1)

	start := time.Now()
	status, cause := ss.run()
	status = ss.part(status, cause)
	_ = client.Exit(status)
	ss.log.Info("session ended", "status", status, "cause", describe(cause), "seconds", int(time.Since(start).Seconds()))
}

// run returns the command's exit status, and the cause if something else ended it.
func (ss *session) run() (status int, cause error) {
	defer func() {
		if value := recover(); value != nil {
			status, cause = exitFailure, screen.Caught(value)
		}
	}()
	player, err := ss.server.config.Lobby.Connect(ss.identity())
	if err != nil {
		return exitFailure, err
	}
	defer player.Close()
	ss.player, ss.log = player, ss.log.With("player", player.Me().Name)
	ss.log.Info("session began", "key", player.Key(), "client", safeText(ss.ssh.Context().ClientVersion()),
		"terminal", ss.pty != nil, "command", safeText(verb(ss.ssh.RawCommand())))
	go ss.supervise()

	remote := command.Remote{
		Session: player, Env: ss.env, SolveLimit: ss.server.limits.Solve, Join: ss.server.config.Public.Join(), Web: ss.web(),
		In: ss.ssh, Out: ss.ssh, Err: ss.ssh.Stderr(),
	}
	// The screens start only once the command has returned, so that its tree of commands doesn't stay in memory.
	var start *tui.Start
	if ss.pty != nil {
		remote.Terminal = func(s tui.Start) error {
			start = &s
			return nil
		}
		remote.Window = command.Window{Width: ss.pty.Window.Width, Resized: ss.nextWidth}
	}
	status = remote.Run(ss.ctx, strings.Fields(ss.ssh.RawCommand()))
	if start != nil {
		ss.show(*start)
	}
	if err := player.Err(); err != nil {
		return status, err
	}
	return status, context.Cause(ss.ctx)
}

// web is the address of the server's pages, if this client can open them.
func (ss *session) web() string {
	if ss.server.config.Web == nil {
		return ""
	}
	return ss.server.config.Web(ss.conn.address)
}

func (ss *session) nextWidth(ctx context.Context) (width int, ok bool) {
	select {
	case size := <-ss.resizes:
		return size.Width, true
	case <-ctx.Done():
		return 0, false
	}
}

// verb is a command's first word. The rest stays out of the log, since it may be a code that links keys.
func verb(line string) string {
	word, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	return word
}

// identity takes the key from the session, where it arrives only once the client has signed with it.
func (ss *session) identity() lobby.Identity {
	key := fingerprint(ss.ssh.PublicKey())
	admin := ss.server.isAdmin(key)
	return lobby.Identity{
		Key: db.Fingerprint(key), User: ss.ssh.User(), Address: ss.conn.address.String(), Admin: admin,
		MayRegister: func() bool { return admin || ss.server.accounts.Take(ss.conn.origin, time.Now()) },
	}
}

// supervise ends the session when the lobby does, or when the player is idle. Output is no sign of life, and
// silence at a table is not idleness.
func (ss *session) supervise() {
	limit := ss.server.limits.Idle
	var busy moment
	for {
		select {
		case <-ss.ctx.Done():
			return
		case <-ss.player.Done():
			ss.end(ss.player.Err())
			return
		case <-time.After(limit / 8):
		}
		if ss.player.Busy() {
			busy.mark()
		} else if min(busy.age(), ss.stream.input.age()) >= limit {
			ss.end(errIdle)
		}
	}
}

// show runs the TUI. What stops it becomes the cause of the session's end, which part reports.
func (ss *session) show(start tui.Start) {
	ctx, cancel := context.WithCancel(ss.ctx)
	defer cancel()
	model := ss.server.newModel(ctx, tui.Config{
		Session: ss.player, Start: start, Env: ss.env, Profile: screen.Profile(ss.env), Join: ss.server.config.Public.Join(),
		Web: ss.web(),
	})
	limits := ss.server.limits
	ss.drew = true
	err := screen.Run(ctx, model,
		screen.Terminal{
			In: ss.stream, Out: ss.stream, Env: ss.env, Resizes: ss.resizes,
			Size: screen.Size{Width: ss.pty.Window.Width, Height: ss.pty.Window.Height},
		},
		screen.Limits{Window: screen.Size{Width: limits.Width, Height: limits.Height}, Backlog: limits.Paste, KeyRate: limits.KeyRate})
	if err != nil {
		ss.end(err)
	}
}

func describe(cause error) string {
	switch {
	case cause == nil:
		return "done"
	case hungUp(cause):
		return "the client left"
	}
	return safeText(fmt.Sprint(cause))
}

func hungUp(cause error) bool { return errors.Is(cause, context.Canceled) || errors.Is(cause, io.EOF) }
