package screen

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"boneyard/tui/internal/canvas"
)

// A frame goes out at once, unless it is past a burst. Then views merge, so that a held key can't choke a slow link.
const frameRate, frameBurst = 45, 4

// What a terminal is told when it is taken over, and when it is given back.
const (
	erase = ansi.ResetStyle + ansi.CursorHomePosition + ansi.EraseEntireScreen
	enter = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	// A terminal with no alternate screen, as GNU Screen is by default, would keep the last frame if it were not erased.
	leave = ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseExtSgr + ansi.ResetModeBracketedPaste +
		ansi.CursorHomePosition + ansi.EraseScreenBelow + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor

	// A terminal keeps a stack of titles. A title usually ends in a bell, which a terminal that knows no titles would ring.
	pushTitle, popTitle = "\x1b[22;0t", "\x1b[23;0t"
	setTitle, endTitle  = "\x1b]2;", "\x1b\\"
)

// picture is what a terminal shows.
type picture struct {
	content, title string
	size           Size
}

// display stands in for Bubble Tea's renderer, whose buffers take 450 KiB at 80x24. It keeps the text of one frame,
// and has a goroutine only while there is something to write. So a terminal that is slow holds up no model.
type display struct {
	out    io.Writer
	failed func(error)
	pace   *rate.Limiter
	writer sync.WaitGroup

	mu            sync.Mutex // guards the fields below
	profile       colorprofile.Profile
	shown, wanted picture
	// raw is what is still to be sent besides frames, such as the bell.
	raw                      []byte
	writing, entered, titled bool
}

func newDisplay(out io.Writer, profile colorprofile.Profile, failed func(error)) *display {
	return &display{out: out, profile: profile, pace: rate.NewLimiter(frameRate, frameBurst), failed: failed}
}

// heed takes the messages that are meant for a renderer. They take effect with the next view.
func (d *display) heed(msg tea.Msg) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		d.wanted.size = Size(msg)
		d.outdate() // even for the same size, since a window may be larger than what is drawn
	case tea.ColorProfileMsg:
		d.profile = msg.Profile
	case tea.RawMsg:
		d.raw = fmt.Append(d.raw, msg.Msg)
	default:
		if msg == tea.ClearScreen() {
			d.outdate()
		}
	}
}

// outdate has the next frame start from an empty screen.
func (d *display) outdate() { d.shown.size = Size{} }

// show has a view drawn, unless a later one comes before its turn.
func (d *display) show(v tea.View) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.wanted.content, d.wanted.title = v.Content, v.WindowTitle
	if !d.writing && d.behind() {
		d.writing = true
		d.writer.Go(d.catchUp)
	}
}

func (d *display) behind() bool {
	return d.wanted.size != Size{} && (d.wanted != d.shown || len(d.raw) > 0)
}

// catchUp writes until the terminal shows the latest view. After a failure, writing stays set and no more is tried.
func (d *display) catchUp() {
	for more := true; more; {
		time.Sleep(d.pace.Reserve().Delay())
		if _, err := d.out.Write(d.nextFrame()); err != nil {
			d.failed(err)
			return
		}
		d.mu.Lock()
		more = d.behind()
		d.writing = more
		d.mu.Unlock()
	}
}

func (d *display) nextFrame() []byte {
	d.mu.Lock()
	defer d.mu.Unlock()
	out := make([]byte, 0, 256)
	if !d.entered {
		out, d.entered = append(out, enter...), true
	}
	if d.wanted.title != d.shown.title {
		if !d.titled {
			out, d.titled = append(out, pushTitle...), true
		}
		out = append(out, setTitle+d.wanted.title+endTitle...)
	}
	if d.wanted.size != d.shown.size {
		out, d.shown.content = append(out, erase...), ""
	}
	out = canvas.AppendChanges(out, d.shown.content, d.wanted.content, d.wanted.size.Width, d.wanted.size.Height)
	out = append(inColoursOf(d.profile, out), d.raw...)
	d.shown, d.raw = d.wanted, nil
	return out
}

// inColoursOf replaces the colours that a terminal lacks. No frame has more than 256.
func inColoursOf(profile colorprofile.Profile, frame []byte) []byte {
	if profile >= colorprofile.ANSI256 {
		return frame
	}
	var reduced bytes.Buffer
	_, _ = (&colorprofile.Writer{Forward: &reduced, Profile: profile}).Write(frame)
	return reduced.Bytes()
}

// close gives the terminal back as it was. No view may be shown after it.
func (d *display) close() {
	d.writer.Wait()
	last := ""
	if d.titled { // a terminal that has no stack of titles is left with none
		last = setTitle + endTitle + popTitle
	}
	if d.entered {
		_, _ = io.WriteString(d.out, last+leave)
	}
}
