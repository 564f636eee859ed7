package screen

import (
	"bytes"
	"io"
	"regexp"
	"runtime"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// window is the part of a terminal that is drawn on. The renderer takes it for the whole, and scrolls by writing
// past its last row, so in a taller terminal every frame goes out with a margin below that row.
type window struct {
	out     io.Writer
	largest Size

	mu             sync.Mutex // guards the fields below
	taller, fenced bool
	// titled is set once the terminal has been asked to keep its own title.
	titled bool
}

// fit takes the size that the client reports, which is 0 if it does not know, and returns the size to draw at.
func (w *window) fit(s Size) Size {
	if s.Width <= 0 || s.Height <= 0 {
		s = Size{80, 24}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.taller = s.Height > w.largest.Height
	return Size{min(s.Width, w.largest.Width), min(s.Height, w.largest.Height)}
}

func (w *window) Write(frame []byte) (int, error) {
	if margins := w.margins(); margins != "" {
		// Setting the margins moves the cursor.
		if _, err := io.WriteString(w.out, ansi.SaveCursor+margins+ansi.RestoreCursor); err != nil {
			return 0, err
		}
	}
	if _, err := w.out.Write(adapted(w.keepingTitle(frame))); err != nil {
		return 0, err
	}
	return len(frame), nil
}

// A terminal keeps a stack of titles.
const setTitle, pushTitle, popTitle = "\x1b]2;", "\x1b[22;0t", "\x1b[23;0t"

// A title ends in a bell, which a terminal that knows no titles would ring. The standard ending is silent.
var rungTitle = regexp.MustCompile("(" + regexp.QuoteMeta(setTitle) + "[^\a]*)\a")

// keepingTitle has the terminal save its title before the first frame that sets one.
func (w *window) keepingTitle(frame []byte) []byte {
	if !bytes.Contains(frame, []byte(setTitle)) {
		return frame
	}
	frame = rungTitle.ReplaceAll(frame, []byte("${1}\x1b\\"))
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.titled {
		return frame
	}
	w.titled = true
	return append([]byte(pushTitle), frame...)
}

// adapted makes a frame mean the same on every terminal.
func adapted(frame []byte) []byte {
	// Except on Windows, the renderer counts on a line feed to return to the first column.
	if runtime.GOOS != "windows" {
		frame = bytes.ReplaceAll(frame, []byte("\r\n"), []byte("\n"))
		frame = bytes.ReplaceAll(frame, []byte("\n"), []byte("\r\n"))
	}
	// A terminal with no alternate screen, as GNU Screen is by default, would keep the last frame.
	const leave = ansi.ResetModeAltScreenSaveCursor
	return bytes.ReplaceAll(frame, []byte(leave), []byte(ansi.ResetStyle+ansi.CursorHomePosition+ansi.EraseScreenBelow+leave))
}

func (w *window) margins() (sequence string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.taller:
		sequence = ansi.SetTopBottomMargins(1, w.largest.Height)
	case w.fenced:
		sequence = "\x1b[r"
	}
	w.fenced = w.taller
	return sequence
}

// release gives the whole terminal back, with the title that it had.
func (w *window) release() {
	w.fit(w.largest)
	var last []byte
	w.mu.Lock()
	if w.titled {
		last = []byte(popTitle)
	}
	w.mu.Unlock()
	_, _ = w.Write(last)
}
