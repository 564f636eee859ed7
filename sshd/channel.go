package sshd

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"boneyard/tui/screen"
)

// acceptedEnv is all that is kept of a client's environment.
var acceptedEnv = []string{"LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "COLORFGBG", "NO_COLOR", "TERM_PROGRAM", "TZ"}

// longestRequest bounds the payload of a request that is kept, other than the command.
const longestRequest = 1024

// channel is one session channel. It stands between Wish and the client, and lets through only what is needed.
type channel struct {
	gossh.NewChannel
	conn *conn
	// ctx ends when the channel closes. Wish's own context ends only with the connection.
	ctx     context.Context
	end     context.CancelCauseFunc
	resizes chan screen.Size // holds the latest size that has not been taken
	stream  *stream
}

// channelContext is how the session's handler finds the channel that it runs in.
type channelContext struct {
	ssh.Context
	channel *channel
}

func (s *Server) serveChannel(srv *ssh.Server, client *gossh.ServerConn, opening gossh.NewChannel, ctx ssh.Context) {
	c := connOf(ctx)
	if err := c.openChannel(); err != nil {
		s.refused(c.log, "channels")
		c.reject(opening, gossh.ResourceShortage, err.Error())
		return
	}
	defer c.closeChannel()
	c.probing.Do(func() { go c.keepAlive(ctx, client) })
	ch := &channel{NewChannel: opening, conn: c, resizes: make(chan screen.Size, 1)}
	ch.ctx, ch.end = context.WithCancelCause(ctx)
	defer ch.end(nil)
	ssh.DefaultSessionHandler(srv, client, ch, channelContext{ctx, ch})
}

func refuseChannel(_ *ssh.Server, _ *gossh.ServerConn, opening gossh.NewChannel, ctx ssh.Context) {
	connOf(ctx).reject(opening, gossh.Prohibited, "this server plays dominoes, and forwards nothing")
}

// Accept is called by Wish's session handler.
func (ch *channel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	raw, requests, err := ch.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	ch.stream = &stream{Channel: raw, conn: ch.conn}
	ch.stream.input.mark()
	passed := make(chan *gossh.Request)
	go func() {
		defer close(passed)
		unset := slices.Clone(acceptedEnv)
		for req := range requests {
			if ch.sift(req, &unset) {
				passed <- req
			}
		}
	}()
	return ch.stream, passed, nil
}

// sift reports whether Wish is to see a request, and answers it otherwise. Wish would agree to forward an agent,
// keep any number of variables, and block on a resize that nobody reads, after writing it to the Pty unlocked.
func (ch *channel) sift(req *gossh.Request, unset *[]string) (pass bool) {
	ok := false
	switch short := len(req.Payload) <= longestRequest; req.Type {
	case "shell", "exec":
		return true
	case "pty-req":
		pass = short
	case "env":
		var v struct{ Name, Value string }
		if short && gossh.Unmarshal(req.Payload, &v) == nil && slices.Contains(*unset, v.Name) {
			*unset = slices.DeleteFunc(*unset, func(name string) bool { return name == v.Name })
			pass = true
		}
	case "window-change":
		var w struct{ Columns, Rows, Width, Height uint32 }
		ok = gossh.Unmarshal(req.Payload, &w) == nil
		if ok {
			select {
			case <-ch.resizes:
			default:
			}
			ch.resizes <- screen.Size{Width: int(w.Columns), Height: int(w.Rows)}
		}
	}
	if !pass {
		_ = req.Reply(ok, nil)
	}
	return pass
}

// stream is a channel's data. It notes when input came, and drops a client that stops reading: nothing else
// would free a write that waits for the client's window.
type stream struct {
	gossh.Channel
	conn    *conn
	input   moment
	writing sync.Mutex // a channel can't take two writes at once
}

func (s *stream) Read(p []byte) (int, error) {
	n, err := s.Channel.Read(p)
	if n > 0 {
		s.input.mark()
	}
	return n, err
}

func (s *stream) Write(p []byte) (int, error) { return s.write(s.Channel, p) }

func (s *stream) Stderr() io.ReadWriter { return stderr{s.Channel.Stderr(), s} }

func (s *stream) write(w io.Writer, p []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	watchdog := time.AfterFunc(s.conn.server.limits.Stall, func() { s.conn.drop("stall") })
	defer watchdog.Stop()
	return w.Write(p)
}

type stderr struct {
	io.ReadWriter
	stream *stream
}

func (e stderr) Write(p []byte) (int, error) { return e.stream.write(e.ReadWriter, p) }
