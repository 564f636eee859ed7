package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"boneyard/games"
	"boneyard/games/domineering"
)

// moveFigures is what was measured while browsers played.
type moveFigures struct {
	// across is from a move being sent to the opponent's socket having its drawing.
	across, preview series[time.Duration]
	bytes           series[int64]
}

// browse has pairs of browsers play Domineering, one game after another.
func (b *bench) browse(ctx context.Context) error {
	s, err := b.startBoneyard(ctx)
	if err != nil {
		return err
	}
	defer s.stop()
	empty, err := s.collected(ctx)
	if err != nil {
		return err
	}
	var f moveFigures
	pairs := make([]*pair, b.browsers/2)
	err = inParallel(ctx, len(pairs), func(i int) error {
		pairs[i] = &pair{players: [2]*browser{newBrowser(s, 2*i), newBrowser(s, 2*i+1)}, rand: rand.New(rand.NewPCG(1, uint64(i)))}
		return pairs[i].sitDown(ctx)
	})
	if err != nil {
		return err
	}
	if err := s.settle(ctx); err != nil {
		return err
	}
	profiled := b.profile(ctx, s, "browsers.cpu", b.wholePhase())
	began := time.Now()
	growth, err := s.during(ctx, func() error {
		group, ctx := errgroup.WithContext(ctx)
		for _, p := range pairs {
			group.Go(func() error { return p.play(ctx, b.pace, began.Add(b.phase), &f) })
		}
		return group.Wait()
	})
	if err != nil {
		return err
	}
	took := time.Since(began)
	<-profiled
	full, err := s.collected(ctx)
	if err != nil {
		return err
	}
	moves := float64(len(f.across.values))
	if moves == 0 || moves != growth[movesMade] || int(full[sockets]) < b.browsers {
		return fmt.Errorf("%.0f moves were measured, and the server has %.0f moves and %.0f sockets", moves, growth[movesMade], full[sockets])
	}

	r := &b.report
	r.table(fmt.Sprintf("browsers: %d, in games with a move every %v, for %v", b.browsers, b.pace, b.phase), "Boneyard", "")
	r.row("moves", whole(moves), "")
	r.row("games finished", whole(growth[gamesFinished]), "")
	r.row("move to the other side, p50", milli(f.across.percentile(50)), "")
	p99 := f.across.percentile(99)
	r.target("move to the other side, p99", milli(p99), "", "within 50 ms", p99 <= 50*time.Millisecond)
	r.row("move to the other side, slowest", milli(f.across.percentile(100)), "")
	r.row("tap to preview, p99", milli(f.preview.percentile(99)), "")
	r.row("a drawing, p50", kib(float64(f.bytes.percentile(50))), "")
	r.row("CPU, of one core", percent(growth.cpu().Seconds()/took.Seconds()), "")
	r.row("memory per browser, live", kib((full.live()-empty.live())/float64(b.browsers)), "")
	return nil
}

// pair is two browsers at one table.
type pair struct {
	players  [2]*browser
	position games.Position
	rand     *rand.Rand
}

// sitDown has one player invite the other to a new game.
func (p *pair) sitDown(ctx context.Context) error {
	size := games.Size{Rows: 8, Cols: 8}
	invitation, err := p.players[0].submit(ctx, "/play/domineering", "against=friend&option-size="+size.String())
	if err != nil {
		return err
	}
	table, err := p.players[1].submit(ctx, invitation, "")
	if err != nil {
		return err
	}
	for _, player := range p.players {
		if err := player.open(ctx, table); err != nil {
			return err
		}
	}
	starter := games.Seat(0) // whoever invites has that seat
	if p.players[1].shown.yourTurn {
		starter = 1
	}
	p.position = domineering.Game{}.Deal(games.Options{Size: size}, starter, p.rand)
	return nil
}

// play makes moves until the end. Each takes from half to one and a half times the pace, and the first comes at any time.
func (p *pair) play(ctx context.Context, pace time.Duration, end time.Time, f *moveFigures) error {
	think := time.Duration(p.rand.Int64N(int64(pace)))
	for time.Until(end) > think {
		if err := p.move(ctx, think, f); err != nil {
			return err
		}
		if p.position.Outcome().Over {
			if err := p.sitDown(ctx); err != nil {
				return err
			}
		}
		think = pace/2 + time.Duration(p.rand.Int64N(int64(pace)))
	}
	return nil
}

// move taps a cell for a preview, and later taps it again to place the domino.
func (p *pair) move(ctx context.Context, think time.Duration, f *moveFigures) error {
	mover, other := p.players[0], p.players[1]
	if other.shown.yourTurn {
		mover, other = other, mover
	}
	legal := p.position.Moves()
	cell := legal[p.rand.IntN(len(legal))].(domineering.Move).A.String()
	if err := sleep(ctx, think*2/3); err != nil {
		return err
	}
	tapped := time.Now()
	if err := mover.tap(ctx, cell); err != nil {
		return err
	}
	f.preview.add(mover.shown.at.Sub(tapped))
	move, err := p.position.ParseMove(mover.shown.Selection)
	if err != nil {
		return fmt.Errorf("a tap on %s gave no preview: %w", cell, err)
	}
	if err := sleep(ctx, think/3); err != nil {
		return err
	}
	before, sent := other.shown.Revision, time.Now()
	if err := mover.tap(ctx, cell); err != nil {
		return err
	}
	if err := other.await(ctx, func(update) bool { return other.shown.Revision > before }); err != nil {
		return err
	}
	f.across.add(other.shown.at.Sub(sent))
	f.bytes.add(int64(other.shown.bytes))
	p.position, err = p.position.Play(move)
	return err
}
