package screen

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// tape keeps each write.
type tape []string

func (t *tape) Write(p []byte) (int, error) {
	*t = append(*t, string(p))
	return len(p), nil
}

func (t *tape) String() string { return strings.Join(*t, "") }

func taped(t *testing.T, profile colorprofile.Profile) (*display, *tape) {
	t.Helper()
	sent := new(tape)
	d := newDisplay(sent, profile, func(err error) { t.Error(err) })
	d.heed(tea.WindowSizeMsg{Width: 20, Height: 5})
	return d, sent
}

func showNow(d *display, v tea.View) {
	d.show(v)
	d.writer.Wait()
}

func shown(t *testing.T, output string) string {
	t.Helper()
	terminal := vt.NewEmulator(20, 5)
	defer terminal.Close()
	if _, err := terminal.WriteString(output); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(terminal.String())
}

func TestNoFrameStaysWhereThereIsNoAlternateScreen(t *testing.T) {
	d, sent := taped(t, colorprofile.ANSI256)
	showNow(d, tea.NewView("the last\nframe"))
	d.close()
	ignoring := strings.NewReplacer(ansi.SetModeAltScreenSaveCursor, "", ansi.ResetModeAltScreenSaveCursor, "")
	if got := shown(t, ignoring.Replace(sent.String())+"bye"); got != "bye" {
		t.Errorf("got %q", got)
	}
}

func TestTheTitleIsGivenBack(t *testing.T) {
	d, sent := taped(t, colorprofile.ANSI256)
	for _, title := range []string{"", "b", "b", "c"} {
		showNow(d, tea.View{WindowTitle: title})
	}
	d.close()
	want := enter + erase + pushTitle + "\x1b]2;b\x1b\\" + "\x1b]2;c\x1b\\" + "\x1b]2;\x1b\\" + popTitle + leave
	if sent.String() != want {
		t.Errorf("sent %q", sent)
	}
}

func TestAResizeAndCtrlLMendASpoiledScreen(t *testing.T) {
	for _, msg := range []tea.Msg{tea.WindowSizeMsg{Width: 20, Height: 5}, tea.ClearScreen()} {
		d, sent := taped(t, colorprofile.ANSI256)
		d.heed(tea.RawMsg{Msg: "\r\nnoise"})
		showNow(d, tea.NewView("board"))
		if got := shown(t, sent.String()); got != "board\nnoise" {
			t.Fatalf("raw text gave %q", got)
		}
		d.heed(msg)
		showNow(d, tea.NewView("board"))
		if got := shown(t, sent.String()); got != "board" {
			t.Errorf("%T left %q", msg, got)
		}
	}
}

func TestColoursKeepToTheProfile(t *testing.T) {
	for profile, want := range map[colorprofile.Profile]string{
		colorprofile.ANSI256: "\x1b[7;38;5;231mx", colorprofile.ANSI: "\x1b[7;97mx", colorprofile.ASCII: "\x1b[7mx",
	} {
		d, sent := taped(t, profile)
		showNow(d, tea.NewView("\x1b[7;38;5;231mx"))
		if !strings.Contains(sent.String(), want) {
			t.Errorf("%v was sent %q", profile, sent)
		}
	}
}

func TestAStormOfViewsMergesAndTheLastOneShows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, sent := taped(t, colorprofile.ANSI256)
		for i := range 1000 {
			d.show(tea.NewView(fmt.Sprint("view ", i)))
			time.Sleep(time.Millisecond)
		}
		d.writer.Wait()
		if got := shown(t, sent.String()); got != "view 999" || len(*sent) > frameRate+frameBurst+1 {
			t.Errorf("%d frames ended in %q", len(*sent), got)
		}
	})
}

func TestAFailedWriteStopsTheProgram(t *testing.T) {
	broken := errors.New("broken")
	reader, writer := io.Pipe()
	_ = reader.CloseWithError(broken)
	term := typing("")
	term.Out = writer
	if err := Run(t.Context(), probe{}, term, limits); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
