package screen

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/term"
)

// sizeCheck is how often a local window is measured. Windows has no signal for a resize.
const sizeCheck = 100 * time.Millisecond

// localLimits are beyond any window and any typist.
var localLimits = Limits{Window: Size{Width: 1000, Height: 500}, Backlog: 16 << 20, KeyRate: 10000}

// RunLocal is Run on the process's own terminal, which env describes. It also stops when the terminal's input ends.
func RunLocal(ctx context.Context, model tea.Model, env []string) (err error) {
	in := int(os.Stdin.Fd())
	cooked, err := term.MakeRaw(in)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, term.Restore(in, cooked)) }()
	restore, err := enableSequences()
	if err != nil {
		return err
	}
	defer restore()

	var measuring sync.WaitGroup
	defer measuring.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	size, resizes := localSize(), make(chan Size)
	measuring.Go(func() { watchSize(ctx, size, resizes) })
	return Run(ctx, model, Terminal{In: watchedInput{os.Stdin, stop}, Out: os.Stdout, Env: env, Size: size, Resizes: resizes}, localLimits)
}

// watchedInput calls ended when there is no more to read. A terminal that goes away does not always send SIGHUP.
type watchedInput struct {
	io.Reader
	ended func()
}

func (in watchedInput) Read(p []byte) (int, error) {
	n, err := in.Reader.Read(p)
	if err != nil {
		in.ended()
	}
	return n, err
}

// localSize is zero if it is not known.
func localSize() Size {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return Size{}
	}
	return Size{width, height}
}

func watchSize(ctx context.Context, last Size, resizes chan<- Size) {
	for ctx.Err() == nil {
		var changed chan<- Size
		size := localSize()
		if size != last {
			changed = resizes
		}
		select {
		case changed <- size:
			last = size
		case <-time.After(sizeCheck):
		case <-ctx.Done():
		}
	}
}
