package httpd

import (
	"crypto/tls"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"boneyard/gate"
)

// inputBurstSeconds is how many seconds' worth of the input rate may come at once.
const inputBurstSeconds = 4

// door is a listener that lets in only the connections that the gate has room for.
type door struct {
	net.Listener
	server *Server
	secure bool
}

func (d door) Accept() (net.Conn, error) {
	for {
		raw, err := d.Listener.Accept()
		if err != nil {
			return nil, err
		}
		c, refusal := d.server.admit(raw)
		if refusal == nil {
			return c, nil
		}
		if !d.secure { // under TLS, saying why would cost a handshake
			_, _ = fmt.Fprintf(raw, unavailable, len(refusal.Error()), refusal)
		}
		_ = raw.Close()
	}
}

// unavailable is the answer to a connection that is refused before its request is read.
const unavailable = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"

// conn is a TCP connection that has a place at the gate.
type conn struct {
	net.Conn
	server *Server
	peer   netip.Addr
	pass   *gate.Pass
	inflow *rate.Limiter
}

func (s *Server) admit(raw net.Conn) (*conn, error) {
	perSecond := s.config.Shared.InputRate
	c := &conn{
		Conn: raw, server: s, peer: AddrOf(raw.RemoteAddr().String()),
		inflow: rate.NewLimiter(rate.Limit(perSecond), perSecond*inputBurstSeconds),
	}
	origin := s.origin(c.peer)
	if s.config.Proxies.trust(c.peer) {
		origin = netip.Prefix{} // it speaks for many addresses, which the guard counts
	}
	var err error
	c.pass, err = s.plain.Enter(raw, origin, time.Now())
	if err != nil {
		s.refused(c.peer, gate.LimitOf(err))
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conns[c] = struct{}{}
	return c, nil
}

// noteState tells the gate which connections can best spare their places.
func noteState(outer net.Conn, state http.ConnState) {
	if secure, ok := outer.(*tls.Conn); ok {
		outer = secure.NetConn()
	}
	switch pass := outer.(*conn).pass; state {
	case http.StateActive:
		pass.Resume(time.Now())
	case http.StateIdle:
		pass.Rest()
	case http.StateHijacked:
		pass.Leave() // a WebSocket has its place at the gate that SSH shares
	case http.StateNew, http.StateClosed:
	}
}

// Read slows down a client that floods. It reads a second's worth at most, so that no pause holds up a shutdown.
func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), c.server.config.Shared.InputRate)])
	time.Sleep(c.inflow.ReserveN(time.Now(), n).Delay())
	return n, err
}

// Write gives up on a client whose TCP window stays shut.
func (c *conn) Write(p []byte) (int, error) {
	_ = c.SetWriteDeadline(time.Now().Add(c.server.config.Shared.Stall))
	n, err := c.Conn.Write(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		c.server.refused(c.peer, "stall")
		_ = c.Close()
	}
	return n, err
}

// CloseWrite lets net/http end an answer without a reset, which could keep the client from reading it.
func (c *conn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}

func (c *conn) Close() error {
	c.pass.Leave()
	c.server.mu.Lock()
	delete(c.server.conns, c)
	c.server.mu.Unlock()
	return c.Conn.Close()
}

func (s *Server) cutAll() {
	s.mu.Lock()
	open := slices.Collect(maps.Keys(s.conns))
	s.mu.Unlock()
	for _, c := range open {
		_ = c.Close()
	}
}
