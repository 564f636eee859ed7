package sshd

import "time"

// Limits bounds what clients may cost. Every field must be positive; docs/limits.md says what each is for.
type Limits struct {
	// Connections and PerAddress are counted before the handshake. A second channel counts as another connection.
	Connections, PerAddress int
	// IPv6Prefix is the length in bits of the IPv6 network that counts as one address.
	IPv6Prefix int
	// Channels is the most sessions that one connection may have open.
	Channels int
	// NewAccounts is the most accounts that one address may open in an hour.
	NewAccounts int

	// Handshake is the time from connecting to being authenticated.
	Handshake time.Duration
	// Idle is how long a client that neither plays nor watches may send no input.
	Idle time.Duration
	// Keepalive is how long a client may be silent before it is asked, and then how long it has to answer.
	Keepalive time.Duration
	// Stall is how long a write may wait for a client that does not read.
	Stall time.Duration
	// Solve is the time for a whole solve or review command.
	Solve time.Duration

	// Width and Height are the most cells that are drawn, however large the window.
	Width, Height int
	// Paste is the most bytes that a terminal may send ahead of what has been acted on.
	Paste int
	// KeyRate is the keys a second at which a terminal is served, after a burst.
	KeyRate int
	// InputRate is the bytes a second at which a connection is read, after a burst.
	InputRate int
}

// DefaultLimits suits a small public server, and lets a large class in from one address.
func DefaultLimits() Limits {
	return Limits{
		Connections: 2500, PerAddress: 250, IPv6Prefix: 56, Channels: 4, NewAccounts: 250,
		Handshake: 2 * time.Minute, Idle: 30 * time.Minute, Keepalive: 30 * time.Second,
		Stall: 30 * time.Second, Solve: 10 * time.Second,
		Width: 250, Height: 100, Paste: 128 << 10, KeyRate: 200, InputRate: 256 << 10,
	}
}
