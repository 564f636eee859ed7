package screen

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"boneyard/internal/locale"
)

const (
	// escapePatience is how long a lone Esc waits to turn out the start of a sequence. It is long, because
	// Esc leaves the table, and a bad network can cut an arrow key right after its first byte.
	escapePatience = 400 * time.Millisecond
	// sequencePatience is how long the rest of a sequence may take to cross a bad network.
	sequencePatience = 2 * time.Second

	x10Mouse       = "\x1b[M"
	x10MouseLength = 6
	// consoleFunction is followed by A to E, for F1 to F5 on the Linux console.
	consoleFunction = "\x1b[["
	// introducers are the bytes that make a longer sequence of an Esc, and keyIntroducers those that keys use.
	introducers    = "[]OP_^X"
	keyIntroducers = "[O"
)

// rxvtShifted is how rxvt spells Shift with a key such as Delete. The decoder would take the next key for its end.
var rxvtShifted = regexp.MustCompile(`^\x1b\[\d{1,2}\$`)

var escapeKey = uv.KeyPressEvent{Code: uv.KeyEscape}

// keyboard cuts a terminal's bytes into events with ultraviolet's decoder. That library's own reader gives up on
// a sequence after 50 ms and reads the rest as typed keys, and it builds a table of keys for each connection.
type keyboard struct {
	charset locale.Charset
	decoder uv.EventDecoder
	pending []byte
	// patience is set while pending holds only part of an event, to how long the rest is worth waiting for.
	patience time.Duration
	// escaped is when a lone Esc was taken for a key, if nothing has come since.
	escaped time.Time
	// escapeAlone is set if the Esc that begins pending came by itself.
	escapeAlone bool
	// afterReturn is set if the last event was a CR, which some terminals follow with LF or NUL.
	afterReturn bool
}

// feed takes bytes from the terminal. If they continue an Esc that was given up on, they get it back, so that they
// are read as one key and not as letters.
func (k *keyboard) feed(chunk []byte) {
	if len(chunk) == 0 {
		return
	}
	if time.Since(k.escaped) < sequencePatience && strings.IndexByte(keyIntroducers, chunk[0]) >= 0 {
		k.pending = append(k.pending, ansi.ESC)
	}
	k.escaped = time.Time{}
	k.pending = append(k.pending, chunk...)
}

// next takes one event from pending, or else sets patience. Once that is overdue, a lone Esc is a key and any other
// part is dropped. The message is nil for all but keys, the mouse and pastes, so that no report from the terminal
// can resize the screen or type into it.
func (k *keyboard) next(overdue bool) tea.Msg {
	n, event := k.decode(k.pending)
	onlyEscapes := string(k.pending) == "\x1b" || string(k.pending) == "\x1b\x1b"
	k.patience = 0
	switch {
	case n > 0:
	case onlyEscapes && overdue:
		n, event = 1, escapeKey
		if len(k.pending) == 1 {
			k.escaped = time.Now()
		}
	case onlyEscapes:
		k.patience, k.escapeAlone = escapePatience, len(k.pending) == 1
		return nil
	case overdue:
		n = len(k.pending)
	default:
		k.patience = sequencePatience
		return nil
	}
	k.afterReturn, k.escapeAlone = k.pending[0] == ansi.CR, false
	k.pending = k.pending[n:]
	if len(k.pending) == 0 {
		k.pending = nil
	}
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return usual(event)
	case uv.MouseEvent, uv.PasteEvent:
		return event
	}
	return nil
}

// decode returns the first event and its length, which is 0 if more of it is to come.
func (k *keyboard) decode(b []byte) (int, uv.Event) {
	switch {
	case k.afterReturn && (b[0] == ansi.LF || b[0] == ansi.NUL):
		return 1, nil
	case b[0] == ansi.ESC:
		return k.decodeEscape(b)
	case b[0] >= utf8.RuneSelf && !k.charset.UTF8():
		if r := k.charset.Rune(b[0]); r != utf8.RuneError {
			return 1, typed(r)
		}
		return 1, nil
	case b[0] == ansi.CSI || b[0] == ansi.SS3:
		return k.decodeSequence(b)
	case !utf8.FullRune(b):
		return 0, nil
	case b[0] >= utf8.RuneSelf && !utf8.RuneStart(b[0]):
		return 1, nil
	}
	n, event := k.decoder.Decode(b)
	return max(n, 1), event
}

func (k *keyboard) decodeEscape(b []byte) (int, uv.Event) {
	switch {
	case len(b) == 1:
		return 0, nil
	case bytes.HasPrefix(b, []byte(ansi.BracketedPasteStart)):
		return k.decodePaste(b)
	case bytes.HasPrefix(b, []byte(x10Mouse)) && len(b) < x10MouseLength, string(b) == consoleFunction:
		return 0, nil
	case bytes.HasPrefix(b, []byte(consoleFunction)):
		if letter := b[len(consoleFunction)]; letter >= 'A' && letter <= 'E' {
			return len(consoleFunction) + 1, uv.KeyPressEvent{Code: uv.KeyF1 + rune(letter-'A')}
		}
		return len(consoleFunction), nil
	case rxvtShifted.Match(b):
		return k.decoder.Decode(rxvtShifted.Find(b))
	case b[1] == ansi.ESC:
		return k.decodeTwoEscapes(b)
	case b[1] >= utf8.RuneSelf:
		return withAlt(k.decode(b[1:]))
	case len(b) == 2 && strings.IndexByte(introducers, b[1]) >= 0:
		return 0, nil
	}
	return k.decodeSequence(b)
}

// decodeTwoEscapes tells a press of Esc before another key from rxvt's Alt with an arrow or a function key.
func (k *keyboard) decodeTwoEscapes(b []byte) (int, uv.Event) {
	switch {
	case k.escapeAlone, len(b) > 2 && strings.IndexByte(keyIntroducers, b[2]) < 0:
		return 1, escapeKey
	case len(b) == 2:
		return 0, nil
	}
	return withAlt(k.decodeEscape(b[1:]))
}

// withAlt accounts for an Esc before an event. Before anything but a key, it was a key itself.
func withAlt(n int, event uv.Event) (int, uv.Event) {
	key, isKey := event.(uv.KeyPressEvent)
	switch {
	case n == 0:
		return 0, nil
	case !isKey:
		return 1, escapeKey
	}
	key.Text, key.Mod = "", key.Mod|uv.ModAlt
	return n + 1, key
}

func (k *keyboard) decodeSequence(b []byte) (int, uv.Event) {
	n, event := k.decoder.Decode(b)
	if _, unknown := event.(uv.UnknownEvent); n == len(b) && (unknown || b[n-1] == ansi.ESC) {
		return 0, nil
	}
	return max(n, 1), event
}

func (k *keyboard) decodePaste(b []byte) (int, uv.Event) {
	text, after, ended := bytes.Cut(b[len(ansi.BracketedPasteStart):], []byte(ansi.BracketedPasteEnd))
	if !ended {
		return 0, nil
	}
	text, _ = io.ReadAll(k.charset.Reader(bytes.NewReader(text))) // every byte stands for some character
	return len(b) - len(after), uv.PasteEvent{Content: strings.ToValidUTF8(string(text), "")}
}

func typed(r rune) uv.KeyPressEvent { return uv.KeyPressEvent{Code: r, Text: string(r)} }

var keypad = map[rune]rune{
	uv.KeyKpMultiply: '*', uv.KeyKpPlus: '+', uv.KeyKpComma: ',', uv.KeyKpMinus: '-', uv.KeyKpDecimal: '.',
	uv.KeyKpDivide: '/', uv.KeyKpEqual: '=', uv.KeyKp0: '0', uv.KeyKp1: '1', uv.KeyKp2: '2', uv.KeyKp3: '3',
	uv.KeyKp4: '4', uv.KeyKp5: '5', uv.KeyKp6: '6', uv.KeyKp7: '7', uv.KeyKp8: '8', uv.KeyKp9: '9',
}

// usual gives one name to a key that terminals send in several ways.
func usual(key uv.KeyPressEvent) uv.KeyPressEvent {
	switch {
	case key.Code == uv.KeyKpEnter, key.Mod == uv.ModCtrl && key.Code == 'j':
		return uv.KeyPressEvent{Code: uv.KeyEnter}
	case key.Mod == uv.ModCtrl && key.Code == 'h':
		return uv.KeyPressEvent{Code: uv.KeyBackspace}
	case key.Mod == 0 && keypad[key.Code] != 0:
		return typed(keypad[key.Code])
	}
	return key
}
