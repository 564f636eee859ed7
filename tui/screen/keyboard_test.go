package screen

import (
	"context"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"boneyard/internal/locale"
)

// events feeds chunks that each come in time, and then lets patience run out.
func events(chunks ...string) []string { return eventsOf(keyboard{}, chunks...) }

func eventsOf(k keyboard, chunks ...string) (got []string) {
	drain := func(overdue bool) {
		for len(k.pending) > 0 {
			switch msg := k.next(overdue).(type) {
			case nil:
				if k.patience > 0 {
					return
				}
			case uv.MouseEvent:
				got = append(got, fmt.Sprintf("%T %d,%d", msg, msg.Mouse().X, msg.Mouse().Y))
			default:
				got = append(got, fmt.Sprint(msg))
			}
		}
	}
	for _, chunk := range chunks {
		k.feed([]byte(chunk))
		drain(false)
	}
	drain(true)
	if len(k.pending) > 0 {
		panic("input is held for ever")
	}
	return got
}

var samples = map[string][]string{
	"aЖ龍\r":                               {"a", "Ж", "龍", "enter"},
	"\x1b[A\x1bOB\x1b[6~":                 {"up", "down", "pgdown"},
	"\x1b":                                {"esc"},
	"\x1b\x1b":                            {"esc", "esc"},
	"\x1bb":                               {"alt+b"},
	"\x1b[<0;12;5M\x1b[<0;12;5m":          {"uv.MouseClickEvent 11,4", "uv.MouseReleaseEvent 11,4"},
	"\x1b[M ,%":                           {"uv.MouseClickEvent 11,4"},
	"\x1b[200~q\xff\rя\x1b[201~x":         {"q\rя", "x"},
	"\x1b[200~never ends":                 nil,
	"\x1b[8;500;1000tx":                   {"x"},
	"\x1b[48;500;1000;0;0tx":              {"x"},
	"\x1b]11;rgb:ffff/ffff/ffff\x07x":     {"x"},
	"\x1b]11;rgb:ffff/ffff/ffff\x1b\\":    nil,
	"\x1bP>|XTerm(379)\x1b\\x":            {"x"},
	"\x1b[?62;22c\x1b[?2026;2$yx":         {"x"},
	"\x1b[1;2R\x1b[24;80Rx":               {"x"},
	"\x1b[65;30;97;1;0;65535_x":           {"x"},
	"\x1b[[A\x1b[[Ex":                     {"f1", "f5", "x"},
	"\x1b[11~\x1b[a\x1bOa\x1b[7~\x1b[3$x": {"f1", "shift+up", "ctrl+up", "home", "shift+delete", "x"},
	"\r\n\r\x00\n\r\r":                    {"enter", "enter", "enter", "enter", "enter"},
	"\x1bOM\x1bOq\x1bOk":                  {"enter", "1", "+"},
	"\x7f\b":                              {"backspace", "backspace"},
	"\x1bй":                               {"alt+й"},
	"\x9bA\x8fB":                          {"up", "down"},
	"\x1b[M \xc8\xd0":                     {"uv.MouseClickEvent 167,175"},
	"\xffx":                               {"x"},
}

func TestInputMeansTheSameWhereverItIsSplit(t *testing.T) {
	for input, want := range samples {
		for i := range len(input) {
			if got := events(input[:i], input[i:]); !slices.Equal(got, want) {
				t.Errorf("%q then %q: got %q, want %q", input[:i], input[i:], got, want)
			}
		}
	}
}

func TestOnlyALoneEscIsImpatient(t *testing.T) {
	k := keyboard{pending: []byte("\x1b")}
	if k.next(false); k.patience != escapePatience {
		t.Errorf("Esc waits %v", k.patience)
	}
	k.pending = append(k.pending, "[<0;1"...)
	if k.next(false); k.patience != sequencePatience {
		t.Errorf("half a mouse report waits %v", k.patience)
	}
}

// slowly sends input a byte at a time, on the fake clock.
func slowly(t *testing.T, input string, gap time.Duration) (got []tea.Msg) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		in, out := io.Pipe()
		go func() {
			for _, b := range []byte(input) {
				_, _ = out.Write([]byte{b})
				time.Sleep(gap)
			}
			time.Sleep(time.Minute)
			cancel()
			out.Close()
		}()
		if err := forwardInput(ctx, in, locale.Charset{}, limits, func(msg tea.Msg) { got = append(got, msg) }); err != nil {
			t.Error(err)
		}
	})
	return got
}

func TestASlowNetworkChangesNoKey(t *testing.T) {
	for input := range samples {
		want := slowly(t, input, 0)
		for _, gap := range []time.Duration{80 * time.Millisecond, 300 * time.Millisecond} {
			if got := slowly(t, input, gap); !slices.Equal(got, want) || len(got) != len(samples[input]) {
				t.Errorf("%q with gaps of %v: got %v, want %v", input, gap, got, samples[input])
			}
		}
	}
}

func TestTheLateRestOfAKeyIsNotTyped(t *testing.T) {
	if got := fmt.Sprint(slowly(t, "\x1b[A\x1bq", time.Second)); got != "[esc up esc q]" {
		t.Errorf("got %s", got)
	}
}

func TestEscBeforeAnArrowIsAltOnlyIfTheyComeTogether(t *testing.T) {
	if got := fmt.Sprint(events("\x1b\x1b[A"), events("\x1b", "\x1b[A")); got != "[alt+up] [esc up]" {
		t.Errorf("got %s", got)
	}
}

func TestCtrlLRepaints(t *testing.T) {
	if got := slowly(t, "\f", 0); !slices.Equal(got, []tea.Msg{tea.ClearScreen()}) {
		t.Errorf("got %v", got)
	}
}

func TestKeysInALegacyEncoding(t *testing.T) {
	k := keyboard{charset: locale.CharsetOf([]string{"LANG=ru_RU.CP866"})}
	got := eventsOf(k, "\x9b\xef\x1b\xef\x1b[M \xc8\xd0\x1b[200~\xef\x1b[201~")
	if want := []string{"Ы", "я", "alt+я", "uv.MouseClickEvent 167,175", "я"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzKeyboard(f *testing.F) {
	for input := range samples {
		f.Add(input, "x")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		if got := events(first, second); len(got) > len(first)+len(second) {
			t.Errorf("%d events from %d bytes", len(got), len(first)+len(second))
		}
	})
}
