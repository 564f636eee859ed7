package sshtest

import (
	"net"
	"sync/atomic"
	"testing"
)

// Link is a TCP connection over a network that can fail.
type Link struct {
	net.Conn
	frozen atomic.Bool
}

// DialLink connects, and says nothing. The link is closed when the test ends.
func DialLink(t *testing.T, addr string) *Link {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return &Link{Conn: conn}
}

// Read loses what arrives on a frozen link.
func (l *Link) Read(p []byte) (int, error) {
	for {
		n, err := l.Conn.Read(p)
		if err != nil || !l.frozen.Load() {
			return n, err
		}
	}
}

// Write loses what is sent on a frozen link.
func (l *Link) Write(p []byte) (int, error) {
	if l.frozen.Load() {
		return len(p), nil
	}
	return l.Conn.Write(p)
}
