package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// usualCrowd is the most connections for which there is a target for the time that a key takes.
const usualCrowd = 2000

// circuit takes the cursor round a square.
var circuit = []string{"\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"}

// keystrokes is what was measured while cursors moved.
type keystrokes struct {
	latency series[time.Duration]
	bytes   series[int64]
}

func (k *keystrokes) count() float64 { return float64(len(k.latency.values)) }

// playFigures is one server's part of the play scenario.
type playFigures struct {
	// alone is measured with the engine at rest, so that the server's CPU is the keys' alone.
	alone, beside  keystrokes
	growth         sample
	replies        series[time.Duration]
	live, resident float64
}

// play has some clients move a cursor once a second while others play Expert, and the rest sit in the lobby.
func (b *bench) play(ctx context.Context) error {
	var ours, bare playFigures
	if err := b.playOn(ctx, b.startBare, &bare, 0); err != nil {
		return err
	}
	if err := b.playOn(ctx, b.startBoneyard, &ours, b.experts); err != nil {
		return err
	}
	r := &b.report
	r.table(fmt.Sprintf("play: %d connections, %d of them pressing a key a second, for %v", b.connections, b.pressing, b.phase), "Boneyard", "bare board")
	r.row("keys", whole(ours.alone.count()), whole(bare.alone.count()))
	for _, p := range []int{50, 99} {
		r.row(fmt.Sprintf("key to screen, p%d", p), milli(ours.alone.latency.percentile(p)), milli(bare.alone.latency.percentile(p)))
	}
	r.ratio("CPU per key", ours.growth.cpu().Seconds()/ours.alone.count(), bare.growth.cpu().Seconds()/bare.alone.count(), micro, 1.25)
	r.row("allocated per key", kib(ours.growth[allocated]/ours.alone.count()), kib(bare.growth[allocated]/bare.alone.count()))
	r.row("garbage collections", whole(ours.growth[collections]), whole(bare.growth[collections]))
	r.ratio("memory per connection, live", ours.live, bare.live, kib, 0.33)
	r.ratio("memory per connection, resident", ours.resident, bare.resident, kib, 0.33)
	r.row("bytes per cursor move, p50", fmt.Sprint(ours.alone.bytes.percentile(50)), fmt.Sprint(bare.alone.bytes.percentile(50)))
	most := ours.alone.bytes.percentile(100)
	r.target("bytes per cursor move, most", fmt.Sprint(most), fmt.Sprint(bare.alone.bytes.percentile(100)), "at most 300", most <= 300)

	r.table(fmt.Sprintf("play: the same, while %d of the connections play Expert", b.experts), "Boneyard", "")
	r.row("keys", whole(ours.beside.count()), "")
	r.row("key to screen, p50", milli(ours.beside.latency.percentile(50)), "")
	p99, slowest := ours.beside.latency.percentile(99), ours.replies.percentile(100)
	if b.connections <= usualCrowd {
		r.target("key to screen, p99", milli(p99), "", "within 5 ms", p99 <= 5*time.Millisecond)
	} else {
		r.row("key to screen, p99", milli(p99), "")
	}
	r.row("replies of Expert", fmt.Sprint(len(ours.replies.values)), "")
	r.row("reply, p50", milli(ours.replies.percentile(50)), "")
	r.target("reply, slowest", milli(slowest), "", "within 3 s", slowest > 0 && slowest <= 3*time.Second)
	return nil
}

func (b *bench) playOn(ctx context.Context, start func(context.Context) (*server, error), f *playFigures, experts int) error {
	s, err := start(ctx)
	if err != nil {
		return err
	}
	defer s.stop()
	empty, err := s.collected(ctx)
	if err != nil {
		return err
	}
	pressers, err := gather(ctx, s, 0, b.pressing, s.board)
	if err != nil {
		return err
	}
	others, err := gather(ctx, s, b.pressing, b.connections-b.pressing, s.home)
	if err != nil {
		return err
	}
	if err := s.settle(ctx); err != nil {
		return err
	}
	// Both servers start from a collection, so that each pays for the garbage of its keys and no other.
	if _, err := s.collected(ctx); err != nil {
		return err
	}
	profiled := b.profile(ctx, s, "cpu", b.wholePhase())
	f.growth, err = s.during(ctx, func() error { return b.pressKeys(ctx, pressers, &f.alone) })
	if err != nil {
		return err
	}
	<-profiled
	full, err := s.collected(ctx)
	if err != nil {
		return err
	}
	<-b.profile(ctx, s, "heap", "heap")
	f.live = (full.live() - empty.live()) / float64(b.connections)
	f.resident = (full[resident] - empty[resident]) / float64(b.connections)
	if experts > 0 {
		for _, c := range others[:experts] {
			c.drop()
		}
		others = others[experts:]
		profiled := b.profile(ctx, s, "experts.cpu", b.wholePhase())
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() error { return b.pressKeys(ctx, pressers, &f.beside) })
		group.Go(func() error { return b.playExperts(ctx, s, &f.replies) })
		if err := group.Wait(); err != nil {
			return err
		}
		<-profiled
	}
	return slices.Concat(pressers, others).present()
}

// pressKeys has each client move its cursor once a second, at its own instant in the second.
func (b *bench) pressKeys(ctx context.Context, clients crowd, k *keystrokes) error {
	group, ctx := errgroup.WithContext(ctx)
	start := time.Now()
	for i, c := range clients {
		group.Go(func() error {
			due := start.Add(time.Second * time.Duration(i) / time.Duration(len(clients)))
			for n := range int(b.phase.Seconds()) {
				if err := sleep(ctx, time.Until(due.Add(time.Duration(n)*time.Second))); err != nil {
					return err
				}
				before := c.received.Load()
				latency, err := c.press(ctx, circuit[c.presses%len(circuit)])
				if err != nil {
					return err
				}
				c.presses++
				k.latency.add(latency)
				k.bytes.add(c.received.Load() - before)
			}
			return nil
		})
	}
	return group.Wait()
}

// wholePhase asks for a profile of the CPU that lasts one phase.
func (b *bench) wholePhase() string { return fmt.Sprintf("profile?seconds=%.0f", b.phase.Seconds()) }

// profile saves one of the server's profiles, if they are wanted. The channel is closed when that is done.
func (b *bench) profile(ctx context.Context, s *server, kind, query string) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		if b.profiles == "" {
			return
		}
		data, err := s.get(ctx, "/debug/pprof/"+query)
		if err == nil {
			err = os.WriteFile(filepath.Join(b.profiles, s.name+"."+kind), data, 0o644)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, "load: no profile:", err)
		}
	}()
	return done
}
