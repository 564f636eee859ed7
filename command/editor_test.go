package command

import (
	"strings"
	"testing"

	"boneyard/tui"
)

func (c club) typeInto(words, typed string, width int, env ...string) (text string, exit int) {
	var out strings.Builder
	r := c.connect("ann")
	r.In, r.Out, r.Env, r.Window.Width = strings.NewReader(typed), &out, env, width
	r.Terminal = func(tui.Start) error { return nil }
	exit = c.finish(r, words)
	return out.String(), exit
}

func TestCtrlCStopsABusyCommand(t *testing.T) {
	c := openClub(t)
	for words, typed := range map[string]string{
		"solve domineering 11x11":            "typed ahead\r\x03",
		"review domineering 11x11 a1a2 c3d3": "\x03",
		"solve -":                            "domineering 11x11\rzen\rzen\rzen\r\x03",
	} {
		if text, exit := c.typeInto(words, typed, 80); exit != exitInterrupted {
			t.Errorf("%s: exit status %d after %q", words, exit, text)
		}
	}
}

func TestTypingWrapsAtTheWindowsEdge(t *testing.T) {
	text, _ := openClub(t).typeInto("show -", strings.Repeat("x", 60)+"\r", 50)
	if want := strings.Repeat("x", 50) + "\r\n" + strings.Repeat("x", 10) + "\r\n"; !strings.HasPrefix(text, want) {
		t.Errorf("the echo is %q", text)
	}
}

func TestTextIsInTheTerminalsEncodingAndDataIsNot(t *testing.T) {
	c := openClub(t)
	const olya, koi8 = "Оля", "\xef\xcc\xd1"
	c.run(exitOK, "ann", "name "+olya)
	for words, want := range map[string]string{"whoami": koi8, "whoami --json": olya, "export": olya} {
		if text, _ := c.typeInto(words, "", 80, "LANG=ru_RU.KOI8-R"); !strings.Contains(text, want) {
			t.Errorf("%s: no %q in %q", words, want, text)
		}
	}
	if text, _ := c.typeInto("show - --json", koi8+"\r", 80, "LANG=ru_RU.KOI8-R"); !strings.Contains(text, strings.ToLower(olya)) {
		t.Errorf("what was typed is lost in %q", text)
	}
}
