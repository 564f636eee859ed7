package screen

import (
	"fmt"
	"slices"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
)

// events feeds chunks that each come in time, and then lets patience run out.
func events(chunks ...string) (got []string) {
	var k keyboard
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
		k.pending = append(k.pending, chunk...)
		drain(false)
	}
	drain(true)
	return got
}

var samples = map[string][]string{
	"aЖ龍\r":                            {"a", "Ж", "龍", "enter"},
	"\x1b[A\x1bOB\x1b[6~":              {"up", "down", "pgdown"},
	"\x1b":                             {"esc"},
	"\x1b\x1b":                         {"esc", "esc"},
	"\x1bb":                            {"alt+b"},
	"\x1b[<0;12;5M\x1b[<0;12;5m":       {"uv.MouseClickEvent 11,4", "uv.MouseReleaseEvent 11,4"},
	"\x1b[M ,%":                        {"uv.MouseClickEvent 11,4"},
	"\x1b[200~q\xff\rя\x1b[201~x":      {"q\rя", "x"},
	"\x1b[200~never ends":              nil,
	"\x1b[8;500;1000tx":                {"x"},
	"\x1b[48;500;1000;0;0tx":           {"x"},
	"\x1b]11;rgb:ffff/ffff/ffff\x07x":  {"x"},
	"\x1b]11;rgb:ffff/ffff/ffff\x1b\\": nil,
	"\x1bP>|XTerm(379)\x1b\\x":         {"x"},
	"\x1b[?62;22c\x1b[?2026;2$yx":      {"x"},
	"\x1b[1;2R\x1b[24;80Rx":            {"x"},
	"\x1b[65;30;97;1;0;65535_x":        {"x"},
	"\xffx":                            {"x"},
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
