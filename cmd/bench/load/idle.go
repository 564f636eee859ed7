package main

import (
	"context"
	"fmt"
	"io"
	"time"
)

// idle measures connections that sit in the lobby and do nothing. Both servers idle at the same time.
func (b *bench) idle(ctx context.Context) error {
	ours, err := b.startBoneyard(ctx)
	if err != nil {
		return err
	}
	defer ours.stop()
	bare, err := b.startBare(ctx)
	if err != nil {
		return err
	}
	defer bare.stop()
	var everyone crowd
	for _, s := range []*server{bare, ours} {
		clients, err := gather(ctx, s, 0, b.idlers, s.home)
		if err != nil {
			return err
		}
		if err := s.settle(ctx); err != nil {
			return err
		}
		everyone = append(everyone, clients...)
	}
	var bareGrowth sample
	growth, err := ours.during(ctx, func() (err error) {
		bareGrowth, err = bare.during(ctx, func() error { return sleep(ctx, b.idleTime) })
		return err
	})
	if err != nil {
		return err
	}
	share := func(s sample) float64 { return s.cpu().Seconds() / b.idleTime.Seconds() }
	b.report.table(fmt.Sprintf("idle: %d connections for %v", b.idlers, b.idleTime), "Boneyard", "bare board")
	b.report.target("CPU, of one core", percent(share(growth)), percent(share(bareGrowth)), "under 3%", share(growth) < 0.03)
	b.report.row("garbage collections", whole(growth[collections]), whole(bareGrowth[collections]))
	return everyone.present()
}

// stay is how long a visitor to the lobby stays, on average.
const stay = 100 * time.Second

// smallLobby is the size that has a target of its own.
const smallLobby = 200

// lobby compares a lobby with one of a tenth its size. People come and go at the same rate per head in both, so
// that telling everyone of every change would cost a hundred times as much in the larger.
func (b *bench) lobby(ctx context.Context) error {
	sizes := [2]int{b.connections, b.connections / 10}
	var cpu, bytes [2]float64
	for i, n := range sizes {
		var err error
		cpu[i], bytes[i], err = b.churn(ctx, n)
		if err != nil {
			return err
		}
	}
	r := &b.report
	r.table(fmt.Sprintf("lobby: each second one player in %.0f leaves and another comes, for %v", stay.Seconds(), b.phase),
		fmt.Sprint(sizes[0], " players"), fmt.Sprint(sizes[1], " players"))
	r.ratio("CPU, of one core", cpu[0], cpu[1], percent, float64(sizes[0])/float64(sizes[1]))
	if sizes[1] == smallLobby {
		r.target("CPU of the smaller", "", percent(cpu[1]), "at most 3%", cpu[1] <= 0.03)
	}
	r.row("CPU per player and second", micro(cpu[0]/float64(sizes[0])), micro(cpu[1]/float64(sizes[1])))
	r.row("bytes per player and second", whole(bytes[0]/float64(sizes[0])), whole(bytes[1]/float64(sizes[1])))
	return nil
}

// churn returns the share of a core and the bytes a second that a lobby of n players costs.
func (b *bench) churn(ctx context.Context, n int) (cpu, bytes float64, err error) {
	s, err := b.startBoneyard(ctx)
	if err != nil {
		return 0, 0, err
	}
	defer s.stop()
	clients, err := gather(ctx, s, 0, n, s.home)
	if err != nil {
		return 0, 0, err
	}
	if err := s.settle(ctx); err != nil {
		return 0, 0, err
	}
	if _, err := s.collected(ctx); err != nil {
		return 0, 0, err
	}
	before, start, gap := clients.received(), time.Now(), stay/time.Duration(n)
	profiled := b.profile(ctx, s, fmt.Sprint("lobby", n, ".cpu"), b.wholePhase())
	defer func() { <-profiled }()
	growth, err := s.during(ctx, func() error {
		for i := 0; time.Duration(i)*gap < b.phase; i++ {
			if err := sleep(ctx, time.Until(start.Add(time.Duration(i)*gap))); err != nil {
				return err
			}
			clients[i].drop()
			c, err := join(s, n+i, s.home, io.Discard)
			if err != nil {
				return err
			}
			clients = append(clients, c)
		}
		return sleep(ctx, time.Until(start.Add(b.phase)))
	})
	if err != nil {
		return 0, 0, err
	}
	seconds := time.Since(start).Seconds()
	return growth.cpu().Seconds() / seconds, float64(clients.received()-before) / seconds, clients[len(clients)-n:].present()
}
