package screen

import (
	"runtime"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

func shown(t *testing.T, output []byte) string {
	t.Helper()
	terminal := vt.NewEmulator(20, 5)
	defer terminal.Close()
	if _, err := terminal.Write(output); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(terminal.String())
}

func TestALineFeedReturnsToTheFirstColumn(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("on Windows the renderer counts on a line feed to keep the column")
	}
	if got := shown(t, adapted([]byte("one\ntwo\r\nthree"))); got != "one\ntwo\nthree" {
		t.Errorf("got %q", got)
	}
}

func TestNoFrameStaysWhereThereIsNoAlternateScreen(t *testing.T) {
	const leave = ansi.ResetModeAltScreenSaveCursor
	output := strings.ReplaceAll(string(adapted([]byte("the last\r\nframe\r"+leave+"bye"))), leave, "")
	if got := shown(t, []byte(output)); got != "bye" {
		t.Errorf("got %q", got)
	}
}

func TestTheTitleIsGivenBack(t *testing.T) {
	var out strings.Builder
	w := &window{out: &out, largest: Size{80, 24}}
	for _, frame := range []string{"a", setTitle + "b\a", setTitle + "c\a"} {
		_, _ = w.Write([]byte(frame))
	}
	w.release()
	if want := "a" + pushTitle + setTitle + "b\x1b\\" + setTitle + "c\x1b\\" + popTitle; out.String() != want {
		t.Errorf("sent %q", out.String())
	}
}
