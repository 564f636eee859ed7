package sshd

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// The start of a connection, which is not encrypted, as RFC 4253 lays it out.
const (
	versionLine    = "SSH-2.0-" + version + "\r\n"
	longestVersion = 255
	// packetHeader is the bytes before a message's number: the lengths of the packet and of its padding.
	packetHeader = 5
	msgNewKeys   = 21
	// longestProposal is far more than any client needs to list its algorithms.
	longestProposal = 16 << 10
)

// handshake is what a conn knows of its way to being logged in.
type handshake struct {
	// login closes the connection at Limits.Handshake.
	login *time.Timer
	// mainKeyOnly hides the fallback host keys from this client.
	mainKeyOnly bool
	exchanged   atomic.Bool
}

// greet sends the server's version, and reads ahead far enough to choose the host keys to offer.
//
// The client picks among the keys on offer. Most pick one that they already know. Go's library and libssh2 pick
// ECDSA regardless, and would report an attack if they knew the server by its main key. So they are offered the
// fallback keys only if they can't use that one.
func (c *conn) greet() {
	_, _ = io.WriteString(c.Conn, versionLine) // the SSH library meets any error again, and reports it
	var ahead bytes.Buffer
	r := bufio.NewReaderSize(io.TeeReader(c.Conn, &ahead), longestVersion)
	client, _ := r.ReadSlice('\n')
	if bytes.HasPrefix(client, []byte("SSH-2.0-Go")) || bytes.HasPrefix(client, []byte("SSH-2.0-libssh2")) {
		c.mainKeyOnly = slices.Contains(readHostKeyAlgorithms(r), c.server.config.HostKey.PublicKey().Type())
	}
	c.input = io.MultiReader(&ahead, c.Conn)
}

// readHostKeyAlgorithms returns those that a client's first packet proposes, or none if it is no proposal.
func readHostKeyAlgorithms(r io.Reader) []string {
	var length uint32
	if err := binary.Read(r, binary.BigEndian, &length); err != nil || length == 0 || length > longestProposal {
		return nil
	}
	packet := make([]byte, length)
	if _, err := io.ReadFull(r, packet); err != nil {
		return nil
	}
	var proposal struct {
		Cookie                 [16]byte `sshtype:"20"`
		KeyExchanges, HostKeys string
		Rest                   []byte `ssh:"rest"`
	}
	if err := gossh.Unmarshal(packet[1:], &proposal); err != nil {
		return nil
	}
	return strings.Split(proposal.HostKeys, ",")
}

// noteKeyExchange tells the gate when the server sends the packet that ends the first key exchange.
func (c *conn) noteKeyExchange(packet []byte) {
	if !c.exchanged.Load() && len(packet) > packetHeader && packet[packetHeader] == msgNewKeys {
		c.exchanged.Store(true)
		c.pass.Engage()
	}
}

// handshakeConfig is the part of the SSH library's settings that differs from one connection to the next.
func (c *conn) handshakeConfig() *gossh.ServerConfig {
	config := &gossh.ServerConfig{AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
		if err == nil {
			c.login.Stop()
			c.pass.Settle()
		}
	}}
	if !c.mainKeyOnly {
		for _, key := range c.server.config.FallbackHostKeys {
			config.AddHostKey(key)
		}
	}
	return config
}
