package sshd

import (
	"encoding/binary"
	"io"
	"net"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	linger             = time.Second
	tooManyConnections = 12 // RFC 4253, section 11.1
)

// lingering bounds the refused connections that are held open at once.
var lingering = make(chan struct{}, 128)

// turnAway tells a new connection why it is turned away, in a form that SSH clients print, and closes it.
// It costs no key exchange: a disconnect message may follow the version line in the clear.
func turnAway(conn net.Conn, why error) {
	defer func() { _ = conn.Close() }()
	_ = conn.SetDeadline(time.Now().Add(linger))
	_, _ = conn.Write(append([]byte(versionLine), disconnectPacket(why.Error())...))
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
	select {
	case lingering <- struct{}{}:
		// Closing with input unread would reset the connection, and the client might never see the message.
		_, _ = io.CopyN(io.Discard, conn, 16<<10)
		<-lingering
	default:
	}
}

// disconnectPacket frames the message as RFC 4253, section 6 has it: padded by at least 4 to a multiple of 8.
func disconnectPacket(message string) []byte {
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{tooManyConnections, message, "en"})
	padding := 4 + (8-(5+len(payload)+4)%8)%8
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return append(packet, make([]byte, padding)...)
}
