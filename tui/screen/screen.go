// Package screen runs a Bubble Tea model on a terminal, local or at the far end of a connection, and trusts nothing
// that the terminal says. It stands in for Bubble Tea's input reader and for Wish's middleware.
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

const (
	// resizePause spaces out resizes, since each one repaints the whole screen.
	resizePause = 50 * time.Millisecond
	// frameRate is below Bubble Tea's 60, because the renderer goes on ticking for half a second after each frame,
	// and every empty tick costs CPU. A key that comes right after a frame still shows within 25 ms.
	frameRate = 45
)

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

// Run shows a model until it quits, and then restores the terminal. If it is stopped before that, it returns
// why: the context's cause, ErrFlood or a *PanicError. One last Read of t.In may outlast it.
func Run(ctx context.Context, model tea.Model, t Terminal, limits Limits) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	charset := locale.CharsetOf(t.Env)
	win := &window{out: charset.Writer(t.Out), largest: limits.Window}
	defer win.release()
	size := win.fit(t.Size)
	g := &guard{model: model, stop: stop}
	program := tea.NewProgram(g,
		tea.WithContext(ctx),
		tea.WithInput(nil),
		tea.WithOutput(win),
		tea.WithEnvironment(append([]string{}, t.Env...)), // nil would select the server's
		tea.WithColorProfile(Profile(t.Env)),
		tea.WithWindowSize(size.Width, size.Height),
		tea.WithFPS(frameRate),
		tea.WithoutSignalHandler(),
	)
	var feeders sync.WaitGroup
	// The program sends the first size from a goroutine, which a quick resize or click must not overtake.
	g.sized = sync.OnceFunc(func() {
		feeders.Go(func() {
			defer g.catch()
			stop(forwardInput(ctx, t.In, charset, limits, program.Send))
		})
		feeders.Go(func() { forwardResizes(ctx, t.Resizes, win, program.Send) })
	})
	_, err := program.Run()
	if cause := context.Cause(ctx); cause != nil {
		err = cause
	}
	stop(nil)
	feeders.Wait()
	return err
}

func forwardResizes(ctx context.Context, sizes <-chan Size, win *window, send func(tea.Msg)) {
	for {
		select {
		case size := <-sizes:
			send(tea.WindowSizeMsg(win.fit(size)))
			time.Sleep(resizePause)
		case <-ctx.Done():
			return
		}
	}
}
