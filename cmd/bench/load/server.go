package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// server is a child process that listens on loopback.
type server struct {
	script
	addr, web, metrics string
	cmd                *exec.Cmd
	dir                string
}

// startBoneyard runs the real binary with its defaults, but for the limits that one address would hit.
func (b *bench) startBoneyard(ctx context.Context) (*server, error) {
	return b.start(ctx, boneyardScript, func(s *server) *exec.Cmd {
		many := strconv.Itoa(2 * mostDrops)
		return exec.CommandContext(ctx, b.binary, "serve", "--listen", s.addr, "--web", s.web, "--metrics", s.metrics, "--data", s.dir,
			"--profiling", "--max-connections", many, "--max-per-address", many, "--max-new-accounts", many, "--max-request-rate", many)
	})
}

func (b *bench) startBare(ctx context.Context) (*server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return b.start(ctx, bareScript, func(s *server) *exec.Cmd {
		return exec.CommandContext(ctx, self, bareArgument, s.addr, s.metrics, s.dir)
	})
}

func (b *bench) start(ctx context.Context, sc script, command func(*server) *exec.Cmd) (_ *server, err error) {
	s := &server{script: sc}
	s.dir, err = os.MkdirTemp(b.dir, "")
	if err != nil {
		return nil, err
	}
	if err := pickPorts(&s.addr, &s.web, &s.metrics); err != nil {
		return nil, err
	}
	log, err := os.Create(filepath.Join(s.dir, "log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s.cmd = command(s)
	s.cmd.Stderr = log
	if _, err := s.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	if err := s.settle(ctx); err != nil {
		s.stop()
		said, _ := os.ReadFile(log.Name())
		return nil, fmt.Errorf("starting %s: %w\n%s", s.name, err, said)
	}
	return s, nil
}

// pickPorts sets each address to a free port of loopback.
func pickPorts(addrs ...*string) error {
	for _, addr := range addrs {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return err
		}
		defer listener.Close() // it must stay taken while the others are picked
		*addr = listener.Addr().String()
	}
	return nil
}

// settle waits until the server answers and has no work in hand, such as its stock of deals or news of the lobby.
func (s *server) settle(ctx context.Context) error {
	var last sample
	var err error
	for range 180 {
		var now sample
		now, err = s.sample(ctx)
		if err == nil && last != nil && now.cpu()-last.cpu() < 25*time.Millisecond && now[thinking] == 0 {
			return nil
		}
		last = now
		if err := sleep(ctx, time.Second); err != nil {
			return err
		}
	}
	return errors.Join(errors.New("it did not come to rest in three minutes"), err)
}

func (s *server) stop() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
}

// sample is a server's metrics, by their names.
type sample map[string]float64

// The metrics that are read.
const (
	resident      = "process_resident_memory_bytes"
	descriptors   = "process_open_fds"
	liveHeap      = "go_gc_heap_live_bytes"
	goroutines    = "go_goroutines"
	allocated     = "go_memstats_alloc_bytes_total"
	collections   = "go_gc_duration_seconds_count"
	connections   = "boneyard_connections"
	thinking      = "boneyard_engine_running"
	sockets       = "boneyard_web_sockets"
	movesMade     = "boneyard_moves_total"
	gamesFinished = "boneyard_games_finished_total"
)

func (s sample) cpu() time.Duration {
	return time.Duration(s["process_cpu_seconds_total"] * float64(time.Second))
}

// live is the bytes that the last collection kept, and the stacks. The heap's present size would add the megabytes
// of garbage that asking for a collection leaves.
func (s sample) live() float64 {
	return s[liveHeap] + s["go_memstats_stack_inuse_bytes"]
}

func (s *server) sample(ctx context.Context) (sample, error) {
	text, err := s.get(ctx, "/metrics")
	if err != nil {
		return nil, err
	}
	values := sample{}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) == 2 {
			values[fields[0]], _ = strconv.ParseFloat(fields[1], 64)
		}
	}
	if _, found := values[liveHeap]; !found || values[resident] == 0 {
		return nil, errors.New("this system gives no metrics of a process")
	}
	return values, nil
}

// collected is a sample taken after a garbage collection.
func (s *server) collected(ctx context.Context) (sample, error) {
	if _, err := s.get(ctx, "/debug/pprof/heap?gc=1"); err != nil {
		return nil, err
	}
	return s.sample(ctx)
}

// during returns how much each metric grew while work ran.
func (s *server) during(ctx context.Context, work func() error) (sample, error) {
	before, err := s.sample(ctx)
	if err != nil {
		return nil, err
	}
	if err := work(); err != nil {
		return nil, err
	}
	growth, err := s.sample(ctx)
	for name := range growth {
		growth[name] -= before[name]
	}
	return growth, err
}

func (s *server) get(ctx context.Context, path string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+s.metrics+path, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept-Encoding", "identity") // the server would keep a compressor in a pool
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", path, response.Status)
	}
	return io.ReadAll(response.Body)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
