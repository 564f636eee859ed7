package remote

import (
	"bytes"
	"context"
	"io"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"boneyard/command/internal/kit"
)

// Window is the width of a client's terminal, in cells. It is 0 if the client does not know it.
type Window struct {
	Width int
	// Resized waits for the next width, and gives up when the context ends. It may be nil.
	Resized func(context.Context) (width int, ok bool)
}

// editLines does for a client's raw terminal what a local one does by itself: echo, editing, Ctrl-C and Ctrl-D.
// With --json there is no echo, which would spoil the output.
// Typing is echoed from another goroutine, until stop returns.
func (r Runner) editLines(cmd *cobra.Command, interrupt func()) (stop func()) {
	screen, asJSON := &gate{w: cmd.OutOrStdout()}, kit.WantsJSON(cmd)
	if asJSON {
		screen.shut()
	}
	// The screens read the keys and the window's size themselves. Practice puzzles have no screen.
	mayDraw := !cmd.HasParent() || kit.HasLineMode(cmd) && r.onScreen(cmd) && cmd.Name() != "puzzle"
	var keys io.Reader = interruptible{cmd.InOrStdin(), interrupt}
	if !mayDraw {
		keys = readAhead(cmd.Context(), keys)
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, screen}, "")
	setWidth(editor, r.Window.Width)
	if !mayDraw && r.Window.Resized != nil {
		go r.Window.follow(cmd.Context(), editor)
	}
	cmd.SetIn(&editedLines{editor: editor})
	if !asJSON {
		cmd.SetOut(editor)
	}
	return screen.shut
}

func (w Window) follow(ctx context.Context, editor *term.Terminal) {
	for {
		width, ok := w.Resized(ctx)
		if !ok {
			return
		}
		setWidth(editor, width)
	}
}

func setWidth(editor *term.Terminal, width int) {
	if width > 0 {
		_ = editor.SetSize(width, 0) // it has no use for the height, and a broken output fails the next write too
	}
}

// typeAhead is how many reads of a terminal may wait for a busy command.
const typeAhead = 1024

// readAhead reads r whether or not its result is read, so that a Ctrl-C is seen while a command is busy.
func readAhead(ctx context.Context, r io.Reader) io.Reader {
	chunks := make(chan []byte, typeAhead)
	go func() {
		defer close(chunks)
		buf := make([]byte, 256)
		for {
			n, err := r.Read(buf)
			select {
			case chunks <- bytes.Clone(buf[:n]):
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return &chunkReader{chunks: chunks}
}

type chunkReader struct {
	chunks  <-chan []byte
	pending []byte
}

func (r *chunkReader) Read(p []byte) (int, error) {
	for len(r.pending) == 0 {
		chunk, open := <-r.chunks
		if !open {
			return 0, io.EOF
		}
		r.pending = chunk
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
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
