package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"
)

// The times of progress reports. A terminal's replace each other, and so can be frequent.
const (
	firstReport    = 2 * time.Second
	terminalReport = 250 * time.Millisecond
	loggedReport   = 5 * time.Second
)

// addProgressFlag returns a function that starts to report progress on standard error, unless the flag forbids it.
func addProgressFlag(cmd *cobra.Command) func(state func() string) (stop func()) {
	quiet := cmd.Flags().Bool("quiet", false, "show no progress")
	return func(state func() string) func() {
		if *quiet {
			return func() {}
		}
		var wg sync.WaitGroup
		done := make(chan struct{})
		wg.Go(func() { report(cmd.ErrOrStderr(), state, done) })
		return func() {
			close(done)
			wg.Wait()
		}
	}
}

// report calls state from time to time, and leaves a terminal as it found it.
func report(w io.Writer, state func() string, done <-chan struct{}) {
	start := time.Now()
	select {
	case <-time.After(firstReport):
	case <-done:
		return
	}
	every, format := loggedReport, "%v: %s\n"
	if file, ok := w.(term.File); ok && term.IsTerminal(file.Fd()) {
		every, format = terminalReport, "\r%v: %s"+ansi.EraseLineRight
		defer fmt.Fprint(w, "\r"+ansi.EraseLineRight)
	}
	for {
		fmt.Fprintf(w, format, time.Since(start).Truncate(time.Second), state())
		select {
		case <-time.After(every):
		case <-done:
			return
		}
	}
}
