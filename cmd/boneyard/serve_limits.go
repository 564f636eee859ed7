package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"boneyard/cmd/internal/httpd"
	"boneyard/lobby"
	"boneyard/sshd"
)

// limitFlags gives every limit a flag, whose default is the limit's present value.
func limitFlags(flags *pflag.FlagSet, s *sshd.Limits, w *httpd.Limits, l *lobby.Limits) {
	const many = 100_000_000
	countFlag(flags, &s.Connections, "max-connections", 1, many, "connections in all")
	countFlag(flags, &s.PerAddress, "max-per-address", 1, many, "connections from one address")
	countFlag(flags, &s.IPv6Prefix, "ipv6-prefix", 1, 128, "bits of the IPv6 network that counts as one address")
	countFlag(flags, &s.Channels, "max-channels", 1, many, "sessions on one connection")
	countFlag(flags, &s.NewAccounts, "max-new-accounts", 1, many, "new accounts an hour from one address")
	timeFlag(flags, &s.Handshake, "handshake-timeout", "time to log in")
	timeFlag(flags, &s.Idle, "idle-timeout", "time with no input, for someone who is not playing, waiting or watching")
	timeFlag(flags, &s.Keepalive, "keepalive", "silence after which a client is probed, and the time that it has to answer")
	timeFlag(flags, &s.Stall, "write-timeout", "time that output waits for a client that does not read")
	countFlag(flags, &s.Width, "max-width", 40, 1000, "columns that are drawn, however wide the window")
	countFlag(flags, &s.Height, "max-height", 20, 1000, "rows that are drawn, however tall the window")
	countFlag(flags, &s.Paste, "max-paste", 1024, many, "bytes that a terminal may send at once")
	countFlag(flags, &s.KeyRate, "max-key-rate", 1, many, "keys a second that a terminal is served at")
	countFlag(flags, &s.InputRate, "max-input-rate", 1024, many, "bytes a second that a connection is read at")
	countFlag(flags, &w.RequestRate, "max-request-rate", 1, many, "web requests a second from one address")
	countFlag(flags, &w.WrongCodes, "max-wrong-codes", 1, many, "links with an unknown code that one address may open in an hour")
	countFlag(flags, &w.Header, "max-header", 8192, many, "bytes in the headers of a web request")
	timeFlag(flags, &w.Request, "request-timeout", "time to send a web request")
	countFlag(flags, &l.Tables, "max-tables", 1, many, "tables in use or waiting, in all")
	countFlag(flags, &l.GamesPerPlayer, "max-games", 1, many, "unfinished games of one player")
	countFlag(flags, &l.ChatPerMinute, "max-chat-rate", 1, many, "lines of chat a minute from one player")
	countFlag(flags, &l.ChatLength, "max-chat-length", 1, many, "characters in a line of chat")
	timeFlag(flags, &s.Solve, "solve-timeout", "time for one solve or review over SSH")
}

func countFlag(flags *pflag.FlagSet, value *int, name string, least, most int, usage string) {
	flags.Var(count{value, least, most}, name, usage)
}

func timeFlag(flags *pflag.FlagSet, value *time.Duration, name, usage string) {
	flags.Var((*span)(value), name, usage)
}

// count is a flag for a whole number in a range.
type count struct {
	value       *int
	least, most int
}

func (c count) Type() string   { return "int" }
func (c count) String() string { return strconv.Itoa(*c.value) }

func (c count) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < c.least || n > c.most {
		return fmt.Errorf("give a whole number from %d to %d", c.least, c.most)
	}
	*c.value = n
	return nil
}

// span is a flag for a length of time. There is no zero, which some would take for "never" and some for "at once".
type span time.Duration

func (s *span) Type() string   { return "duration" }
func (s *span) String() string { return time.Duration(*s).String() }

func (s *span) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil || d < time.Millisecond {
		return errors.New("give a time of at least 1ms, such as 30s, 10m or 2h")
	}
	*s = span(d)
	return nil
}
