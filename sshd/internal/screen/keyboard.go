package screen

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	// escapePatience is how long a lone Esc waits to turn out the start of a sequence.
	escapePatience = uv.DefaultEscTimeout
	// sequencePatience is how long the rest of a sequence may take to cross a bad network.
	sequencePatience = 2 * time.Second

	x10Mouse       = "\x1b[M"
	x10MouseLength = 6
	// introducers are the bytes that make a longer sequence of an Esc.
	introducers = "[]OP_^X"
)

// keyboard cuts a terminal's bytes into events with ultraviolet's decoder. That library's own reader gives up on
// a sequence after 50 ms and reads the rest as typed keys, and it builds a table of keys for each connection.
type keyboard struct {
	decoder uv.EventDecoder
	pending []byte
	// patience is set while pending holds only part of an event, to how long the rest is worth waiting for.
	patience time.Duration
}

// next takes one event from pending, or else sets patience. Once that is overdue, a lone Esc is a key and any other
// part is dropped. The message is nil for all but keys, the mouse and pastes, so that no report from the terminal
// can resize the screen or type into it.
func (k *keyboard) next(overdue bool) tea.Msg {
	n, event := k.decode()
	k.patience = 0
	switch {
	case n > 0:
	case len(k.pending) == 1 && k.pending[0] == ansi.ESC:
		if !overdue {
			k.patience = escapePatience
			return nil
		}
		n, event = k.decoder.Decode(k.pending)
	case !overdue:
		k.patience = sequencePatience
		return nil
	default:
		n = len(k.pending)
	}
	if k.pending = k.pending[n:]; len(k.pending) == 0 {
		k.pending = nil
	}
	switch event.(type) {
	case uv.KeyPressEvent, uv.MouseEvent, uv.PasteEvent:
		return event
	}
	return nil
}

// decode returns the first event and its length, which is 0 if more of it is to come.
func (k *keyboard) decode() (int, uv.Event) {
	b := k.pending
	if rest, ok := bytes.CutPrefix(b, []byte(ansi.BracketedPasteStart)); ok {
		text, after, ended := bytes.Cut(rest, []byte(ansi.BracketedPasteEnd))
		if !ended {
			return 0, nil
		}
		return len(b) - len(after), uv.PasteEvent{Content: strings.ToValidUTF8(string(text), "")}
	}
	if !utf8.FullRune(b) || bytes.HasPrefix(b, []byte(x10Mouse)) && len(b) < x10MouseLength {
		return 0, nil
	}
	if len(b) > 1 && b[0] == ansi.ESC && b[1] == ansi.ESC {
		// Two presses of Esc that the network merged. The decoder would recurse, and make one Alt+Esc of them.
		return k.decoder.Decode(b[:1])
	}
	n, event := k.decoder.Decode(b)
	if n == len(b) && b[0] == ansi.ESC {
		_, unknown := event.(uv.UnknownEvent)
		if unknown || b[n-1] == ansi.ESC || n == 2 && strings.IndexByte(introducers, b[1]) >= 0 {
			return 0, nil
		}
	}
	return max(n, 1), event
}
