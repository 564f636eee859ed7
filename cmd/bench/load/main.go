// Load measures the server under many terminals, beside a bare Wish and Bubble Tea board, and under many browsers.
//
// It starts both servers itself, on loopback, and can't be pointed at any other. Run it from the repository:
//
//	go run ./cmd/bench/load [flags] [play] [idle] [lobby] [drops] [browsers]
//
// With no names it runs all five, at the sizes that the targets speak of. It exits with status 1 if one is missed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// The bounds of a run.
const (
	mostConnections = 10_000
	mostDrops       = 50_000
	longestPhase    = 10 * time.Minute
	longestRun      = time.Hour
)

// bareArgument makes this program the baseline's server.
const bareArgument = "serve-bare"

type bench struct {
	binary, dir, profiles string

	connections, pressing, experts, idlers, drops, browsers int
	phase, idleTime, pace                                   time.Duration

	report report
}

var scenarios = map[string]func(*bench, context.Context) error{
	"play": (*bench).play, "idle": (*bench).idle, "lobby": (*bench).lobby, "drops": (*bench).drop, "browsers": (*bench).browse,
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	if len(os.Args) == 5 && os.Args[1] == bareArgument {
		return serveBare(ctx, os.Args[2], os.Args[3], os.Args[4])
	}

	var b bench
	flag.StringVar(&b.binary, "binary", "", "the boneyard `binary` to measure (default: build ./cmd/boneyard)")
	flag.StringVar(&b.profiles, "profiles", "", "a `folder` for the servers' CPU and heap profiles from all but idle")
	flag.IntVar(&b.connections, "connections", usualCrowd, "connections in play and lobby")
	flag.IntVar(&b.pressing, "pressing", 500, "how many of them press a key a second")
	flag.IntVar(&b.experts, "experts", 50, "how many of them play against Expert")
	flag.DurationVar(&b.phase, "phase", 130*time.Second, "the length of each measurement; over 2m holds one of Go's periodic collections")
	flag.IntVar(&b.idlers, "idlers", 5000, "connections in idle")
	flag.DurationVar(&b.idleTime, "idle-time", 5*time.Minute, "how long they stay idle")
	flag.IntVar(&b.drops, "drops", 10_000, "connections to drop in drops")
	flag.IntVar(&b.browsers, "browsers", 1000, "browsers that play each other in browsers")
	flag.DurationVar(&b.pace, "pace", 3*time.Second, "the average time between moves in each of their games")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"play", "idle", "lobby", "drops", "browsers"}
	}
	if err := b.validate(names); err != nil {
		return err
	}
	return b.run(ctx, names)
}

func (b *bench) validate(names []string) error {
	for _, name := range names {
		if scenarios[name] == nil {
			return fmt.Errorf("no scenario %q; there are play, idle, lobby, drops and browsers", name)
		}
	}
	switch {
	case min(b.connections, b.idlers) < 10 || max(b.connections, b.idlers) > mostConnections:
		return fmt.Errorf("-connections and -idlers must be from 10 to %d", mostConnections)
	case min(b.pressing, b.experts) < 1 || b.pressing+b.experts > b.connections:
		return errors.New("-pressing and -experts must be positive, and add up to at most -connections")
	case b.drops < 1 || b.drops > mostDrops:
		return fmt.Errorf("-drops must be from 1 to %d", mostDrops)
	case b.browsers < 2 || b.browsers > mostConnections || b.browsers%2 != 0:
		return fmt.Errorf("-browsers must be an even number from 2 to %d", mostConnections)
	case b.pace < 200*time.Millisecond || b.pace > time.Minute:
		return errors.New("-pace must be from 200ms to 1m")
	case min(b.phase, b.idleTime) < 2*time.Second || max(b.phase, b.idleTime) > longestPhase:
		return fmt.Errorf("-phase and -idle-time must be from 2s to %v", longestPhase)
	}
	return nil
}

func (b *bench) run(ctx context.Context, names []string) (err error) {
	b.dir, err = os.MkdirTemp("", "load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if b.binary == "" {
		b.binary = filepath.Join(b.dir, "boneyard.exe") // Windows needs the suffix, and no other system minds it
		if out, err := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "boneyard/cmd/boneyard").CombinedOutput(); err != nil {
			return fmt.Errorf("building the server: %w\n%s", err, out)
		}
	}
	fmt.Printf("%s/%s, %s, %d cores shared by the servers and this generator\n", runtime.GOOS, runtime.GOARCH, runtime.Version(), runtime.NumCPU())
	for _, name := range names {
		if err := scenarios[name](b, ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if b.report.missed > 0 {
		return fmt.Errorf("targets missed: %d", b.report.missed)
	}
	return nil
}
