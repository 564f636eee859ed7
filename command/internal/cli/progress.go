package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
)

// The times of progress reports. A terminal's replace each other, and so can be frequent.
const (
	firstReport    = 2 * time.Second
	terminalReport = 250 * time.Millisecond
	loggedReport   = 5 * time.Second
)

func addQuietFlag(cmd *cobra.Command) { cmd.Flags().Bool("quiet", false, "show no progress") }

// progress reports on standard error while a command works, unless --quiet forbids it.
type progress struct {
	done     chan struct{}
	reporter sync.WaitGroup

	mu sync.Mutex // guards the fields below
	w  io.Writer
	// shown is set while a terminal's last line is a report.
	shown bool
}

// showProgress calls state from time to time, until Stop. The clock starts at the time of earlier runs.
func showProgress(cmd *cobra.Command, earlier time.Duration, state func() string) *progress {
	p, start := &progress{w: cmd.ErrOrStderr(), done: make(chan struct{})}, time.Now().Add(-earlier)
	if kit.IsSet(cmd, "quiet") {
		return p
	}
	p.reporter.Go(func() {
		for wait := firstReport; ; {
			select {
			case <-time.After(wait):
				wait = p.report(fmt.Sprintf("%v: %s", time.Since(start).Truncate(time.Second), state()))
			case <-p.done:
				return
			}
		}
	})
	return p
}

// report writes a line, and returns the time until the next.
func (p *progress) report(line string) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	file, ok := p.w.(term.File)
	if !ok || !term.IsTerminal(file.Fd()) {
		fmt.Fprintln(p.w, line)
		return loggedReport
	}
	if width, _, _ := term.GetSize(file.Fd()); width > 1 {
		line = ansi.Truncate(line, width-1, "…") // a line that wraps can't be replaced
	}
	fmt.Fprint(p.w, "\r"+line+ansi.EraseLineRight)
	p.shown = true
	return terminalReport
}

// Interject writes a line that the next report won't replace.
func (p *progress) Interject(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	fmt.Fprintln(p.w, line)
}

// Stop ends the reports, and leaves a terminal as it was.
func (p *progress) Stop() {
	close(p.done)
	p.reporter.Wait()
	p.erase()
}

func (p *progress) erase() {
	if p.shown {
		fmt.Fprint(p.w, "\r"+ansi.EraseLineRight)
		p.shown = false
	}
}
