// Package screen runs a Bubble Tea model on a terminal, local or at the far end of a connection, and trusts nothing
// that the terminal says. It stands in for Bubble Tea's input reader and renderer, and for Wish's middleware.
package screen

import (
	"context"
	"io"
	"regexp"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"boneyard/internal/locale"
)

// resizePause spaces out resizes, since each one repaints the whole screen.
const resizePause = 50 * time.Millisecond

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// within takes the size that a client reports, which is 0 if it does not know, and returns the size to draw at.
func (s Size) within(largest Size) Size {
	if s.Width <= 0 || s.Height <= 0 {
		s = Size{80, 24}
	}
	return Size{min(s.Width, largest.Width), min(s.Height, largest.Height)}
}

// Terminal is the client's terminal, as the client describes it. In and Out carry its raw bytes.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	Env     []string
	Size    Size
	Resizes <-chan Size
}

// Limits bounds what a terminal may cost.
type Limits struct {
	// Window is the largest area that is drawn.
	Window Size
	// Backlog is the most bytes that may be received and not yet acted on. A paste counts until it ends.
	Backlog int
	// KeyRate is the most events a second that reach the model, after a first burst.
	KeyRate int
}

var monochrome = regexp.MustCompile(`^vt\d|-m$|-mono$`)

// Profile returns the colours that suit a client's environment. It never consults the server's.
func Profile(env []string) colorprofile.Profile {
	e := uv.Environ(env)
	if e.Getenv("NO_COLOR") != "" || monochrome.MatchString(e.Getenv("TERM")) {
		return colorprofile.ASCII
	}
	// Below ASCII even reverse video is stripped, and no cursor could be drawn.
	return max(colorprofile.Env(env), colorprofile.ASCII)
}

// Run shows a model until it quits, and then restores the terminal. If it is stopped before that, it returns why: the
// context's cause, ErrFlood, a failure to write or a *PanicError. One last Read of t.In may outlast it.
//
// The model has the whole screen and the mouse. Of its view only the title and the content count: plain lines in up
// to 256 colours, each of which sets its own.
func Run(ctx context.Context, model tea.Model, t Terminal, limits Limits) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	charset, profile, size := locale.CharsetOf(t.Env), Profile(t.Env), t.Size.within(limits.Window)
	g := &guard{model: model, display: newDisplay(charset.Writer(t.Out), profile, stop), stop: stop}
	defer g.display.close()
	program := tea.NewProgram(g,
		tea.WithContext(ctx),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithoutRenderer(),
		tea.WithFPS(1), // it ticks even with no renderer
		tea.WithEnvironment(append([]string{}, t.Env...)), // nil would select the server's
		tea.WithColorProfile(profile),
		tea.WithWindowSize(size.Width, size.Height),
		tea.WithoutSignalHandler(),
	)
	var feeders sync.WaitGroup
	// The program sends the first size from a goroutine, which a quick resize or click must not overtake.
	g.sized = sync.OnceFunc(func() {
		feeders.Go(func() {
			defer g.catch()
			stop(forwardInput(ctx, t.In, charset, limits, program.Send))
		})
		feeders.Go(func() { forwardResizes(ctx, t.Resizes, limits.Window, program.Send) })
	})
	_, err := program.Run()
	if cause := context.Cause(ctx); cause != nil {
		err = cause
	}
	stop(nil)
	feeders.Wait()
	return err
}

func forwardResizes(ctx context.Context, sizes <-chan Size, largest Size, send func(tea.Msg)) {
	for {
		select {
		case size := <-sizes:
			send(tea.WindowSizeMsg(size.within(largest)))
			time.Sleep(resizePause)
		case <-ctx.Done():
			return
		}
	}
}
