package sshd

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"boneyard/gate"
)

const (
	// inputBurstSeconds is how many seconds' worth of Limits.InputRate may come at once.
	inputBurstSeconds    = 4
	mostUnreadRejections = 256
)

var started = time.Now()

// moment is an instant on the monotonic clock that goroutines can share.
type moment struct{ sinceStart atomic.Int64 }

func (m *moment) mark() { m.sinceStart.Store(int64(time.Since(started))) }

func (m *moment) age() time.Duration { return time.Since(started) - time.Duration(m.sinceStart.Load()) }

// conn is a client's TCP connection, from before the handshake on.
type conn struct {
	net.Conn
	handshake
	// input gives what greet has read ahead, and then the rest.
	input     io.Reader
	server    *Server
	log       *slog.Logger
	address   netip.Addr
	origin    netip.Prefix
	pass      *gate.Pass
	inflow    *rate.Limiter
	heard     moment
	rejecting atomic.Int32
	// probing starts keepAlive, with the first channel.
	probing sync.Once

	mu       sync.Mutex // guards the fields below
	channels int
	further  []*gate.Pass // a place for each channel beyond the first
	sessions int          // the channels in which something runs
	vacancy  *time.Timer  // drops the connection; it runs while there is no session, and is nil once released
}

// Read slows down a client that floods, whatever kind of packet it floods with.
func (c *conn) Read(p []byte) (int, error) {
	n, err := c.input.Read(p[:min(len(p), c.inflow.Burst())])
	c.heard.mark()
	time.Sleep(c.inflow.ReserveN(time.Now(), n).Delay())
	return n, err
}

// Write gives up on a client whose TCP window stays shut.
func (c *conn) Write(p []byte) (int, error) {
	if string(p) == versionLine {
		return len(p), nil // greet has sent it
	}
	c.noteKeyExchange(p)
	_ = c.SetWriteDeadline(time.Now().Add(c.server.limits.Stall))
	n, err := c.Conn.Write(p)
	if err != nil {
		_ = c.Close()
	}
	return n, err
}

// drop ends the connection for breaking a limit, with no word to the client.
func (c *conn) drop(limit string) {
	if c.Close() == nil {
		c.server.refused(c.log, limit)
	}
}

// keepAlive drops a client that has gone silent and does not answer, such as a phone that lost its network.
func (c *conn) keepAlive(ctx context.Context, client gossh.Conn) {
	interval := c.server.limits.Keepalive
	// Connections wake at shared instants, since waking the process costs more than the request does. The instants are
	// many, or else a crowd's requests would hold up the keys at each.
	grid := max(interval/256, 1)
	for {
		if wait := interval - c.heard.age(); wait > 0 {
			select {
			case <-time.After(wait + grid - (time.Since(started)+wait)%grid):
				continue
			case <-ctx.Done():
				return
			}
		}
		unanswered := time.AfterFunc(interval, func() { c.drop("keepalive") })
		_, _, err := client.SendRequest("keepalive@openssh.com", true, nil)
		unanswered.Stop()
		if err != nil {
			return
		}
	}
}

// openChannel counts a channel, or says why there is no room for it. Each beyond the first takes a place at the
// gate, since it can cost as much as a connection.
func (c *conn) openChannel() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if most := c.server.limits.Channels; c.channels >= most {
		return fmt.Errorf("at most %d sessions on one connection", most)
	}
	if c.channels > 0 {
		pass, err := c.server.gate.Enter(c, c.origin, time.Now())
		if err != nil {
			return err
		}
		pass.Settle()
		c.further = append(c.further, pass)
	}
	c.channels++
	return nil
}

func (c *conn) closeChannel() {
	c.mu.Lock()
	c.channels--
	if c.channels > 0 {
		c.further[0].Leave()
		c.further = c.further[1:]
	}
	c.mu.Unlock()
	c.closeIfDrained()
}

// reject refuses a channel. Each refusal waits on a goroutine of its own, so a client that asks on and on without
// reading the answers is dropped.
func (c *conn) reject(opening gossh.NewChannel, reason gossh.RejectionReason, why string) {
	defer c.rejecting.Add(-1)
	if c.rejecting.Add(1) > mostUnreadRejections {
		c.drop("channels")
		return
	}
	_ = opening.Reject(reason, why)
}

// closeIfDrained lets a client go during shutdown. By closing its channels it has shown that it read their ends.
func (c *conn) closeIfDrained() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.channels == 0 && c.server.closing.Err() != nil {
		_ = c.Close()
	}
}

// occupy counts a session until the function that it returns is called.
func (c *conn) occupy() (vacate func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions++
	if c.vacancy != nil {
		c.vacancy.Stop()
	}
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.sessions--
		if c.sessions == 0 && c.vacancy != nil {
			c.vacancy.Reset(c.server.limits.Idle)
		}
	}
}

// release gives back what a closed connection held.
func (c *conn) release() {
	c.mu.Lock()
	c.vacancy.Stop()
	c.vacancy = nil
	c.mu.Unlock()
	c.login.Stop()
	c.pass.Leave()
}
