package screen

import (
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/time/rate"

	"boneyard/internal/locale"
)

// ErrFlood says that a terminal sent more than Limits.Backlog ahead.
var ErrFlood = errors.New("too much input at once")

// burstSeconds is how many seconds' worth of events may come at once.
const burstSeconds = 10

// forwardInput sends on keys, mouse events and pastes until the context ends. It keeps reading while it holds
// events back, so that a flood is refused at once and does not pile up in the SSH channel.
func forwardInput(ctx context.Context, in io.Reader, charset locale.Charset, limits Limits, send func(tea.Msg)) error {
	chunks := make(chan []byte)
	go readChunks(ctx, in, chunks)
	allowance := rate.NewLimiter(rate.Limit(limits.KeyRate), limits.KeyRate*burstSeconds)
	keys := keyboard{charset: charset}
	var later <-chan time.Time
	for {
		overdue := false
		select {
		case chunk := <-chunks:
			keys.feed(chunk)
			if len(keys.pending) > limits.Backlog {
				return ErrFlood
			}
		case <-later:
			overdue = keys.patience > 0
		case <-ctx.Done():
			return nil
		}
		later = nil
		for len(keys.pending) > 0 && later == nil {
			if allowance.Tokens() < 1 {
				keys.patience, later = 0, time.After(time.Second/time.Duration(limits.KeyRate))
			} else if msg := keys.next(overdue); keys.patience > 0 {
				later = time.After(keys.patience)
			} else {
				allowance.Allow() // takes the token, even for bytes that meant nothing
				if msg != nil {
					send(orRepaint(msg))
				}
			}
			overdue = false
		}
	}
}

// orRepaint turns Ctrl-L into a repaint, which no model need know of.
func orRepaint(msg tea.Msg) tea.Msg {
	if key, ok := msg.(uv.KeyPressEvent); ok && key.MatchString("ctrl+l") {
		return tea.ClearScreen()
	}
	return msg
}

func readChunks(ctx context.Context, in io.Reader, chunks chan<- []byte) {
	buf := make([]byte, 1024)
	for {
		n, err := in.Read(buf)
		select {
		case chunks <- bytes.Clone(buf[:n]):
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}
