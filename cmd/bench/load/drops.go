package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"time"
)

const (
	// warmUp is the number of drops that fill pools and caches before anything is counted.
	warmUp = 1000
	// heapNoise is less than the smallest leak worth the name would add up to: 100 bytes for each of 10,000 drops.
	heapNoise = 1_000_000
)

// drop resets connections at every stage of their life, and compares the server before and after.
func (b *bench) drop(ctx context.Context) error {
	s, err := b.startBoneyard(ctx)
	if err != nil {
		return err
	}
	defer s.stop()
	var samples [2]sample
	for i, n := range []int{min(warmUp, b.drops), b.drops} {
		if err := inParallel(ctx, n, func(j int) error { return dropOne(s, i*warmUp+j) }); err != nil {
			return err
		}
		if err := s.settle(ctx); err != nil {
			return err
		}
		samples[i], err = s.atRest(ctx)
		if err != nil {
			return err
		}
		<-b.profile(ctx, s, [...]string{"before", "after"}[i]+".heap", "heap")
	}
	before, after, r := samples[0], samples[1], &b.report
	r.table(fmt.Sprintf("drops: %d resets, from before the handshake to the middle of a game", b.drops), "after", "before")
	r.target("connections", whole(after[connections]), whole(before[connections]), "none", after[connections] == 0)
	r.target("goroutines", whole(after[goroutines]), whole(before[goroutines]), "no more", after[goroutines] <= before[goroutines])
	r.target("file descriptors", whole(after[descriptors]), whole(before[descriptors]), "no more", after[descriptors] <= before[descriptors])
	r.row("live heap", kib(after[liveHeap]), kib(before[liveHeap]))
	r.target("live heap and stacks", kib(after.live()), kib(before.live()), "within 1 MB", after.live()-before.live() < heapNoise)
	return nil
}

// atRest is a sample of what an idle server keeps. It takes several collections, since only the second empties
// a sync.Pool, and the fewest goroutines seen, since gathering the metrics starts some of its own.
func (s *server) atRest(ctx context.Context) (last sample, err error) {
	fewest := math.Inf(1)
	for range 8 {
		if err := sleep(ctx, 250*time.Millisecond); err != nil {
			return nil, err
		}
		last, err = s.collected(ctx)
		if err != nil {
			return nil, err
		}
		fewest = min(fewest, last[goroutines])
	}
	last[goroutines] = fewest
	return last, nil
}

// dropOne drops a new player, who is a guest one time in three.
func dropOne(s *server, player int) error {
	c, err := dial(s)
	if err != nil {
		return err
	}
	defer c.drop()
	const stages = 7
	stage := player % stages
	switch stage {
	case 0:
		return nil
	case 1:
		_, err := io.WriteString(c.tcp, "SSH-2.0-load\r\n\x00\x00")
		return err
	}
	err = c.logIn(player, player%3 == 0)
	if err != nil || stage == 2 {
		return err
	}
	// The keys are left pending: none, half a sequence, none, and a move that sets the computer thinking.
	where := []place{s.home, s.home, queue, expert}[stage-3]
	keys := []string{"", "\x1b[200~unfinished", "", "\r"}[stage-3]
	if err := c.open(where, io.Discard); err != nil {
		return err
	}
	_, err = io.WriteString(c.channel, keys)
	return err
}
