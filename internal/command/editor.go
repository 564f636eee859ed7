package command

import (
	"bytes"
	"io"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// editLines does for a client's raw terminal what a local one does by itself: echo, editing, Ctrl-C and Ctrl-D.
// With --json there is no echo, which would spoil the output.
// Typing is echoed from another goroutine, until stop returns.
func editLines(cmd *cobra.Command, interrupt func()) (stop func()) {
	screen, asJSON := &gate{w: cmd.OutOrStdout()}, wantsJSON(cmd)
	if asJSON {
		screen.shut()
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{interruptible{cmd.InOrStdin(), interrupt}, screen}, "")
	cmd.SetIn(&editedLines{editor: editor})
	if !asJSON {
		cmd.SetOut(editor)
	}
	return screen.shut
}

// gate discards what is written once it is shut.
type gate struct {
	mu sync.Mutex
	w  io.Writer
}

func (g *gate) Write(p []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.w.Write(p)
}

func (g *gate) shut() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.w = io.Discard
}

type interruptible struct {
	io.Reader
	interrupt func()
}

func (r interruptible) Read(p []byte) (int, error) {
	const ctrlC = 3
	n, err := r.Reader.Read(p)
	if bytes.IndexByte(p[:n], ctrlC) >= 0 {
		r.interrupt()
	}
	return n, err
}

type editedLines struct {
	editor  *term.Terminal
	pending bytes.Buffer
}

func (r *editedLines) Read(p []byte) (int, error) {
	if r.pending.Len() == 0 {
		text, err := r.editor.ReadLine()
		if err != nil {
			return 0, err
		}
		r.pending.WriteString(text + "\n")
	}
	return r.pending.Read(p)
}
