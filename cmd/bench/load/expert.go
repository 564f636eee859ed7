package main

import (
	"context"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/sync/errgroup"
)

// ponder is how long a player looks at the board before each move. People take longer, which is easier on a server.
const ponder = time.Second

// display is an emulated terminal, for a client that must read its screen.
type display struct {
	mu       sync.Mutex
	emulator *vt.Emulator
}

func (d *display) Write(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.emulator.Write(p)
}

// read returns a table's status line, and all that is below it.
func (d *display) read() (status, board string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, rest, _ := strings.Cut(d.emulator.String(), "\n")
	status, board, _ = strings.Cut(rest, "\n")
	return status, board
}

// playExperts plays games of Domineering against Expert for the length of a phase, and times its replies.
func (b *bench) playExperts(ctx context.Context, s *server, replies *series[time.Duration]) error {
	group, ctx := errgroup.WithContext(ctx)
	end := time.Now().Add(b.phase)
	for i := range b.experts {
		group.Go(func() error {
			r := rand.New(rand.NewPCG(uint64(i), 0))
			if err := sleep(ctx, time.Duration(r.Int64N(int64(ponder)))); err != nil {
				return err
			}
			screen := &display{emulator: vt.NewEmulator(80, 24)}
			c, err := join(s, b.pressing+i, expert, screen)
			for err == nil && time.Now().Before(end) {
				err = takeTurn(ctx, c, screen, r, replies)
			}
			return err
		})
	}
	return group.Wait()
}

// takeTurn makes a move at some legal place, or asks for another game, and waits until the player is wanted again.
func takeTurn(ctx context.Context, c *client, screen *display, r *rand.Rand, replies *series[time.Duration]) error {
	keys := "n"
	if status, _ := screen.read(); strings.Contains(status, yourMove) {
		keys = "\r"
		if _, err := io.WriteString(c.channel, strings.Repeat("\t", 1+r.IntN(4))); err != nil {
			return err
		}
	}
	if err := sleep(ctx, ponder); err != nil {
		return err
	}
	_, before := screen.read()
	start := time.Now()
	if _, err := io.WriteString(c.channel, keys); err != nil {
		return err
	}
	for thought := false; ; {
		if _, err := c.nextFrame(ctx); err != nil {
			return err
		}
		switch status, board := screen.read(); {
		case strings.Contains(status, english.T("table.thinking")):
			thought = true
		case board == before:
		case keys == "n" && !thought, strings.Contains(status, english.T("result.won")) && !thought:
			return nil // the computer had no move to make
		default:
			replies.add(time.Since(start))
			return nil
		}
	}
}
